"""What the listener needs of a recogniser."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from narrator.controls.hearing.expected import Expected
from narrator.controls.hearing.models import Model
from narrator.errors import NarratorError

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


def load(model: Model) -> Recogniser:
    try:
        if model.recogniser == "vosk":
            from narrator.controls.hearing.vosk_recogniser import VoskRecogniser

            return VoskRecogniser(model.folder)
        from narrator.controls.hearing.whisper.recogniser import WhisperRecogniser

        return WhisperRecogniser(model.folder)
    except ImportError as error:
        raise NarratorError(f"{model.title} will not start: {error}. Install the narrator again.") from None
    except Exception:  # Vosk and ONNX Runtime raise nothing narrower
        raise NarratorError(f"The speech model in {model.folder} is damaged. Delete it and fetch it again.") from None
