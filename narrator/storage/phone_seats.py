"""Who had which seat, kept so that phones find their places again if the narrator restarts between games."""

import json
import time
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from narrator import folders
from narrator.files import write_whole

SEATS_VERSION = 1
_AN_EVENING = 6 * 60 * 60  # seconds


@dataclass(frozen=True)
class Place:
    name: str
    pronouns: str
    phone: str  # a hash of its token; empty for a player with no phone


@dataclass(frozen=True)
class Gathering:
    places: tuple[Place, ...] = ()
    order: tuple[str, ...] = ()  # the names round the table
    host: str = ""
    admitted: frozenset[str] = frozenset()  # the big screens too
    scores: tuple[tuple[str, int, int], ...] = ()  # name, wins and games


def load_gathering() -> Gathering:
    """A file that is damaged, or from another evening, costs no more than joining again."""
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        data = json.loads(_path().read_bytes())
        if data["version"] == SEATS_VERSION and abs(time.time() - data["saved"]) < _AN_EVENING:
            return Gathering(
                tuple(Place(str(each["name"]), str(each["pronouns"]), str(each["phone"])) for each in data["places"]),
                tuple(map(str, data["order"])),
                str(data["host"]),
                frozenset(map(str, data["admitted"])),
                tuple((str(name), int(wins), int(games)) for name, wins, games in data["scores"]),
            )
    return Gathering()


def save_gathering(gathering: Gathering) -> None:
    """A disk that cannot take this cannot take the journal either, which says so."""
    data = {"version": SEATS_VERSION, "saved": time.time(), **asdict(gathering), "admitted": sorted(gathering.admitted)}
    if not _is_newer():
        with suppress(OSError):
            write_whole(_path(), json.dumps(data))


def _is_newer() -> bool:
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        return bool(json.loads(_path().read_bytes())["version"] > SEATS_VERSION)
    return False


def _path() -> Path:
    return folders.data() / "phones.json"
