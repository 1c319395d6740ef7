"""What sort of thing a sound output is, where the system can tell. Names do not say, and are translated."""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import Literal

# A machine's own loudspeakers; a TV or monitor; headphones; something that passes its sound on to other outputs.
Kind = Literal["built-in", "display", "worn", "relay"]

_SYSTEMS = {"darwin": "narrator.audio.macos", "win32": "narrator.audio.windows"}


def kinds() -> dict[str, Kind]:
    """By PortAudio's name. Linux tells through its sound server instead."""
    return import_module(_SYSTEMS[sys.platform]).kinds() if sys.platform in _SYSTEMS else {}


def main_output() -> object:
    """Something that changes when the main output does. It is cheap, and disturbs no stream."""
    return import_module(_SYSTEMS[sys.platform]).main_output() if sys.platform in _SYSTEMS else None


def watch(name: str) -> Callable[[], bool]:
    """Whether this output is still there. Elsewhere its stream ends, but a Mac may move it to another output."""
    return import_module(_SYSTEMS["darwin"]).watch(name) if sys.platform == "darwin" else lambda: True
