"""Pres put players on the stand; a unanimous post, or the evening vote, executes one of them."""

from dataclasses import dataclass

from narrator.game.day_questions import LastMinute
from narrator.game.days.day import Day, execute, leaders
from narrator.game.events import TABLE, Acquitted, AllSpared, OnTheStand, PostFailed, PreFailed
from narrator.game.questions import PASS, Asking, ask_number
from narrator.game.world import World


@dataclass(frozen=True)
class PreAndPost(Day):
    name = "pre-and-post"

    pres: int = 3
    last_seconds: int = 60

    def votes_needed(self, voters: int) -> int:
        return max((voters + 1) // 2, 1)

    def moves(self, world: World) -> dict[str, tuple[int, ...]]:
        moves = super().moves(world)
        if (stand := _on_the_stand(world)) and len(world.living) > 2 and not world.today.posted:
            moves["post"] = stand
        return moves

    def floor(self, world: World) -> Asking[str]:
        today = world.today
        today.posted = today.posted if today.posted in world.living else 0
        today.accused = tuple(seat for seat in today.accused if seat in world.living)
        if today.posted or today.accused:
            return "call_vote"
        if not today.evening and len(today.tried) < self.pres:
            accused = yield from ask_number(self.nominate(world, "pre", dict.fromkeys(today.tried, "on-the-stand")))
            if accused != PASS:
                today.accused = (accused,)
                return "call_vote"
        today.evening = True
        if not (stand := _on_the_stand(world)):
            return "end_day"
        yield LastMinute(on_the_stand=stand, seconds=self.last_seconds, interruptions=self.moves(world))
        today.accused = stand
        return "call_vote"

    def vote(self, world: World) -> Asking[str]:
        if world.today.posted:
            return (yield from self._post(world, world.today.posted))
        if world.today.evening:
            return (yield from self._evening_vote(world))
        (accused,) = world.today.accused
        hands = yield from self.count_hands(world, "pre-vote", (accused,), _half(world))
        world.today.accused = ()
        if hands[accused] >= _half(world):
            world.today.tried.append(accused)
            world.tell(OnTheStand(TABLE, accused))
        else:
            world.tell(PreFailed(TABLE, accused))
        return "reopen"

    def _post(self, world: World, accused: int) -> Asking[str]:
        all_the_others = max(len(set(world.voters) - {accused}), 1)
        hands = yield from self.count_hands(world, "post-vote", (accused,), all_the_others, abstains=accused)
        world.today.posted = 0
        if hands[accused] == all_the_others:
            return execute(world, accused)
        world.tell(PostFailed(TABLE, accused))
        return "reopen"

    def _evening_vote(self, world: World) -> Asking[str]:
        hands = yield from self.count_hands(world, "evening-vote", world.today.accused, _half(world))
        first, *tied = leaders(hands)
        if not tied and hands[first] >= _half(world):
            return execute(world, first)
        world.tell(Acquitted(TABLE, first) if len(hands) == 1 else AllSpared(TABLE, tuple(hands)))
        return "end_day"


def _on_the_stand(world: World) -> tuple[int, ...]:
    return tuple(seat for seat in world.today.tried if seat in world.living)


def _half(world: World) -> int:
    return world.script.day.votes_needed(len(world.voters))
