"""Loads what a game would load, in another process, since a native library may take its process down with it."""

import subprocess
import sys
from collections.abc import Iterator

from narrator.cli.checkups import Finding, fault, fine, note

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


def libraries() -> Iterator[Finding]:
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
