"""What the listener needs of a recogniser."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from narrator.controls.hearing.expected import Expected

RATE = 16_000
Samples = NDArray[np.float32]  # mono, at RATE, from -1 to 1


@dataclass(frozen=True)
class Verdict:
    meaning: str | None = None  # only when sure
    addressed: bool = False  # it began with the wake word
    near: bool = False  # not sure, but it sounded like an answer
    unfinished: bool = False  # it was the start of one: "I accuse..."


class Recogniser(Protocol):
    def expect(self, book: Expected) -> None:
        """Called with each new question, before anyone has answered: the time for slow preparations."""

    def recognise(self, samples: Samples) -> Verdict: ...

    def transcribe(self, samples: Samples) -> list[str]:
        """How it would write a few words that it was not expecting, the likeliest way first."""

    def can_hear(self, spelling: str) -> bool: ...
