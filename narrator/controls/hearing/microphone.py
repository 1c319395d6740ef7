"""The microphone as one of the table's devices."""

import queue
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from narrator.controls.hearing.capture import Capture
from narrator.controls.hearing.models import fetch_models, models_present
from narrator.errors import NarratorError
from narrator.ports.devices import Port
from narrator.ports.effects import Effect
from narrator.ports.hearing import LearnName, Listen
from narrator.ports.inputs import Found, Input, Lost, Notice

if TYPE_CHECKING:
    from narrator.controls.hearing.listener import Listener
    from narrator.controls.hearing.recogniser import Samples

_RETRY_SECONDS = 2.0
_LATE_SECONDS = 0.2
_STALE_SECONDS = 8.0  # a machine that is this far behind skips ahead
KEYS_STILL_WORK = "The keys still work."


class _Sound(NamedTuple):
    samples: "Samples"
    arrived: float
    after_break: bool


class Microphone:
    """One thread reads sound and another listens to it. Questions join the same queue, so they keep their place."""

    def __init__(
        self, port: Port, *, recogniser: str | None = None, model: Path | None = None, device: str | None = None
    ) -> None:
        self._port, self._device = port, device
        self._queue: queue.SimpleQueue[_Sound | Listen | LearnName | None] = queue.SimpleQueue()
        self._closed = threading.Event()
        self._busy = threading.Lock()  # held in native code, which must not be running when Python exits
        self._capture: Capture | None = None
        self._listener: Listener | None = None
        self._reader: threading.Thread | None = None
        threading.Thread(target=self._run, args=(recogniser, model), name="listener", daemon=True).start()

    @property
    def level(self) -> float | None:
        """Of the latest sound, in decibels below full scale. None until the model has loaded."""
        return self._listener.level if self._listener else None

    def apply(self, effect: Effect) -> None:
        if isinstance(effect, Listen | LearnName) and not self._closed.is_set():
            self._queue.put(effect)

    def close(self) -> None:
        self._closed.set()
        self._queue.put(None)
        if self._capture:
            self._capture.close()
        if self._busy.acquire(timeout=10):
            self._busy.release()
        if self._reader:
            self._reader.join(timeout=2)

    def _post(self, happening: Input) -> None:
        if not self._closed.is_set():
            self._port.post(happening)

    def _run(self, recogniser: str | None, folder: Path | None) -> None:
        try:
            if not models_present(recogniser, folder):
                self._post(Notice("I am downloading a speech model. Use the keys until it is here."))
            model = fetch_models(recogniser, folder, quiet=True)
            with self._busy:
                if self._closed.is_set():
                    return
                from narrator.controls.hearing.listener import Listener
                from narrator.controls.hearing.loading import load

                self._listener = Listener(load(model), self._post)
                reader = threading.Thread(target=self._read, args=(model.title,), name="microphone", daemon=True)
                reader.start()
                self._reader = reader
            self._listen(self._listener)
        except NarratorError as error:
            self._post(Lost("microphone", f"{error} {KEYS_STILL_WORK}"))
        except Exception as error:  # whatever a recogniser does, the game must go on
            reason = f"Voice input has failed ({type(error).__name__}). Run narrator doctor after the game."
            self._post(Lost("microphone", f"{reason} {KEYS_STILL_WORK}"))
        self.close()

    def _listen(self, listener: "Listener") -> None:
        skipped = False
        while (item := self._queue.get()) is not None:
            with self._busy:
                if self._closed.is_set():
                    return
                if not isinstance(item, _Sound):
                    listener.ask(item)
                elif time.monotonic() - item.arrived > (1.0 if skipped else _STALE_SECONDS):
                    skipped = True
                else:
                    if skipped or item.after_break:
                        listener.restart()
                    skipped = False
                    listener.hear(item.samples, late=time.monotonic() - item.arrived > _LATE_SECONDS)

    def _read(self, title: str) -> None:
        from narrator.controls.hearing.recordings import from_microphone

        announced = lost = False
        while not self._closed.is_set():
            reason = "The microphone has stopped. Check that it is plugged in."
            with suppress(OSError), Capture(self._device) as self._capture:
                try:
                    self._capture.open()
                except NarratorError as error:
                    reason = str(error)
                else:
                    for count, samples in enumerate(from_microphone(self._capture)):
                        if self._closed.is_set():
                            return
                        self._queue.put(_Sound(samples, time.monotonic(), after_break=count == 0))
                        if lost:
                            self._post(Found("microphone"))
                        if not announced:
                            self._post(Notice(f"I am listening, with {title}."))
                        announced, lost = True, False
            if not lost:
                self._post(Lost("microphone", f"{reason} {KEYS_STILL_WORK}"))
            lost = True
            self._closed.wait(_RETRY_SECONDS)
