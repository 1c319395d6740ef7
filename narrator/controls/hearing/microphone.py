"""The microphone as one of the table's devices."""

import threading
from pathlib import Path

from narrator.controls.hearing.listening_process import Job, Level, ListeningProcess, Ready
from narrator.controls.hearing.models import Model, in_turn
from narrator.errors import NarratorError
from narrator.faults import start_thread
from narrator.language import Language
from narrator.messages import Text, message
from narrator.ports.effects import Effect
from narrator.ports.hearing import LearnName, Listen, TakeName
from narrator.ports.inputs import Found, Input, Lost, Notice, Port

_CRASHES = 3  # of a recogniser that had been working, before the next is tried


class Microphone:
    """Listens with the best recogniser that works, and falls back to the next when one does not."""

    def __init__(
        self,
        port: Port,
        *,
        recogniser: str | None = None,
        model: Path | None = None,
        device: str | None = None,
        metered: bool = False,
        language: Language | None = None,
    ) -> None:
        self._port, self._device, self._metered, self._language = port, device, metered, language
        self.level: float | None = None  # if `metered`: of the latest sound, in decibels below full scale
        self._lock = threading.Lock()
        self._closed = self._lost = False
        self._question: Effect = Listen(0)
        self._process: ListeningProcess | None = None
        start_thread("listener", lambda: self._run(recogniser, model), lambda _: self._lose(message("hearing.failed")))

    def apply(self, effect: Effect) -> None:
        if isinstance(effect, Listen | LearnName | TakeName):
            with self._lock:
                self._question = effect
                if self._process:
                    self._process.ask(effect)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._process:
                self._process.close()

    def _post(self, happening: Input) -> None:
        if isinstance(happening, Lost | Found):
            self._lost = isinstance(happening, Lost)
        elif self._lost and isinstance(happening, Notice):  # a new process does not know what the last one lost
            self._post(Found("microphone"))
        if not self._closed:
            self._port.post(happening)

    def _lose(self, reason: Text) -> None:
        self._post(Lost("microphone", message("hearing.lost", reason=reason)))

    def _run(self, recogniser: str | None, folder: Path | None) -> None:
        failure, unfit = None, ""
        try:
            for model in in_turn(recogniser, folder, self._language, quiet=True, downloading=self._warn_of_download):
                if unfit:
                    self._post(Notice(message("hearing.passed-over", title=unfit)))
                error = self._listen_with(model)
                if self._closed:
                    return
                failure, unfit = failure or error, model.title
        except NarratorError as error:
            failure = failure or error
        self._lose(failure.text if failure else message("hearing.failed"))

    def _warn_of_download(self) -> None:
        self._post(Notice(message("hearing.downloading")))

    def _listen_with(self, model: Model) -> NarratorError | None:
        failure = None
        for _ in range(_CRASHES):
            with self._lock:
                if self._closed:
                    break
                process = self._process = ListeningProcess(
                    Job(model, self._device, self._metered, language=self._language)
                )
                process.ask(self._question)
            worked = False
            try:
                for report in process.reports():
                    if isinstance(report, Ready):
                        worked = True
                    elif isinstance(report, Level):
                        self.level = report.decibels
                    else:
                        self._post(report)
            except NarratorError as error:
                failure = error
            finally:
                with self._lock:
                    self._process = None
                process.close()
            if not worked:
                break
        return failure
