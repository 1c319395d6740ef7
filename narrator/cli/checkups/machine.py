"""Checkups of the folders, the service and the libraries."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from narrator import folders
from narrator.cli import service as service_command
from narrator.cli.checkups import Finding, fault, fine, lacking, note

_LEAST_FREE_BYTES = 20_000_000

# The voices and the recognisers have checkups of their own.
NEEDED = {
    "narrator.setup.evening": "Games",
    "narrator.audio.speaker": "Sound",
    "narrator.controls.terminal.screen": "The screen",
    "narrator.controls.phones": "Phones",
}
OPTIONAL = {
    "wakepy": ("Keeping a laptop awake", "wakepy"),
    "huggingface_hub.file_download": ("Downloading models", "huggingface_hub"),
    "fpdf": ("Printing cards", "fpdf2"),
}
_LOAD_EACH = "import sys\nfor name in sys.argv[1:]: __import__(name); print('loaded', name, flush=True)"


def folders_work() -> Iterator[Finding]:
    for kind in get_args(folders.Kind):
        if not any(folders.shipped(kind).rglob("*.toml")):
            yield fault(f"The narrator's own {folders.shipped(kind)} is missing or empty. Install the narrator again.")
    yield _writable("Settings", folders.config(), needed=True)
    yield _writable("Saved games", folders.games(), needed=True)
    yield _writable("Rendered lines", folders.cache(), needed=False)
    yield _writable("Models", folders.models(), needed=False)


def _writable(kept: str, folder: Path, needed: bool) -> Finding:
    try:
        # Not made here, where under sudo it would come to belong to root.
        nearest = next(each for each in (folder.absolute(), *folder.absolute().parents) if each.exists())
        with tempfile.TemporaryFile(dir=nearest, buffering=0) as file:
            file.write(bytes(4096))
            os.fsync(file.fileno())
        free = shutil.disk_usage(nearest).free
    except OSError as error:
        cure = "Make it a folder that you can write to, or set NARRATOR_HOME to one."
        return lacking(f"{kept} cannot be kept in {folder}: {error.strerror}. {cure}", needed)
    if free < _LEAST_FREE_BYTES:
        return lacking(f"{kept} go in {folder}, whose disk has {free // 1_000_000} MB left. Make room.", needed)
    return fine(f"{kept} go in {folder}")


def service() -> Iterator[Finding]:
    name = service_command.NAME
    if not (service_command.ROOT / service_command.UNIT).exists():
        return
    state = subprocess.run(["systemctl", "is-active", name], capture_output=True, text=True, timeout=15).stdout.strip()
    if state == "active":
        yield note(f'It is running, and may hold the pad and the speaker. Stop it first: "sudo systemctl stop {name}"')
    elif state == "inactive":
        yield fine(f'It is installed and stopped. "sudo systemctl start {name}" starts it.')
    else:
        yield fault(f'It is installed, but does not keep running. "journalctl -u {name}" gives the reason.')


def libraries() -> Iterator[Finding]:
    """Loads them in another process, since a native library may take its process down with it."""
    waiting, whole = [*NEEDED, *OPTIONAL], True
    while waiting:
        tried = subprocess.run(
            [sys.executable, "-P", "-c", _LOAD_EACH, *waiting],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=300,
        )
        waiting = [name for name in waiting if f"loaded {name}" not in tried.stdout.splitlines()]
        if waiting:
            whole, name = False, waiting.pop(0)
            cause = (tried.stderr.strip().splitlines() or ["a library crashes on this processor"])[-1]
            if name in NEEDED:
                yield fault(f"{NEEDED[name]} will not work: {cause}. Install the narrator again.")
            else:
                feature, package = OPTIONAL[name]
                yield note(f'{feature} will not work: {cause}. "pip install --force-reinstall {package}" may mend it.')
    if whole:
        yield fine("All that a game needs loads.")
