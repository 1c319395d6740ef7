"""Who is playing: read however it was typed, and saved for another evening."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from narrator import folders
from narrator.errors import NarratorError, suggestion
from narrator.files import read_text, write_whole
from narrator.game.script import MAX_SEATS
from narrator.game.seats import check_names
from narrator.storage.name_lists import as_line, entries_in
from narrator.text import fold, slug, tidy

ROSTER_VERSION = 1
_VERSION_LINE = re.compile(r"#\s*narrator roster,? version (\d{1,9})", re.IGNORECASE)
_PRONOUNS = re.compile(r"\s*(?::\s*(she|he|they)(?:/\w+)*|\(\s*(she|he|they)(?:/\w+)*\s*\))\s*$", re.IGNORECASE)


@dataclass(frozen=True)
class Player:
    name: str  # empty for one who goes by their seat number
    pronouns: str = "they"
    sounds_like: str = ""
    remark: str = field(default="", compare=False)  # how an unclear entry was read, for the host to hear


def parse_players(text: str) -> list[Player]:
    """Reads a number of players, or "Ann:she, Bob, Niamh=Neeve" with commas, semicolons, tabs or lines."""
    if (count := tidy(text)).isdecimal():
        if len(count) > 3 or int(count) > MAX_SEATS:
            raise NarratorError(f"A table seats at most {MAX_SEATS} players. Split into two games.")
        return [Player("")] * int(count)
    entries = entries_in(text, headings=not _VERSION_LINE.search(text))  # our own files have none
    if not entries:
        raise NarratorError("No players are named. Give their names with commas between, or how many there are.")
    players = [_player(entry) for entry in entries[: MAX_SEATS + 1]]
    check_names(player.name for player in players)
    return players


def _player(entry: str) -> Player:
    name, _, sounds_like = entry[:500].partition("=")
    pronouns = "they"
    if found := _PRONOUNS.search(name) or _PRONOUNS.search(sounds_like):
        pronouns = (found[1] or found[2]).lower()
    return Player(_PRONOUNS.sub("", name).strip(), pronouns, _PRONOUNS.sub("", sounds_like).strip())


def saved_rosters() -> list[Path]:
    """The latest first."""
    paths = (path for path in _folder().glob("*") if path.suffix.lower() in (".txt", ".csv") and path.is_file())
    return sorted(paths, key=lambda path: path.stat().st_mtime, reverse=True)


def load_roster(name_or_path: str) -> list[Player]:
    known = {slug(path.stem): path for path in saved_rosters()}
    path = known.get(slug(name_or_path), Path(name_or_path))
    if not path.exists():
        raise NarratorError(f'There is no saved group or file "{name_or_path}". {suggestion(name_or_path, known)}')
    text = read_text(path)
    if (version := _VERSION_LINE.search(text)) and int(version[1]) > ROSTER_VERSION:
        raise NarratorError(f"{path} is from a newer narrator. Install that one to read it.")
    try:
        return parse_players(text)
    except NarratorError as error:
        raise NarratorError(f"{path}: {error}") from None


def save_roster(players: Sequence[Player]) -> str:
    """Returns the name under which this group is kept. The same people in other seats take the same one."""
    group = sorted(fold(player.name) for player in players)
    start = re.sub(r"[^\w-]", "", "-".join(map(slug, group[:3])))[:40]
    name = slug(f"{start}-{zlib.crc32(' '.join(group).encode()):08x}")
    lines = [f"# narrator roster, version {ROSTER_VERSION}"]
    lines += [as_line(player.name + f":{player.pronouns}" * (player.pronouns != "they")) for player in players]
    try:
        write_whole(_folder() / f"{name}.txt", "\n".join(lines) + "\n")
    except OSError:
        return ""  # saving the settings beside it fails too, and says why
    return name


def _folder() -> Path:
    return folders.config() / "rosters"
