"""What every way of holding a day shares. A subclass's fields are the parameters that a script may set."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from narrator.game.day_questions import Nomination, Vote
from narrator.game.declarations import DayRules
from narrator.game.events import TABLE, Hands, Protected
from narrator.game.questions import Asking, ask_several
from narrator.game.roles.confess import anyone_might_confess
from narrator.game.world import World


@dataclass(frozen=True)
class Day(DayRules, ABC):
    """Both phases may be entered again after an interruption, so all that they remember is in `world.today`."""

    @abstractmethod
    def floor(self, world: World) -> Asking[str]:
        """The discussion. Returns the trigger: call_vote or end_day."""

    @abstractmethod
    def vote(self, world: World) -> Asking[str]:
        """One vote. Returns the trigger: reopen, end_day, or that of `execute`."""

    def moves(self, world: World) -> dict[str, tuple[int, ...]]:
        """The interruptions that are allowed now."""
        moves = {"leave": world.living}
        if anyone_might_confess(world):
            moves["admit"] = world.living
        return moves

    def nominate(self, world: World, topic: str, barred: dict[int, str]) -> Nomination:
        offered = tuple(seat for seat in world.living if seat not in barred)
        barred = barred | dict.fromkeys(world.dead, "dead")
        return Nomination(topic=topic, offered=offered, barred=barred, interruptions=self.moves(world))

    def count_hands(
        self, world: World, topic: str, candidates: tuple[int, ...], needed: int = 0, *, abstains: int = 0
    ) -> Asking[dict[int, int]]:
        """With no number of hands `needed`, the most win, and each voter has one vote."""
        question = Vote(
            topic=topic,
            candidates=candidates,
            voters=tuple(seat for seat in world.voters if seat != abstains),
            one_vote_each=not needed,
            needed=needed,
            mayor=world.mayor if world.mayor in world.voters else 0,
            interruptions=self.moves(world),
        )
        hands = dict(zip(candidates, (yield from ask_several(question)), strict=True))
        for seat, count in hands.items():
            world.tell(Hands(TABLE, seat, count, topic))
        return hands


def procedure(world: World) -> Day:
    assert isinstance(world.script.day, Day)
    return world.script.day


def leaders(hands: dict[int, int]) -> tuple[int, ...]:
    most = max(hands.values())
    return tuple(seat for seat, count in hands.items() if count == most)


def execute(world: World, seat: int, *, day_goes_on: bool = False) -> str:
    if seat in world.night.immune:
        world.tell(Protected(TABLE, seat))
        return "end_day"
    world.executed.add(seat)
    world.kill([seat], "execution")
    world.daylight = "open" if day_goes_on else "done"
    return "bury"
