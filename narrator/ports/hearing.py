"""What passes between a table and its microphone."""

from dataclasses import dataclass

from narrator.ports.effects import Effect
from narrator.ports.inputs import Input


@dataclass(frozen=True)
class SpokenAnswer:
    meaning: str  # a tag, which the microphone hands back and nobody reads
    # In words, never digits. Each may be a pattern, as in a language's answers.toml: "[I] (accuse|nominate) Priya".
    phrases: tuple[str, ...]


@dataclass(frozen=True)
class Listen(Effect):
    """What the microphone may hear from now on. With no choices it hears nothing.

    The table never listens while the speaker talks.
    """

    stamp: int
    choices: tuple[SpokenAnswer, ...] = ()
    wake_word: bool = False  # only after "Narrator"
    names: tuple[str, ...] = ()  # every player's name, living or dead


@dataclass(frozen=True)
class LearnName(Effect):
    """The next thing said is this player's name. Answered by Heard: the name if it was learnt, or None."""

    stamp: int
    name: str


@dataclass(frozen=True)
class TakeName(Effect):
    """The next thing said is a new player's name. Answered by Heard: a way to write it, or None if it was no name."""

    stamp: int


@dataclass(frozen=True)
class Heard(Input):
    meaning: str | None  # that of one of the choices being listened for; None if spoken to, but not understood
    stamp: int
    doubtful: bool = False  # only a good guess: offer it, never aloud if it is secret, and act only on a yes
