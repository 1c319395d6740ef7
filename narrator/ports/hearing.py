"""What passes between a table and its microphone."""

from dataclasses import dataclass

from narrator.ports.effects import Effect
from narrator.ports.inputs import Input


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
class Heard(Input):
    meaning: str | None  # that of one of the choices being listened for; None if spoken to, but in doubt
    stamp: int
