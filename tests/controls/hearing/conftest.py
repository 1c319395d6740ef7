from pathlib import Path

import pytest

from narrator.controls.hearing.models import fetch_models, load


@pytest.fixture(scope="session")
def whisper():
    """Small on any machine: the smaller sizes make little of espeak-ng's voice."""
    return load(fetch_models(model=Path("small"), quiet=True))
