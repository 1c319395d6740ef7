"""One player is accused and pleads, and more than half executes."""

from dataclasses import dataclass

from narrator.game.days.day import Day, execute
from narrator.game.events import TABLE, Accused, Acquitted
from narrator.game.questions import PASS, Asking, ask_number
from narrator.game.world import World


@dataclass(frozen=True)
class Trial(Day):
    name = "trial"

    several_trials: bool = False
    views: bool = False  # every player gives a view before the plea
    show_card: bool = False

    @property
    def option(self) -> str:
        return "several_executions" if self.several_trials else ""

    def votes_needed(self, voters: int) -> int:
        return voters // 2 + 1

    def moves(self, world: World) -> dict[str, tuple[int, ...]]:
        moves = super().moves(world)
        if self.show_card and world.today.accused:
            moves["show"] = world.today.accused
        return moves

    def floor(self, world: World) -> Asking[str]:
        today = world.today
        if today.accused and today.accused[0] in world.living:
            return "call_vote"
        today.accused = ()
        question = self.nominate(world, "accuse", dict.fromkeys(today.tried, "acquitted"))
        if not question.offered or (accused := (yield from ask_number(question))) == PASS:
            return "end_day"
        today.accused = (accused,)
        world.tell(Accused(TABLE, accused))
        return "call_vote"

    def vote(self, world: World) -> Asking[str]:
        (accused,) = world.today.accused
        majority = self.votes_needed(len(world.voters))
        hands = yield from self.count_hands(world, "trial", (accused,), majority)
        world.today.accused = ()
        if hands[accused] >= majority:
            goes_on = self.several_trials and world.options.several_executions
            return execute(world, accused, day_goes_on=goes_on)
        world.today.tried.append(accused)
        world.tell(Acquitted(TABLE, accused))
        return "reopen" if self.several_trials else "end_day"
