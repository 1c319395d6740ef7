"""Loads the recogniser that a model needs, and no other."""

from pathlib import Path
from typing import TYPE_CHECKING

from narrator.controls.hearing.models import Model, in_turn
from narrator.errors import NarratorError, refusal

if TYPE_CHECKING:
    from narrator.controls.hearing.recogniser import Recogniser


def load(model: Model) -> "Recogniser":
    try:
        if model.recogniser == "vosk":
            from narrator.controls.hearing.vosk_recogniser import VoskRecogniser
        else:
            import onnxruntime  # noqa: F401 (so that its absence is not taken for a damaged model)

            from narrator.controls.hearing.whisper.recogniser import WhisperRecogniser
    except (ImportError, OSError) as error:
        package = (getattr(error, "name", None) or model.recogniser).partition(".")[0]
        raise refusal("model.no-library", title=model.title, text=package) from None
    try:
        return VoskRecogniser(model.folder) if model.recogniser == "vosk" else WhisperRecogniser(model.folder)
    except Exception:  # Vosk and ONNX Runtime raise nothing narrower
        raise refusal("model.damaged", path=str(model.folder)) from None


def load_the_best(recogniser: str | None, folder: Path | None) -> tuple[Model, "Recogniser"]:
    """The first that loads. If none does, it is the best one's trouble that is raised."""
    troubles = []
    try:
        for model in in_turn(recogniser, folder):
            try:
                return model, load(model)
            except NarratorError as error:
                troubles.append(error)
    except NarratorError as error:
        troubles.append(error)
    raise troubles[0]
