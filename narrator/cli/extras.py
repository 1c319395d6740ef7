"""Adds the optional natural voice to a clone that ./run looks after, once a table has asked for it."""

import importlib
import subprocess
import sys
from pathlib import Path

from narrator.errors import refusal


def installer() -> Path | None:
    """The clone's own ./run, if this is the environment that it made."""
    script = Path(sys.prefix).with_name("run.cmd" if sys.platform == "win32" else "run")
    return script if script.is_file() and (Path(sys.prefix) / "installed").is_dir() else None


def add_piper() -> None:
    script = installer()
    if script is None:
        raise refusal("natural.no-installer")
    # Its words go to standard error, so that they stay out of the captions.
    if subprocess.run([script, "add-piper"], stdin=subprocess.DEVNULL, stdout=2, check=False).returncode:
        raise refusal("natural.install-failed")
    importlib.invalidate_caches()
