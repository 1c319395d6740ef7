"""The full screen. It is the terminal's alternate one, so nothing on it reaches scroll-back."""

import math
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from narrator import faults
from narrator.controls.terminal.proof import ProofOfShowing
from narrator.ports.effects import Confide, Effect, Say, View
from narrator.ports.inputs import Port

if TYPE_CHECKING:
    from rich.console import Console

# With wrapping off, a name that the terminal draws wider than expected cannot scroll the screen.
_ENTER, _LEAVE = "\x1b[?1049h\x1b[?25l\x1b[?7l", "\x1b[0m\x1b[H\x1b[J\x1b[?7h\x1b[?25h\x1b[?1049l"
_CAPTIONS_KEPT = 8
_LOOK_FOR_A_RESIZE_EVERY = 0.5
_SECONDS_TO_FINISH_A_FRAME = 2
_VIRTUAL_TERMINAL_MODE = 0x1 | 0x4  # processed output, and escape codes


def can_draw() -> bool:
    """Whether this is a terminal that obeys escape codes. A Windows console does only once it is asked to."""
    if not (sys.stdout.isatty() and os.isatty(0)) or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        console = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
        return bool(
            kernel.GetConsoleMode(console, ctypes.byref(mode))
            and kernel.SetConsoleMode(console, mode.value | _VIRTUAL_TERMINAL_MODE)
        )
    return True


class FullScreen:
    """Draws on a thread of its own, so that the table never waits for the terminal."""

    def __init__(self, port: Port) -> None:
        self._view = View()
        self._proof = ProofOfShowing(port.post)
        self._captions: deque[str] = deque(maxlen=_CAPTIONS_KEPT)
        self._changed = threading.Event()
        self._terminal = threading.Lock()
        self._closed = self._layout_has_failed = False
        self._drawn: object = None
        self._pages = 0
        _write(_ENTER)
        faults.start_thread("screen", self._keep_drawing, tries=3)

    def apply(self, effect: Effect) -> None:
        if isinstance(effect, View):
            self._view = effect
        elif isinstance(effect, Confide):
            self._proof.confide(effect)
        elif isinstance(effect, Say):
            self._captions.append(effect.caption)
        else:
            return
        self._changed.set()

    @contextmanager
    def set_aside(self) -> Iterator[None]:
        """Gives the terminal back for a while, to a download's progress bar."""
        with self._terminal:
            _write(_LEAVE)
            try:
                yield
            finally:
                _write(_ENTER)
                self._drawn = None

    def close(self) -> None:
        self._closed = True
        self._proof.confide(Confide())
        self._changed.set()
        if self._terminal.acquire(timeout=_SECONDS_TO_FINISH_A_FRAME):
            _write(_LEAVE)
            self._terminal.release()

    def _keep_drawing(self) -> None:
        from rich.console import Console

        console = Console(legacy_windows=False)
        while not self._closed:
            self._changed.clear()
            view, wait = self._view, _LOOK_FOR_A_RESIZE_EVERY
            left = None if view.deadline is None else max(view.deadline - time.monotonic(), 0)
            with self._terminal:
                if not self._closed:
                    self._draw(console, view, None if left is None else math.ceil(left))
            self._changed.wait(min(wait, left % 1 + 0.01) if left else wait)

    def _draw(self, console: "Console", view: View, seconds_left: int | None) -> None:
        from narrator.controls.terminal import cramped, layout

        with suppress(OSError):
            # Left to itself, rich believes COLUMNS and LINES, which do not follow a resize.
            if all(window := os.get_terminal_size(sys.stdout.fileno())):
                console.size = window.columns, window.lines
        (secret, turn), captions, size = self._proof.to_draw(), tuple(self._captions), console.size
        if (frame := (view, secret, turn, captions, seconds_left, size)) == self._drawn:
            self._proof.drawn(secret, turn, self._pages)
            return
        try:
            codes, pages = layout.draw(console, size, view, secret, captions, seconds_left, turn)
        except Exception as error:
            if not self._layout_has_failed:
                faults.record(error)
            self._layout_has_failed = True
            codes, pages = cramped.draw(size, view, secret, captions, seconds_left, turn)
        written = _write(codes)
        self._drawn = frame if written else None
        self._pages = pages if written and cramped.has_room_for_secrets(size) else 0
        self._proof.drawn(secret, turn, self._pages)


def _write(codes: str) -> bool:
    with suppress(OSError):
        print(codes, end="", flush=True)
        return True
    return False
