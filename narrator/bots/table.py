"""A table of bots: hands each seat what it may know, and gathers their answers to the game's questions."""

from collections.abc import Sequence
from random import Random

from narrator.bots.chance import RandomCrowd
from narrator.bots.common_knowledge import CommonKnowledge
from narrator.bots.crowd import Crowd
from narrator.bots.debate import Debate
from narrator.game.day_questions import (
    CardClaim,
    CastingVote,
    DrawOffer,
    DyingChoice,
    HeirChoice,
    Lot,
    Nomination,
    Vote,
    YesOrNo,
)
from narrator.game.events import Event
from narrator.game.machine import Game
from narrator.game.options import Options
from narrator.game.questions import PASS, YES, Answer, Call, Move, NightChoice, NightTarget, Question, Volunteers
from narrator.game.roles.rob import Rob
from narrator.game.script import Script

KINDS: dict[str, type[Crowd]] = {"sensible": Debate, "random": RandomCrowd}


class Bots:
    """`roles` gives the deck alone: each seat learns its own role, like all else, from `watch`."""

    def __init__(
        self, script: Script, roles: Sequence[str], options: Options | None, rng: Random, kind: str = "sensible"
    ) -> None:
        self._rng = rng
        self._common = CommonKnowledge(script, roles, options or script.options)
        self._crowd = KINDS[kind](self._common, rng)
        self._minds = self._crowd.minds
        self._heard = 0
        self._secrets_heard = dict.fromkeys(self._minds, 0)
        self._watched: Game | None = None
        self._secrets: dict[int, Sequence[Event]] = {}  # each seat's own, which grow with the game
        self._picks: dict[tuple[int, str], int] = {}  # (night, turn) -> what its holders have settled on

    def watch(self, game: Game) -> None:
        """Catches up: the table on what is public, and each mind on its own seat's secrets."""
        events = game.public.events
        for event in events[self._heard :]:
            self._common.hear(event)
        self._heard = len(events)
        if game is not self._watched:
            self._watched, self._secrets = game, {seat: game.view(seat).secrets for seat in self._minds}
        for seat, heard in self._secrets_heard.items():
            if len(secrets := self._secrets[seat]) > heard:
                for event in secrets[heard:]:
                    self._minds[seat].hear(event)
                self._secrets_heard[seat] = len(secrets)

    def move(self, question: Question) -> Move:
        """The table's answer, or an interruption."""
        by_day = not isinstance(question, Call) and question.interruptions
        return (self._crowd.interruption(question) if by_day else None) or Move(self._answer(question))

    def choice(self, seat: int, question: NightChoice) -> int:
        """One seat's own entry at night. With nothing to do, it names a suspect."""
        if seat not in question.team.asked:
            offered = question.offered if isinstance(question, NightTarget) else ()
            return self._rng.choice([other for other in offered if other != seat] or [PASS])
        mind, turn = self._minds[seat], self._common.script.turns[question.turn]
        if isinstance(question, Volunteers):
            return int(mind.agrees(turn))
        # Teammates are told each other's picks, and fall in with the first.
        tonight = (self._common.round, question.step)
        if self._picks.get(tonight) not in question.legal:
            if isinstance(question, NightTarget):
                # Before the first of two players is played, the question cannot yet bar them.
                first = self._picks.get((self._common.round, question.turn)) if question.part else None
                named = first if turn.ability.choices[0] == "player" else None
                targets = [target for target in question.targets if target != named]
                self._picks[tonight] = mind.aim(turn, targets) if targets else PASS
            else:
                self._picks[tonight] = int(YES in question.legal and mind.agrees(turn))
        return self._picks[tonight]

    def _answer(self, question: Question) -> Answer:
        match question:
            case Volunteers():
                return tuple(seat for seat in question.team.asked if self.choice(seat, question))
            case NightChoice() if question.team.asked:
                return self.choice(question.team.asked[0], question)
            case Vote():
                votes = self._crowd.votes(question, question.voters)
                votes += [votes[question.voters.index(question.mayor)]] if question.mayor else []
                return tuple(map(votes.count, question.candidates))
            case CastingVote():
                return self._minds[question.speaker].last_wish(question.targets, may_pass=False)
            case HeirChoice():
                return self._minds[question.dead].favourite(question.targets)
            case Nomination() if question.targets:
                return self._crowd.nominate(question)
            case CardClaim():
                return self._claimant(question)
            case DyingChoice() if question.targets:
                return self._minds[question.dead].last_wish(question.targets, may_pass=question.may_pass)
            case Lot():
                return self._rng.choice(question.targets)
            case DrawOffer():
                return YES if self._crowd.is_stuck() else PASS
            case YesOrNo():
                return YES
        return PASS

    def _claimant(self, question: CardClaim) -> int:
        for seat in question.targets:
            mind = self._minds[seat]
            if isinstance(mind.role.trait, Rob) and mind.wants_card(question.dead):
                return seat
        return PASS
