"""The table narrows its suspects to two and votes between them."""

from dataclasses import dataclass

from narrator.game.day_questions import YesOrNo
from narrator.game.days.day import Day, execute, leaders
from narrator.game.events import TABLE, AllSpared, Suspects, Tie
from narrator.game.questions import PASS, Asking, ask_number
from narrator.game.world import World


@dataclass(frozen=True)
class Duel(Day):
    name = "duel"

    ties_before_mercy: int = 3

    def moves(self, world: World) -> dict[str, tuple[int, ...]]:
        moves = super().moves(world)
        if world.today.accused:
            moves["withdraw"] = (PASS,)
        return moves

    def floor(self, world: World) -> Asking[str]:
        today = world.today
        if today.accused and all(seat in world.living for seat in today.accused):
            return "call_vote"
        today.accused = ()
        while (first := (yield from ask_number(self.nominate(world, "suspect", {})))) != PASS:
            second = yield from ask_number(self.nominate(world, "second-suspect", {first: "named-twice"}))
            if second != PASS:
                today.accused = (first, second)
                world.tell(Suspects(TABLE, today.accused))
                return "call_vote"
        return "end_day"

    def vote(self, world: World) -> Asking[str]:
        today = world.today
        ahead = leaders((yield from self.count_hands(world, "duel", today.accused)))
        if len(ahead) == 1:
            return execute(world, ahead[0])
        today.ties += 1
        world.tell(Tie(TABLE, ahead))
        if today.ties >= self.ties_before_mercy and (yield from ask_number(YesOrNo(topic="spare"))):
            world.tell(AllSpared(TABLE, ahead))
            return "end_day"
        return "reopen"
