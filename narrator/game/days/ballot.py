"""Every player votes for one, and the most votes is out. A tie gets one run-off."""

from dataclasses import dataclass

from narrator.game.days.day import Day, execute, leaders
from narrator.game.events import TABLE, AllSpared, RunOff
from narrator.game.questions import Asking, Ready
from narrator.game.world import World


@dataclass(frozen=True)
class Ballot(Day):
    name = "ballot"

    def floor(self, world: World) -> Asking[str]:
        today = world.today
        today.accused = tuple(seat for seat in today.accused if seat in world.living)
        if len(today.accused) < 2:
            today.ties = 0
            yield Ready(topic="discuss", interruptions=self.moves(world))
        if not today.ties:
            today.accused = world.living
        return "call_vote"

    def vote(self, world: World) -> Asking[str]:
        today = world.today
        hands = yield from self.count_hands(world, "run-off" if today.ties else "poll", today.accused)
        today.accused = leaders(hands)
        if len(today.accused) == 1:
            return execute(world, today.accused[0])
        if today.ties or not any(hands.values()):
            world.tell(AllSpared(TABLE, today.accused))
            return "end_day"
        today.ties = 1
        world.tell(RunOff(TABLE, today.accused))
        return "reopen"
