"""Runs the listener in a process of its own, so that no crash of a native library can end the game."""

import os
import pickle
import queue
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, cast

import narrator
from narrator.controls.hearing.models import Model, loader_settings
from narrator.errors import NarratorError, refusal
from narrator.faults import start_thread
from narrator.language import Language
from narrator.messages import Text
from narrator.ports.effects import Effect
from narrator.ports.inputs import Input


@dataclass(frozen=True)
class Job:
    model: Model
    device: str | None = None
    metered: bool = False  # it reports each Level
    trial: bool = False  # it ends once it is Ready
    language: Language | None = None


@dataclass(frozen=True)
class Ready:
    """The model has loaded and been run."""


@dataclass(frozen=True)
class Level:
    decibels: float


@dataclass(frozen=True)
class Unfit:
    reason: Text


Report = Input | Ready | Level | Unfit


class ListeningProcess:
    """`ask` and `close` may be called from any thread, and never wait for the listener."""

    def __init__(self, job: Job) -> None:
        self._title = job.model.title
        paths = [str(Path(narrator.__file__).parent.parent), *filter(None, [os.environ.get("PYTHONPATH")])]
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", "narrator.controls.hearing.listening_worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(paths), **loader_settings()},
            start_new_session=True,  # Ctrl-C is for the table to handle
        )
        self._outbox: queue.SimpleQueue[Job | Effect | None] = queue.SimpleQueue()
        self._outbox.put(job)
        start_thread("questions", self._send, failed=lambda _: self._child.kill())

    def ask(self, question: Effect) -> None:
        self._outbox.put(question)

    def reports(self) -> Iterator[Input | Ready | Level]:
        """Ends only by raising NarratorError, with what went wrong."""
        with cast("IO[bytes]", self._child.stdout) as pipe, suppress(EOFError, pickle.UnpicklingError):
            while not isinstance(report := pickle.load(pipe), Unfit):
                yield report
            raise NarratorError(report.reason)
        raise refusal("model.crashed", title=self._title)

    def close(self) -> None:
        self._outbox.put(None)
        self._child.kill()
        self._child.wait()

    def _send(self) -> None:
        with suppress(OSError), cast("IO[bytes]", self._child.stdin) as pipe:  # `reports` notices that it has gone
            while (effect := self._outbox.get()) is not None:
                pickle.dump(effect, pipe)
                pipe.flush()


def try_out(model: Model) -> None:
    """Loads and runs all that play would. Raises NarratorError."""
    process = ListeningProcess(Job(model, trial=True))
    try:
        next(process.reports())
    finally:
        process.close()
