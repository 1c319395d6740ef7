"""How a table of bots behaves by day."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random

from narrator.bots.common_knowledge import CommonKnowledge
from narrator.bots.mind import Mind
from narrator.game.day_questions import Nomination, Vote
from narrator.game.questions import Move, Question

_STUCK_AFTER = 8  # rounds with no death


class Crowd(ABC):
    """By day every question is public, so a crowd may read all of one."""

    minds: Mapping[int, Mind]

    def __init__(self, common: CommonKnowledge, rng: Random) -> None:
        self.common = common
        self.rng = rng

    def interruption(self, question: Question) -> Move | None:
        """Lets the table talk, and returns the move of anyone who breaks in."""
        return None

    def is_stuck(self) -> bool:
        """Whether it takes the draw that the narrator offers."""
        return self.common.round - self.common.last_death_round >= _STUCK_AFTER

    @abstractmethod
    def nominate(self, question: Nomination) -> int:
        """Whom the table accuses, or 0."""

    @abstractmethod
    def votes(self, question: Vote, voters: Sequence[int]) -> list[int]:
        """The candidate for whom each raises a hand, or 0."""
