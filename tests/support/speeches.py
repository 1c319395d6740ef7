"""A day that the product does not ship, written as one would be: each player speaks in turn, and may nominate."""

from dataclasses import dataclass

from narrator.game.day_questions import Nomination, Vote, YesOrNo
from narrator.game.days.day import Day, DayMove, execute, leaders
from narrator.game.events import TABLE, AllSpared, OfSeat
from narrator.game.questions import ask_number


class Fouled(OfSeat):
    kind, foreseeable = "fouled", True


def _foul(world, seat):
    second = Fouled(TABLE, seat) in world.public_events
    world.tell(Fouled(TABLE, seat))
    if not second:
        return ""
    world.kill([seat], "left")
    return "bury"


@dataclass(frozen=True)
class Speeches(Day):
    name = "speeches"
    moves = (DayMove("foul", 18, lambda world: world.living, _foul),)
    record_keys = ("nominate", "foul", "vote", "sweep")

    seconds: int = 40

    def floor(self, world):
        today = world.today
        today.accused = tuple(seat for seat in today.accused if seat in world.living)
        for speaker in (seat for seat in world.living if seat not in today.tried):
            barred = dict.fromkeys(today.accused, "named-twice")
            speech = Nomination(topic="nominate", speaker=speaker, clock=self.seconds, passing="goes-on", barred=barred)
            if nominee := (yield from self.nominate(world, speech)):
                today.accused += (nominee,)
            today.tried.append(speaker)
        return "call_vote" if len(today.accused) > 1 else "end_day"

    def vote(self, world):
        nominees = world.today.accused
        first, *tied = ahead = leaders((yield from self.count_hands(world, Vote(topic="nominees"), nominees)))
        if not tied or (yield from ask_number(YesOrNo(topic="sweep", named=ahead))):
            return execute(world, first)
        world.tell(AllSpared(TABLE, ahead))
        return "end_day"
