"""Stands in for the speaker at a table with no sound: each caption stays as long as it takes to read."""

import threading
from collections.abc import Callable

from narrator.ports.effects import Cue, Effect, Hush, Levels, Say
from narrator.ports.inputs import Port, Spoken

_WORDS_A_MINUTE = 180


class CaptionTimer:
    def __init__(self, port: Port, unread: Callable[[], bool] = bool) -> None:
        self._port, self._unread = port, unread
        self._speed = 1.0
        self._timer: threading.Timer | None = None

    def apply(self, effect: Effect) -> None:
        if isinstance(effect, Levels):
            self._speed = effect.speed
        elif isinstance(effect, Hush):
            self.close()
        elif isinstance(effect, Cue) or (isinstance(effect, Say) and self._unread()):
            self._port.post(Spoken(effect.line))
        elif isinstance(effect, Say):
            seconds = len(effect.caption.split()) * 60 / (_WORDS_A_MINUTE * self._speed)
            self._timer = threading.Timer(seconds, self._port.post, [Spoken(effect.line)])
            self._timer.daemon = True
            self._timer.start()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
