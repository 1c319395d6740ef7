"""The one protocol. A new kind of private device is a subclass of this, listed in `seating.py`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

from narrator.channels.requests import Deal, Round, TakenCard, Voting
from narrator.dialogue.stage import Routine, Stage
from narrator.game.declarations import TurnRules


class Channel(ABC):
    """How some seats are told a secret, and give a secret answer."""

    carries_words: bool  # otherwise a result goes by slot, and a team agrees by sight
    # What it needs said on an occasion: the occasion's name, and the key of the line.
    lines: ClassVar[Mapping[str, str]] = {}

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    @classmethod
    def why_it_cannot_carry(cls, ability: TurnRules) -> str:
        """The key of the reason, or nothing."""
        return ""

    def line(self, occasion: str, **slots: object) -> str:
        return self.stage.words(self.lines[occasion], **slots) if occasion in self.lines else ""

    def explain(self, occasion: str, **slots: object) -> list[str]:
        """The same, the first time."""
        return self.stage.words.once(self.lines[occasion], **slots) if occasion in self.lines else []

    @abstractmethod
    def deal(self, deal: Deal, seats: Sequence[int]) -> Routine[None]: ...

    @abstractmethod
    def give_card(self, card: TakenCard) -> Routine[None]: ...

    @abstractmethod
    def explain_lap(self, lap: Round) -> list[str]: ...

    def show(self, round_: Round, seats: Sequence[int]) -> None:  # noqa: B027
        """Lets these seats begin, if they need not wait their turn."""

    @abstractmethod
    def ask(self, round_: Round, seats: Sequence[int]) -> Routine[None]: ...

    @abstractmethod
    def take_votes(self, voting: Voting, seats: Sequence[int]) -> Routine[None]: ...

    @abstractmethod
    def clear(self) -> None: ...
