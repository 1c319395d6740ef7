"""Random bots: the Mafia kills any non-member, and each day executes any one of the living."""

from collections.abc import Sequence
from random import Random

from narrator.bots.common_knowledge import CommonKnowledge
from narrator.bots.mind import Crowd, Mind
from narrator.game.day_questions import Election, Nomination, Vote
from narrator.game.events import Event, Teammates
from narrator.game.forms import PASS
from narrator.game.script import Turn


class RandomMind(Mind):
    members: tuple[int, ...] = ()

    def hear(self, event: Event) -> None:
        super().hear(event)
        if isinstance(event, Teammates) and self.common.script.turns[event.turn].whole_mafia:
            self.members = event.seats

    def aim(self, turn: Turn, targets: Sequence[int]) -> int:
        if turn.whole_mafia:
            targets = [seat for seat in targets if seat != self.seat and seat not in self.members]
        return self.rng.choice(targets) if targets else PASS

    def agrees(self, turn: Turn) -> bool:
        return self.rng.random() < 0.5

    def last_wish(self, targets: Sequence[int], *, may_pass: bool) -> int:
        return self.rng.choice(targets)

    def wants_card(self, dead: int) -> bool:
        return self.rng.random() < 0.5


class RandomCrowd(Crowd):
    def __init__(self, common: CommonKnowledge, rng: Random) -> None:
        super().__init__(common, rng)
        self.minds = {seat: RandomMind(seat, common, rng) for seat in common.living}
        self._drawn = (0, PASS)  # a round, and its victim

    def nominate(self, question: Nomination) -> int:
        today = self.common.today
        if question.first:
            return self.rng.choice(question.targets)
        if today.executions or today.failed or self._victim() not in question.targets:
            return PASS
        return self._victim()

    def votes(self, question: Vote, voters: Sequence[int]) -> list[int]:
        victim = self.rng.choice(question.candidates) if isinstance(question, Election) else self._victim()
        return [victim if victim in question.candidates else question.candidates[0]] * len(voters)

    def _victim(self) -> int:
        common = self.common
        if self._drawn[0] != common.round or self._drawn[1] not in common.living:
            self._drawn = (common.round, self.rng.choice(common.living))
        return self._drawn[1]
