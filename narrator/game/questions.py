"""What the game needs to know next, as data. One description drives keys, speech, phones, bots and records.

Every field rests on public events alone, but for those marked as secret.
"""

from collections import Counter
from collections.abc import Generator, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from narrator.game.events import ToldOnWaking

PASS = 0
YES = 1

# A seat, PASS or YES; for a vote, the hands for each candidate; for volunteers, the seats that say yes.
Answer = int | tuple[int, ...]
TeamRule = Literal["majority", "unanimous"]

_Result = TypeVar("_Result")
Asking = Generator["Question", Answer, _Result]


@dataclass(frozen=True, slots=True)
class Move:
    """An answer to the open question, or one of its interruptions with the seat that it names."""

    value: Answer
    interruption: str = ""


class IllegalMove(Exception):
    """`reason` names the rule that was broken."""

    def __init__(self, reason: str, seat: int = 0) -> None:
        super().__init__(reason)
        self.reason = reason
        self.seat = seat


@dataclass(frozen=True, kw_only=True)
class Question:
    topic: str  # the key of its words
    interruptions: Mapping[str, tuple[int, ...]] = field(default_factory=dict)  # move -> seats that it may name

    @property
    def legal(self) -> tuple[int, ...]:
        """Every legal answer that is one number."""
        return (PASS,)

    @property
    def nothing(self) -> Answer:
        """The answer of a table that does nothing."""
        return PASS

    def check(self, answer: Answer) -> None:
        if not isinstance(answer, int):
            raise IllegalMove("not-an-answer")
        if answer not in self.legal:
            raise IllegalMove("must-choose" if answer == PASS else self.why_not(answer), answer)

    def why_not(self, seat: int) -> str:
        return "not-offered"


@dataclass(frozen=True, kw_only=True)
class PickPlayer(Question):
    offered: tuple[int, ...]  # seats that might be named
    may_pass: bool = True
    barred: Mapping[int, str] = field(default_factory=dict)  # seat -> why not. Secret, unless the table is asked

    @property
    def targets(self) -> tuple[int, ...]:
        return tuple([seat for seat in self.offered if seat not in self.barred])

    @property
    def legal(self) -> tuple[int, ...]:
        return (PASS, *self.targets) if self.may_pass else self.targets

    def why_not(self, seat: int) -> str:
        return self.barred.get(seat, "not-offered")


@dataclass(frozen=True, slots=True)
class Team:
    """Whom a call of the night is addressed to."""

    holders: tuple[int, ...] = ()  # who wakes
    asked: tuple[int, ...] = ()  # who chooses: those not told that they are blocked
    voices: tuple[int, ...] = ()  # whose choice counts
    last_word: int = 0
    rule: TeamRule = "majority"


@dataclass(frozen=True, kw_only=True)
class Call(Question):
    """Someone is woken."""

    team: Team  # secret
    results: tuple[str, ...] = ()  # all that they might be told in the end

    def combine(self, choices: Mapping[int, int]) -> Answer:
        """The answer of a team whose members chose one by one. A seat with no choice has no say."""
        return PASS


@dataclass(frozen=True, kw_only=True)
class News(Call):
    """A role hears whether it has been promoted."""

    topic: str = "news"
    role: str
    heir_to: str


@dataclass(frozen=True, kw_only=True)
class TurnCall(Call):
    turn: str
    certain: bool  # the table knows that someone holds it
    most_holders: int
    notice: ToldOnWaking | None = None  # secret


@dataclass(frozen=True, kw_only=True)
class Meeting(TurnCall):
    topic: str = "meeting"


@dataclass(frozen=True, kw_only=True)
class NightChoice(TurnCall):
    """A turn with several choices, such as two players, asks them one after another in the same call."""

    topic: str = "turn"
    part: int = 0  # which of the turn's choices this is
    parts: int = 1

    @property
    def step(self) -> str:
        """Tells it from every other choice of the night."""
        return f"{self.turn}+{self.part}" if self.part else self.turn

    def combine(self, choices: Mapping[int, int]) -> Answer:
        legal = self.legal
        votes = {
            seat: choices[seat] if choices[seat] in legal else PASS for seat in self.team.voices if seat in choices
        }
        if self.team.last_word in votes:
            return votes[self.team.last_word]
        ranked = Counter(votes.values()).most_common(2)
        if len(ranked) == 2 and (self.team.rule == "unanimous" or ranked[0][1] == ranked[1][1]):
            return PASS
        return ranked[0][0] if ranked else PASS


@dataclass(frozen=True, kw_only=True)
class NightTarget(NightChoice, PickPlayer):
    topic: str = "turn"


@dataclass(frozen=True, kw_only=True)
class NightYesOrNo(NightChoice):
    why_not_yes: str = ""  # secret

    @property
    def legal(self) -> tuple[int, ...]:
        return (PASS, YES) if self.team.asked and not self.why_not_yes else (PASS,)

    def why_not(self, seat: int) -> str:
        return (self.why_not_yes if seat == YES else "") or "not-offered"


class Volunteers(NightChoice):
    """Each holder says yes or no for themselves."""

    @property
    def legal(self) -> tuple[int, ...]:
        return ()

    @property
    def nothing(self) -> Answer:
        return ()

    def check(self, answer: Answer) -> None:
        if isinstance(answer, int):
            raise IllegalMove("not-an-answer")
        for seat in answer:
            if seat not in self.team.asked or answer.count(seat) > 1:
                raise IllegalMove("not-holder", seat)

    def combine(self, choices: Mapping[int, int]) -> Answer:
        return tuple(seat for seat in self.team.asked if choices.get(seat))


def ask_number(question: Question) -> Asking[int]:
    answer = yield question
    assert isinstance(answer, int)
    return answer


def ask_several(question: Question) -> Asking[tuple[int, ...]]:
    answer = yield question
    assert isinstance(answer, tuple)
    return answer
