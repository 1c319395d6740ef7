"""A table of bots: hands each seat what it may know, and gathers their answers to the game's questions."""

from collections.abc import Iterable, Sequence
from random import Random

from narrator.bots.chance import RandomCrowd
from narrator.bots.common_knowledge import CommonKnowledge
from narrator.bots.crowd import Crowd
from narrator.bots.debate import Debate
from narrator.game.events import Event
from narrator.game.options import Options
from narrator.game.questions import PASS, YES, Answer, Move, Question
from narrator.game.roles.rob import Rob
from narrator.game.script import Script

KINDS: dict[str, type[Crowd]] = {"sensible": Debate, "random": RandomCrowd}


class Bots:
    """`roles` gives the deck alone: each seat learns its own role, like all else, from `observe`."""

    def __init__(
        self, script: Script, roles: Sequence[str], options: Options | None, rng: Random, kind: str = "sensible"
    ) -> None:
        self._rng = rng
        self._common = CommonKnowledge(script, roles, options or script.options)
        self._crowd = KINDS[kind](self._common, rng)
        self._minds = self._crowd.minds
        self._picks: dict[tuple[int, str], int] = {}  # (night, turn) -> what its holders have settled on

    def observe(self, events: Iterable[Event]) -> None:
        """Takes every event once, in order, from the deal on."""
        for event in events:
            if event.audience.public:
                self._common.hear(event)
            else:
                for seat in event.audience.seats:
                    self._minds[seat].hear(event)

    def move(self, question: Question) -> Move:
        """The table's answer, or an interruption."""
        by_day = not question.turn and question.interruptions
        return (self._crowd.interruption(question) if by_day else None) or Move(self._answer(question))

    def choice(self, seat: int, question: Question) -> int:
        """One seat's own entry on a lap or in a secret ballot. With nothing to do at night, it names a suspect."""
        if question.form == "tally":
            return self._crowd.votes(question, [seat])[0] if seat in question.voters else PASS
        if question.form == "ready":
            return PASS
        if not question.turn or question.form == "lot":
            answer = self._answer(question)
            return answer if isinstance(answer, int) else PASS
        if seat not in question.team.asked:
            return self._rng.choice([other for other in question.offered if other != seat] or [PASS])
        mind, turn = self._minds[seat], self._common.script.turns[question.turn]
        if question.form == "volunteers":
            return int(mind.agrees(turn))
        # Teammates are told each other's picks, and fall in with the first.
        tonight, legal = (self._common.round, turn.id), question.legal
        if self._picks.get(tonight) not in legal:
            if question.form == "yes-no":
                self._picks[tonight] = int(mind.agrees(turn))
            else:
                self._picks[tonight] = mind.aim(turn, targets) if (targets := question.targets) else PASS
        return self._picks[tonight]

    def _answer(self, question: Question) -> Answer:
        form = question.form
        if form == "ready":
            return PASS
        if form == "lot":
            return self._rng.choice(question.targets)
        if form == "tally":
            votes = self._crowd.votes(question, question.voters)
            return tuple(map(votes.count, question.offered))
        if form == "volunteers":
            return tuple(seat for seat in question.team.asked if self.choice(seat, question))
        if question.turn:
            return self.choice(question.team.asked[0], question) if question.team.asked else PASS
        if form == "yes-no":
            return YES if question.topic != "draw" or self._crowd.is_stuck() else PASS
        if question.topic == "claim":
            return self._claimant(question)
        if not question.targets:
            return PASS
        if question.subject:
            return self._minds[question.subject].last_wish(question.targets, may_pass=question.may_pass)
        return self._crowd.nominate(question)

    def _claimant(self, question: Question) -> int:
        for seat in question.targets:
            mind = self._minds[seat]
            if isinstance(mind.role.trait, Rob) and mind.wants_card(question.subject):
                return seat
        return PASS
