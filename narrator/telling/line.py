"""One thing that the table hears."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from narrator.messages import Text

CueName = Literal["night", "dawn", "pass", "death", "verdict", "victory", "warning", "growl", "howl"]


class Piece(NamedTuple):
    """Part of a line, for a voice that can perform it."""

    text: str
    beat: bool = False  # a short silence comes first
    slowly: bool = False


@dataclass(frozen=True)
class Line:
    text: Text
    cue: CueName | None = None  # a sound before the words
    gist: str = ""  # for a story: the plain fact, which is still said if the story is skipped
    pause: float = 0  # seconds left for the table afterwards
    pieces: tuple[Piece, ...] = ()  # the same text, cut where a storyteller would pause
