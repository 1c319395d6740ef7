"""Everything that a table can ask of its devices. Each device acts on the effects that are its own."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from narrator.telling.line import CueName as CueName
from narrator.telling.voice import Voice


@dataclass(frozen=True)
class Effect:
    pass


@dataclass(frozen=True)
class Say(Effect):
    """A public line for the speaker. The table sends the next only after Spoken, or after a Hush."""

    line: int
    caption: str
    speech: str  # the caption with names respelled as they sound


@dataclass(frozen=True)
class Cue(Effect):
    """A short sound on the speaker, which takes its turn like a Say."""

    line: int
    name: CueName


@dataclass(frozen=True)
class Whisper(Effect):
    """A secret for the earphone alone. Spoken follows after exactly `seconds`, whatever the words.

    Short words are followed by silence and long ones are hurried. A new Whisper cuts off the one before it.
    """

    line: int
    speech: str
    seconds: float


@dataclass(frozen=True)
class Hush(Effect):
    """Stops the line being spoken, on the speaker and the earphone."""


@dataclass(frozen=True)
class Prepare(Effect):
    """Public lines that may be said soon, the most urgent first."""

    speeches: tuple[str, ...]


@dataclass(frozen=True)
class Ambience(Effect):
    playing: bool


@dataclass(frozen=True)
class Levels(Effect):
    """How the narrator sounds from the next line on."""

    voice: Voice
    speed: float = 1.0  # multiplies the voice's rate: 0.6 to 2
    voice_volume: float = 0.8  # 0 to 1
    ambience_volume: float = 0.5


@dataclass(frozen=True)
class SpokenAnswer:
    meaning: str
    phrases: tuple[str, ...]  # in words, never digits: "seat twelve", "I accuse Priya"


@dataclass(frozen=True)
class Listen(Effect):
    """What the microphone may hear from now on. With no choices it hears nothing.

    The table never listens while the speaker talks.
    """

    stamp: int
    choices: tuple[SpokenAnswer, ...] = ()
    wake_word: bool = False  # only after "Narrator"
    names: tuple[str, ...] = ()  # the players' names, as they are written in the phrases


@dataclass(frozen=True)
class LearnName(Effect):
    """The next thing said is this player's name. Answered by Heard: the name if it was learnt, or None."""

    stamp: int
    name: str


@dataclass(frozen=True)
class SeatTag:
    seat: int
    name: str
    alive: bool = True
    note: str = ""  # a public role, or "silenced"


@dataclass(frozen=True)
class View(Effect):
    """What a screen that everyone can see shows."""

    title: str = ""
    night: bool = False
    seats: tuple[SeatTag, ...] = ()
    question: str = ""
    menu: tuple[str, ...] = ()
    entry: str = ""  # what has been typed, or the read-back
    hint: str = ""
    deadline: float | None = None  # on the clock that the table is given
    waiting: int = 0  # counts up each time that the narrator falls silent and waits for an entry; otherwise 0
    link: str = ""  # to be shown as a QR code


@dataclass(frozen=True)
class Confide(Effect):
    """A secret for the screen, while only these seats can see it. With no lines, the screen is wiped."""

    seats: tuple[int, ...] = ()
    lines: tuple[str, ...] = ()
    reply: str = ""  # what has been typed, its read-back, or why it was refused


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
