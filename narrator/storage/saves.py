"""Where games are saved, and the history of earlier evenings: the latest game, and what need not be done again."""

import json
import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Literal, get_args

from narrator import folders
from narrator.errors import NarratorError
from narrator.files import read_text, write_whole

HISTORY_VERSION = 1
_MOST_UNFINISHED = 10  # each may have to be read before the first word

# The stories told, the kinds of game played through, the pairings of speaker and earphone that proved private, and the
# games that were begun and have not ended.
Listed = Literal["stories", "played", "pairings", "unfinished"]
Fault = Literal["", "damaged", "newer"]


def new_path(beside: Path | None = None) -> Path:
    """Numbered, not dated, since a Pi with no network does not know the time."""
    if beside:
        return next(filter(_claim, (beside.with_stem(f"{beside.stem}-{number}") for number in count(2))))
    return next(filter(_claim, map(_numbered, count(_highest_number() + 1))))


def latest() -> Path | None:
    """A numbered game that the history missed, through a full disk or its own loss, is later than any it names."""
    history, highest = _read_history()[0], _highest_number()
    named, known = history.get("latest"), history.get("numbered")
    if highest > (known if isinstance(known, int) else 0) or not isinstance(named, str):
        named = str(_numbered(highest))
    return Path(named) if _holds_something(named) else None


def recent() -> list[Path]:
    """The latest game, and then those that were left unfinished, as when two narrators ran side by side."""
    paths = [latest(), *map(Path, filter(_holds_something, _entries("unfinished")))]
    return list({path.resolve(): path for path in paths if path}.values())


def note_game(path: Path, *, ended: bool) -> None:
    """Makes it the latest, without losing track of any other narrator's game."""
    name = str(path.resolve())
    others = [each for each in _entries("unfinished") if each != name and _holds_something(each)]
    remember(latest=name, unfinished=(others if ended else [name, *others])[:_MOST_UNFINISHED])


def listed(what: Listed) -> set[str]:
    return set(_entries(what))


def remember(**changes: object) -> None:
    """A disk that cannot take this cannot take the journal either, which says so."""
    history, fault = _read_history()
    history |= {"numbered": _highest_number()} if "latest" in changes else {}
    if fault != "newer":
        with suppress(OSError):
            if fault:
                history_path().replace(history_path().with_suffix(".damaged"))
            write_whole(history_path(), json.dumps({**history, **changes, "version": HISTORY_VERSION}))


def history_fault() -> Fault:
    return _read_history()[1]


def history_path() -> Path:
    return folders.data() / "history.json"


def _entries(what: Listed) -> list[str]:
    entries = _read_history()[0].get(what)
    return list(map(str, entries)) if isinstance(entries, list) else []


def _holds_something(name: str) -> bool:
    with suppress(OSError, ValueError):
        return Path(name).is_file() and Path(name).stat().st_size > 0
    return False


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


def _read_history() -> tuple[dict[str, object], Fault]:
    if not os.path.exists(history_path()):
        return {}, ""
    try:
        history = json.loads(read_text(history_path()))
    except (NarratorError, ValueError, RecursionError):
        return {}, "damaged"
    if not isinstance(history, dict) or not isinstance(version := history.get("version", HISTORY_VERSION), int):
        return {}, "damaged"
    if version > HISTORY_VERSION:
        return {}, "newer"
    sound = {key: value for key, value in history.items() if key not in get_args(Listed) or isinstance(value, list)}
    return sound, "" if sound == history else "damaged"
