"""The full screen. It is the terminal's alternate one, so nothing on it reaches scroll-back."""

import math
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from narrator.ports.effects import Confide, Effect, Say, View

_ENTER, _LEAVE = "\x1b[?1049h\x1b[?25l", "\x1b[0m\x1b[H\x1b[J\x1b[?25h\x1b[?1049l"
_CAPTIONS_KEPT = 8
_LOOK_FOR_A_RESIZE_EVERY = 0.5


class FullScreen:
    """Draws on a thread of its own, so that the table never waits for the terminal."""

    def __init__(self) -> None:
        self._view, self._secret = View(), Confide()
        self._captions: deque[str] = deque(maxlen=_CAPTIONS_KEPT)
        self._changed = threading.Event()
        self._terminal = threading.Lock()
        self._closed = False
        self._drawn: object = None
        print(_ENTER, end="", flush=True)
        threading.Thread(target=self._keep_drawing, name="screen", daemon=True).start()

    def apply(self, effect: Effect) -> None:
        if isinstance(effect, View):
            self._view = effect
        elif isinstance(effect, Confide):
            self._secret = effect
        elif isinstance(effect, Say):
            self._captions.append(effect.caption)
        else:
            return
        self._changed.set()

    @contextmanager
    def set_aside(self) -> Iterator[None]:
        """Gives the terminal back for a while, to a download's progress bar."""
        with self._terminal:
            print(_LEAVE, end="", flush=True)
            try:
                yield
            finally:
                print(_ENTER, end="", flush=True)
                self._drawn = None

    def close(self) -> None:
        with self._terminal, suppress(OSError):
            self._closed = True
            print(_LEAVE, end="", flush=True)

    def _keep_drawing(self) -> None:
        from rich.console import Console

        from narrator.controls.terminal.layout import draw

        console = Console()
        while True:
            self._changed.clear()
            view, wait = self._view, _LOOK_FOR_A_RESIZE_EVERY
            left = None if view.deadline is None else max(view.deadline - time.monotonic(), 0)
            frame = (view, self._secret, tuple(self._captions), None if left is None else math.ceil(left))
            with self._terminal, suppress(OSError):
                if self._closed:
                    return
                if (frame, console.size) != self._drawn:
                    self._drawn = (frame, console.size)
                    print(draw(console, *frame), end="", flush=True)
            self._changed.wait(min(wait, left % 1 + 0.01) if left else wait)
