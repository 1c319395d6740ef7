"""Renders on a thread of its own: first what is to be said now, then what may be said soon."""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future

from narrator import faults
from narrator.audio.phrases import Phrase
from narrator.audio.renderer import Renderer
from narrator.audio.sound import Samples, silence
from narrator.faults import start_thread
from narrator.messages import Text, message


class RenderQueue:
    def __init__(self, *, natural: bool, notify: Callable[[Text], None], on_rendered: Callable[[], None]) -> None:
        self._renderer = Renderer(natural=natural, notify=notify)
        self._notify = notify
        self._on_rendered = on_rendered
        self._now: deque[tuple[Phrase, Future[Samples]]] = deque()
        self._soon: deque[Phrase] = deque()
        self._voice_to_load: str | None = None
        self._changed = threading.Condition()
        self._closed = False
        self._busy = False
        self._thread = start_thread("renders", self._work, tries=3)

    @property
    def idle(self) -> bool:
        with self._changed:
            return not (self._busy or self._now or self._soon)

    @property
    def effort(self) -> float:
        return self._renderer.effort

    def order(self, phrase: Phrase) -> Future[Samples]:
        """What is cached is done at once, however busy the engine is. An order that is cancelled is not rendered."""
        order: Future[Samples] = Future()
        if (found := self._renderer.ready(phrase)) is not None:
            order.set_result(found)
        else:
            with self._changed:
                self._now.append((phrase, order))
                self._changed.notify()
        return order

    def prepare(self, lines: Sequence[Sequence[Phrase]]) -> None:
        """Every line's opening comes first: the rest can be made while that plays."""
        wanted = [*(line[0] for line in lines if line), *(phrase for line in lines for phrase in line[1:])]
        with self._changed:
            queued, self._soon, seconds = self._soon, deque(), 0.0
            for phrase in dict.fromkeys([*wanted, *queued]):
                seconds += phrase.reading_seconds
                if seconds > 0.7 * self._renderer.seconds_kept:  # or the least urgent would push out the most
                    break
                self._soon.append(phrase)
            self._changed.notify()

    def change_voice(self, natural_voice: str) -> None:
        with self._changed:
            self._soon.clear()
            self._voice_to_load = natural_voice
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._renderer.close()
        self._thread.join(2)

    def _work(self) -> None:
        while True:
            with self._changed:
                self._busy = False
                self._changed.wait_for(lambda: self._closed or self._now or self._soon or self._voice_to_load)
                if self._closed:
                    break
                self._busy = True
                voice, self._voice_to_load = self._voice_to_load, None
                job = self._now.popleft() if self._now else (self._soon.popleft(), Future()) if self._soon else None
            if voice:
                self._renderer.load(voice)
            if job and job[1].set_running_or_notify_cancel():
                job[1].set_result(self._render(job[0]))
                self._on_rendered()
        self._renderer.close()

    def _render(self, phrase: Phrase) -> Samples:
        """The speaker is waiting for an answer, so even an error must give one."""
        try:
            return self._renderer.render(phrase)
        except Exception as error:
            faults.record(error)
            self._notify(message("equipment.no-speech"))
            return silence(phrase.reading_seconds + phrase.pause)
