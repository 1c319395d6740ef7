"""Stands in for the speaker at a table with no sound: each caption stays as long as it takes to read."""

import threading

from narrator.dialogue.loop import Estimate
from narrator.ports.effects import Cue, Effect, Hush, Say
from narrator.ports.inputs import Port, Spoken

_READING_IS_QUICKER = 0.6


class CaptionTimer:
    def __init__(self, port: Port) -> None:
        self._port = port
        self._seconds_of = Estimate()
        self._timer: threading.Timer | None = None

    def apply(self, effect: Effect) -> None:
        seconds = self._seconds_of(effect)
        if isinstance(effect, Hush):
            self.close()
        elif isinstance(effect, Cue):
            self._port.post(Spoken(effect.line))
        elif isinstance(effect, Say):
            self._timer = threading.Timer(seconds * _READING_IS_QUICKER, self._port.post, [Spoken(effect.line)])
            self._timer.daemon = True
            self._timer.start()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
