"""The questions that are put by day, and after a death."""

from collections.abc import Sequence
from dataclasses import dataclass

from narrator.game.questions import PASS, YES, Answer, IllegalMove, PickPlayer, Question


class Ready(Question):
    """The table says when to go on."""


@dataclass(frozen=True, kw_only=True)
class LastMinute(Ready):
    topic: str = "last-minute"
    on_the_stand: tuple[int, ...]
    seconds: int


class YesOrNo(Question):
    @property
    def legal(self) -> tuple[int, ...]:
        return (PASS, YES)


class Nomination(PickPlayer):
    """The table names a player to vote on."""


@dataclass(frozen=True, kw_only=True)
class Lot(PickPlayer):
    """Answered by chance. That it is asked at all is secret."""

    may_pass: bool = False


@dataclass(frozen=True, kw_only=True)
class AfterDeath(PickPlayer):
    dead: int


@dataclass(frozen=True, kw_only=True)
class CardClaim(AfterDeath):
    """Anyone may name themselves, to claim the dead player's card."""

    topic: str = "claim"


@dataclass(frozen=True, kw_only=True)
class DyingChoice(AfterDeath):
    """Put to the dead player."""

    names_left: int = 1
    role_hidden: bool = False  # every such death is asked, whether or not its card has a choice


@dataclass(frozen=True, kw_only=True)
class HeirChoice(DyingChoice):
    """A dead Mayor names the next."""

    topic: str = "heir"
    may_pass: bool = False


@dataclass(frozen=True, kw_only=True)
class CastingVote(PickPlayer):
    """The Mayor picks one of the tied. A pass spares them all."""

    topic: str = "decide"
    mayor: int


@dataclass(frozen=True, kw_only=True)
class Vote(Question):
    candidates: tuple[int, ...]
    voters: tuple[int, ...]
    one_vote_each: bool = False
    needed: int = 0  # the hands that carry it, where a number does and not just the most
    mayor: int = 0  # the voter who counts twice

    def weight(self, voter: int) -> int:
        return 2 if voter == self.mayor else 1

    @property
    def weights(self) -> dict[int, int]:
        return {voter: self.weight(voter) for voter in self.voters}

    @property
    def most_hands(self) -> int:
        return len(self.voters) + bool(self.mayor)

    def leaders(self, hands: Sequence[int]) -> tuple[int, ...]:
        """The candidate against whom this count carries; or several, who tie; or nobody, if it is not enough."""
        if (most := max(hands)) < self.needed:
            return ()
        return tuple(seat for seat, count in zip(self.candidates, hands, strict=True) if count == most)

    @property
    def legal(self) -> tuple[int, ...]:
        return ()

    @property
    def nothing(self) -> Answer:
        return (0,) * len(self.candidates)

    def check(self, answer: Answer) -> None:
        if isinstance(answer, int) or len(answer) != len(self.candidates) or min(answer) < 0:
            raise IllegalMove("not-an-answer")
        if (sum(answer) if self.one_vote_each else max(answer)) > self.most_hands:
            raise IllegalMove("too-many-hands")
