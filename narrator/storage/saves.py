"""Where games are saved, which was the latest, and which stories earlier games have used."""

import json
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from narrator import folders
from narrator.files import write_whole

HISTORY_VERSION = 1


def new_path(beside: Path | None = None) -> Path:
    """Numbered, not dated, since a Pi with no network does not know the time."""
    if beside:
        return next(filter(_claim, (beside.with_stem(f"{beside.stem}-{number}") for number in count(2))))
    return next(filter(_claim, map(_numbered, count(_highest_number() + 1))))


def latest() -> Path | None:
    """A numbered game that the history missed, through a full disk or its own loss, is later than any it names."""
    history, highest = _history(), _highest_number()
    named, known = history.get("latest"), history.get("numbered")
    if highest > (known if isinstance(known, int) else 0) or not isinstance(named, str):
        named = str(_numbered(highest))
    with suppress(OSError, ValueError):
        return Path(named) if Path(named).is_file() and Path(named).stat().st_size else None
    return None


def stories_told() -> set[str]:
    told = _history().get("stories")
    return set(map(str, told)) if isinstance(told, list) else set()


def remember(**changes: object) -> None:
    """A disk that cannot take this cannot take the journal either, which says so."""
    history = _history() | ({"numbered": _highest_number()} if "latest" in changes else {})
    if history.get("version", HISTORY_VERSION) == HISTORY_VERSION:
        with suppress(OSError):
            write_whole(_path(), json.dumps({**history, **changes, "version": HISTORY_VERSION}))


def _numbered(number: int) -> Path:
    return folders.games() / f"game-{number:04}.jsonl"


def _highest_number() -> int:
    with suppress(OSError):
        names = (re.fullmatch(r"game-([0-9]{1,9})\.jsonl", path.name) for path in folders.games().iterdir())
        return max((int(name[1]) for name in names if name), default=0)
    return 0


def _claim(path: Path) -> bool:
    """Makes the file, so that a narrator which starts at the same moment takes another."""
    with suppress(OSError):  # the journal meets the same fault, and says so
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    try:
        path.touch(0o600, exist_ok=False)
    except OSError as error:
        return not isinstance(error, FileExistsError)
    return True


def _history() -> dict[str, object]:
    try:
        history = json.loads(_path().read_bytes())
    except (OSError, ValueError):
        return {}
    return history if isinstance(history, dict) else {}


def _path() -> Path:
    return folders.data() / "history.json"
