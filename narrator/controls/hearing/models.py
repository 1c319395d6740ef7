"""Which recogniser and model to use, and getting it on to this machine."""

import hashlib
import os
import platform
import sys
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from narrator import folders
from narrator.controls.hearing import model_folders
from narrator.downloads import fetch
from narrator.errors import NarratorError, suggestion

RECOGNISERS = ("vosk", "whisper")
WHISPER_SIZES = ("tiny", "base", "small")

_VOSK = "vosk-model-small-en-us-0.15"
_PACKAGES = {"vosk": ("vosk",), "whisper": ("onnxruntime", "onnx")}
_PUBLISHED_FILES = ("vocab.json", "model.safetensors")
_PROCESSOR = Path("/proc/cpuinfo")
_BYTES_FOR_BASE, _BYTES_FOR_SMALL = 1_500_000_000, 3_500_000_000


@dataclass(frozen=True)
class Model:
    recogniser: str
    title: str
    folder: Path
    source: Path | str | None = None  # what `folder` is made from: a folder, a repository, or nothing

    @property
    def present(self) -> bool:
        return self.source is None or model_folders.is_whole(self.folder)


def models_present(recogniser: str | None = None, model: Path | None = None) -> bool:
    """Whether listening can start with no network."""
    return any(each.present or isinstance(each.source, Path) for each in _candidates(recogniser, model))


def fetch_models(recogniser: str | None = None, model: Path | None = None, *, quiet: bool = False) -> Model:
    """The best model that is already here, or else the best that can be downloaded."""
    candidates = _candidates(recogniser, model)
    # A smaller Whisper, left by one evening's --model, is only a last resort.
    best_of_each = {each.recogniser: each for each in reversed(candidates)}.values()
    if ready := next((each for each in candidates if each in best_of_each and each.present), None):
        return ready
    failure = NarratorError("No recogniser is installed. Install the Python package vosk.")
    for each in candidates:
        try:
            if not each.present:
                _make(each, quiet)
        except NarratorError as error:
            failure = error
        else:
            return each
    raise failure


def whisper_size() -> str:
    """The largest that this machine can keep up with. Small needs a processor that is quick with bytes."""
    try:
        memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    except (AttributeError, ValueError, OSError):
        return "base"
    arm = platform.machine().startswith(("arm", "aarch"))
    if (arm and sys.platform == "linux") or memory < _BYTES_FOR_BASE:
        return "tiny"
    quick = arm or _has_avx2()
    return "small" if quick and memory >= _BYTES_FOR_SMALL and (os.cpu_count() or 1) > 1 else "base"


def _has_avx2() -> bool:
    """Only Linux says."""
    try:
        return b" avx2" in _PROCESSOR.read_bytes()
    except OSError:
        return False


def _candidates(recogniser: str | None, model: Path | None) -> list[Model]:
    wanted = recogniser.strip().lower() if recogniser else None
    if wanted and wanted not in RECOGNISERS:
        raise NarratorError(f'There is no recogniser "{recogniser}". {suggestion(wanted, RECOGNISERS)}')
    if model is not None:
        named = _named(model.expanduser())
        if wanted not in (None, named.recogniser):
            raise NarratorError(f"{model} is a model for {named.recogniser}, not {wanted}. Leave out --recogniser.")
        wanted, candidates = named.recogniser, [named]
    else:
        vosk = Model("vosk", "Vosk", folders.models() / _VOSK, "rhasspy/vosk-models")
        candidates = [vosk, *map(_whisper, WHISPER_SIZES[WHISPER_SIZES.index(whisper_size()) :: -1])]
    if wanted and (missing := _missing_packages(wanted)):
        raise NarratorError(f"The {wanted} recogniser is not installed. Install {' and '.join(missing)} with pip.")
    return [each for each in candidates if wanted in (None, each.recogniser) and not _missing_packages(each.recogniser)]


def _missing_packages(recogniser: str) -> list[str]:
    return [package for package in _PACKAGES[recogniser] if find_spec(package) is None]


def _whisper(size: str) -> Model:
    return Model("whisper", f"Whisper {size}", folders.models() / f"whisper-{size}-int8", f"openai/whisper-{size}")


def _named(folder: Path) -> Model:
    if not os.path.isdir(folder):  # noqa: PTH112 (unlike Path.is_dir, it never raises)
        if (size := str(folder).strip().lower().removeprefix("whisper-")) in WHISPER_SIZES:
            return _whisper(size)
        raise NarratorError(f"There is no folder {folder}. Name a model's folder, or one of: tiny, base, small.")
    if (folder / "am" / "final.mdl").is_file() or (folder / "final.mdl").is_file():
        return Model("vosk", "Vosk", folder)
    if (folder / "encoder.onnx").is_file() and model_folders.is_whole(folder):
        return Model("whisper", "Whisper", folder)
    if all((folder / name).is_file() for name in _PUBLISHED_FILES):
        facts = (folder / "model.safetensors").stat()
        mark = hashlib.sha256(f"{folder.resolve()!r} {facts.st_size} {facts.st_mtime_ns}".encode()).hexdigest()[:12]
        return Model("whisper", "Whisper", folders.models() / f"whisper-{mark}-int8", folder)
    raise NarratorError(
        f"{folder} holds no whole speech model. Name an unpacked Vosk model, "
        "or a folder with Whisper's model.safetensors and vocab.json."
    )


def _make(model: Model, quiet: bool) -> None:
    with model_folders.making(model.folder) as (scratch, product):
        if model.recogniser == "vosk":
            _unpack(fetch(str(model.source), f"en/{_VOSK}.zip", scratch / f"{_VOSK}.zip", quiet=quiet), product)
            return
        if isinstance(model.source, str):
            for name in _PUBLISHED_FILES:
                fetch(model.source, name, scratch / name, quiet=quiet)
        from narrator.controls.hearing.whisper.convert import convert

        try:
            convert(model.source if isinstance(model.source, Path) else scratch, product)
        except (ValueError, KeyError, TypeError):
            raise NarratorError(f"The Whisper model in {model.source} is damaged. Download it again.") from None


def _unpack(archive: Path, product: Path) -> None:
    import zipfile
    import zlib

    try:
        with zipfile.ZipFile(archive) as zipped:
            zipped.extractall(archive.parent)
        for part in (archive.parent / _VOSK).iterdir():
            part.rename(product / part.name)
    except (zipfile.BadZipFile, zlib.error, EOFError, FileNotFoundError):
        raise NarratorError("The download of the Vosk model arrived damaged. Try again.") from None
