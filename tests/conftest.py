import os
from functools import cache

import pytest
from hypothesis import settings

from narrator import folders
from tests.support import tables

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Models are fetched once for the machine; everything else that a test stores is thrown away.
os.environ.setdefault("NARRATOR_MODELS", str(folders.models()))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("NARRATOR_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


_theme, _persona = cache(tables.load_theme), cache(tables.load_persona)


@pytest.fixture
def quick_disk(monkeypatch):
    """For tests that write thousands of entries, and cut no power."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture
def quick_loading(monkeypatch):
    """For tests that lay hundreds of tables."""
    monkeypatch.setattr(tables, "_theme", _theme)
    monkeypatch.setattr(tables, "_persona", _persona)
