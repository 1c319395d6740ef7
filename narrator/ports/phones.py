"""What passes between a table and its phones."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from narrator.ports.effects import Effect, SeatTag, View
from narrator.ports.inputs import Input


@dataclass(frozen=True)
class Button:
    value: int
    label: str
    action: str = ""  # empty for an answer; otherwise an interruption, such as "post"
    refusal: str = ""  # secret: why this seat may not choose it


@dataclass(frozen=True)
class Handset:
    """All that one phone is sent about its seat."""

    seat: int
    name: str
    alive: bool = True
    card: tuple[str, ...] = ()  # secret: the role, company and what it does
    results: tuple[str, ...] = ()  # secret
    prompt: int = 0  # what a Tap must quote
    question: str = ""  # secret at night
    message: tuple[str, ...] = ()  # secret: notices, and the team's picks
    buttons: tuple[Button, ...] = ()
    one_tap: bool = False  # otherwise a button is selected, and then confirmed
    leaning: int | None = None
    chosen: int | None = None  # once set, the answer is final
    progress: tuple[int, int] = (0, 0)  # how many have answered, of how many
    extras: tuple[Button, ...] = ()
    extras_prompt: int = 0  # what a Tap on an extra must quote


@dataclass(frozen=True)
class ShowPhones(Effect):
    """Sent whenever any phone changes, and meant for all of them at once, so that none lights up alone."""

    view: View
    joining: Literal["open", "moving", "closed"]
    free_seats: tuple[SeatTag, ...]  # a seat with no name yet has an empty one
    handsets: Mapping[str, Handset]  # by phone
    taps: int = 0  # counts every seat's, so that all phones stir alike whoever taps
    day: bool = False


@dataclass(frozen=True)
class TurnAway(Effect):
    """A Join that the table refuses."""

    phone: str
    reason: str


@dataclass(frozen=True)
class Join(Input):
    phone: str  # names a phone for good. It is saved with the game, so it must not be the phone's secret token
    name: str
    seat: int = 0  # 0 for the first free one


@dataclass(frozen=True)
class Tap(Input):
    """A button on a phone, which has had it confirmed already, unless the action is "lean"."""

    phone: str
    stamp: int
    value: int
    action: str = ""
