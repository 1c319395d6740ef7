"""Where the Kokoro model and its voices come from. Light to import."""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from itertools import filterfalse
from pathlib import Path

from narrator import folders
from narrator.audio.child import Child, ChildFailed
from narrator.errors import refusal

NAME = "kokoro"
REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
MODEL_BYTES, VOICE_BYTES = 326_000_000, 522_000
_SECONDS_TO_ADAPT = 300.0


def model_path() -> Path:
    """Of the model as `adapt` leaves it. The number is that of its format."""
    return folders.models() / NAME / "speech-1.onnx"


def voice_path(name: str) -> Path:
    return model_path().parent / "voices" / f"{name}.bin"


def present(voice: str) -> bool:
    return model_path().is_file() and _is_whole(voice)


def _is_whole(voice: str) -> bool:
    """Copying the folder to another machine may have cut it short."""
    return voice_path(voice).is_file() and voice_path(voice).stat().st_size >= VOICE_BYTES


def missing_bytes(voices: Sequence[str]) -> int:
    absent = sum(not _is_whole(name) for name in voices)
    return MODEL_BYTES * (not model_path().is_file()) + VOICE_BYTES * absent


def fetch(voices: Sequence[str], arrived: Callable[[int], object] | None = None) -> None:
    """The small files first, so that the large one is not fetched in vain."""
    from narrator import downloads

    for name in filterfalse(_is_whole, voices):
        with suppress(OSError):
            voice_path(name).unlink()
        downloads.fetch(REPOSITORY, f"voices/{name}.bin", voice_path(name), quiet=True, arrived=arrived)
    if not model_path().is_file():
        published = model_path().with_name("model.onnx")
        for filename in ("tokenizer.json", "onnx/model.onnx"):
            downloads.fetch(REPOSITORY, filename, published.with_name(Path(filename).name), quiet=True, arrived=arrived)
        adapt(published)


def adapt(published: Path) -> None:
    """In a process of its own, for it takes 700 MB. The published file is then deleted."""
    try:
        with closing(Child("adapt_kokoro", patience=_SECONDS_TO_ADAPT)) as child:
            child.ask({"from": str(published.absolute()), "to": str(model_path().absolute())})
    except ChildFailed:
        raise refusal("natural.cannot-prepare", path=str(published.parent)) from None
    published.unlink(missing_ok=True)
