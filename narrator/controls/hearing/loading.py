"""Loads the recogniser that a model needs, and no other."""

from narrator.controls.hearing.models import Model
from narrator.controls.hearing.recogniser import Recogniser
from narrator.errors import NarratorError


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
