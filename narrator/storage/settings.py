"""What is remembered from one evening to the next."""

import os
from dataclasses import asdict, dataclass
from pathlib import Path

from narrator import folders
from narrator.errors import NarratorError, reason_for, refusal
from narrator.files import read_text, write_whole
from narrator.messages import Rating
from narrator.ports.effects import Levels
from narrator.sections import Section, parse_forgivingly
from narrator.storage.plan import DEFAULT_PACE, Hosting, NightKind
from narrator.telling.persona import DEFAULT_PERSONA

SETTINGS_VERSION = 1
PACES = (0.1, 120.0)
_LIMITS = {"pace": PACES, "speed": (0.6, 2.0), "voice_volume": (0.2, 1.0), "ambience_volume": (0.0, 1.0)}


@dataclass
class Settings:
    game: str = ""
    seats: int = 0
    roster: str = ""
    night: NightKind = "called"
    pace: float = DEFAULT_PACE
    listen: bool = False
    earphone: str = ""
    eyes_free: bool = False
    rating: Rating = "standard"
    voice: str = DEFAULT_PERSONA
    natural: bool = True
    theme: str = ""  # empty for a different one each game
    speed: float = Levels.speed
    voice_volume: float = Levels.voice_volume
    ambience_volume: float = Levels.ambience_volume
    introduced: bool = False  # the questions for a first evening have been asked
    cards: bool = False  # deal with playing cards, even where a screen could show the secrets
    phones: bool = False
    hosting: Hosting = "on"
    language: str = ""  # empty for the system's
    rating_chosen: bool = False  # so nobody need be asked whether children are playing


def settings_path() -> Path:
    return folders.config() / "settings.toml"


def load_settings() -> Settings:
    path = settings_path()
    if not os.path.isfile(path):
        return Settings()
    text = read_text(path)
    top = Section(parse_forgivingly(text, path), str(path), text=text)
    top.check_version(SETTINGS_VERSION)
    settings = top.fill(Settings)
    for key, (low, high) in _LIMITS.items():
        top.number(key, low, low, high)
    top.finish()
    return settings


def readable_settings() -> Settings:
    """The defaults, if the file is damaged: it is for an evening to report that."""
    try:
        return load_settings()
    except NarratorError:
        return Settings()


def save_settings(settings: Settings) -> None:
    import tomli_w

    load_settings()  # a newer narrator, or an editor, may have written the file since the evening began
    try:
        write_whole(settings_path(), tomli_w.dumps({"version": SETTINGS_VERSION, **asdict(settings)}))
    except OSError as error:
        raise refusal("system.in-passing", reason=reason_for(error)) from None
