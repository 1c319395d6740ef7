"""Answers the day's questions from a round's `day`."""

from collections import deque

from narrator.game.day_questions import Vote
from narrator.game.questions import PASS, YES, Question
from narrator.game.roles.confess import Confess
from narrator.records.referee import Entry, Referee, listed
from narrator.sections import Section

_MOVES = {
    "trial": ("accuse",),
    "pre-and-post": ("accuse", "post", "vote"),
    "ballot": ("vote", "elect", "decide"),
    "duel": ("vote", "spare"),
}
_EVERY_MOVE = ("accuse", "post", "vote", "spare", "elect", "decide", "admit", "leave")


class WrittenDay:
    def __init__(self, referee: Referee, number: int, table: Section) -> None:
        self._referee = referee
        self._left = deque(Entry(number, "day", move) for move in listed(table.raw("day", [])))

    def respond(self, question: Question) -> None:
        referee = self._referee
        if not self._left:
            if question.topic == "duel":  # two suspects would be voted on for ever
                referee.play(PASS, interruption="withdraw")
            else:
                referee.play(question.nothing)
            return
        kind, move = self._read(self._left[0])
        if question.topic == "spare" and kind != "spare":
            referee.play(PASS)
            return
        if question.topic == "elect" and kind not in ("elect", "admit", "leave"):
            referee.play(question.nothing)
            return
        entry = self._left.popleft()
        if kind in ("admit", "leave"):
            self._step_out(kind, referee.seat(move.raw(kind), entry), entry)
        elif question.topic == "no-vote":
            referee.ignore(entry, "no vote is held with two players alive")
            return
        elif kind not in (allowed := _MOVES[referee.record.script.day.name]):
            referee.refuse(entry, f'this game\'s day has no "{kind}". Its moves are: {", ".join(allowed)}.')
        elif kind == "elect":
            self._elect(move, entry)
        elif kind == "decide" or question.topic == "decide":
            self._decide(move, entry)
        elif kind == "vote":
            self._vote(move, entry)
        elif kind == "spare":
            self._spare(move, entry)
        else:
            self._charge(kind, move, entry)
        move.finish()

    def finish(self) -> None:
        if self._left:
            self._referee.ignore(self._left[0], "the day is over by then")

    def _read(self, entry: Entry) -> tuple[str, Section]:
        referee = self._referee
        move = Section(entry.value if isinstance(entry.value, dict) else {}, f"{referee.record.source}, {entry}")
        if len(kinds := [kind for kind in _EVERY_MOVE if kind in move]) != 1:
            example = '{ accuse = "Ann", hands = 3 }'
            referee.refuse(entry, f"a move is written like {example}, with just one of: {', '.join(_EVERY_MOVE)}.")
        return kinds[0], move

    def _step_out(self, kind: str, seat: int, entry: Entry) -> None:
        referee = self._referee
        if kind in referee.question.interruptions or seat not in referee.world.living:
            referee.play(seat, entry, kind)
        elif any(isinstance(role.trait, Confess) for role in referee.record.script.roles.values()):
            referee.ignore(entry, "the table knows that the claim is false")
        else:
            referee.refuse(entry, "no role in this game can own up. Remove this move.")

    def _charge(self, kind: str, move: Section, entry: Entry) -> None:
        """A trial, a pre or a post."""
        referee = self._referee
        seat, hands = referee.seat(move.raw(kind), entry), move.whole("hands")
        if kind == "accuse" and referee.question.topic == "last-minute":
            referee.refuse(entry, f"{len(referee.world.today.tried)} pres have carried today, and no more may.")
        referee.play(seat, entry, "post" if kind == "post" else "")
        if move.flag("show", False):
            referee.play(seat, entry, "show")
        referee.play((hands,), entry)

    def _elect(self, move: Section, entry: Entry) -> None:
        """With no `votes` written, the election is unanimous."""
        referee = self._referee
        seat, question = referee.seat(move.raw("elect"), entry), referee.question
        if not referee.world.options.mayor:
            referee.refuse(entry, "this game has no Mayor. Add options = { mayor = true }.")
        if not isinstance(question, Vote) or question.topic != "elect":
            referee.refuse(entry, "the Mayor is elected once, at the start of day 1.")
        written = move.raw("votes", {referee.name(seat): len(question.voters)})
        hands = self._hands(move, written, entry)
        counts = tuple(hands.get(each, 0) for each in question.candidates)
        if seat not in question.leaders(counts) or not any(counts):
            referee.refuse(entry, f"the Mayor is a living player with the most votes, and {referee.name(seat)} is not.")
        referee.play(counts, entry)
        if referee.question.topic == "mayor":
            referee.play(seat)

    def _decide(self, move: Section, entry: Entry) -> None:
        referee = self._referee
        if referee.question.topic != "decide":
            referee.refuse(entry, "only a Mayor decides, and only straight after a tied vote.")
        if "decide" not in move:
            referee.refuse(entry, 'the Mayor settles a tie in place of the run-off. Write { decide = "..." }.')
        referee.play(referee.seat(move.raw("decide"), entry), entry)

    def _spare(self, move: Section, entry: Entry) -> None:
        spared = move.flag("spare")
        if self._referee.question.topic == "spare":
            self._referee.play(YES if spared else PASS)
        elif spared:
            self._referee.refuse(entry, "sparing both is offered only after repeated ties, straight after the vote.")

    def _hands(self, move: Section, table: object, entry: Entry) -> dict[int, int]:
        referee = self._referee
        written = referee.by_seat(table, entry, "{ Ann = 3, Bob = 2 }")
        hands = {seat: move.as_whole("vote", count) for seat, count in written.items()}
        for seat in hands:
            if seat not in referee.world.living:
                referee.refuse(entry, f"{referee.name(seat)} is dead, and only the living may be voted on.")
        return hands

    def _vote(self, move: Section, entry: Entry) -> None:
        referee = self._referee
        hands = self._hands(move, move.raw("vote"), entry)
        if referee.question.topic in ("suspect", "duel"):
            self._name_suspects(tuple(hands), entry)
        if referee.question.topic == "pre" and "post" not in referee.question.interruptions:
            referee.refuse(entry, "the evening vote is on those with a pre, and no pre has carried today.")
        while not isinstance(question := referee.question, Vote):
            referee.play(PASS)
        for seat in hands:
            if seat not in question.candidates:
                among = "a run-off is among the tied" if question.topic == "run-off" else "this vote is on those pre'd"
                referee.refuse(entry, f"{among}, and {referee.name(seat)} is not one of them.")
        referee.play(tuple(hands.get(seat, 0) for seat in question.candidates), entry)

    def _name_suspects(self, suspects: tuple[int, ...], entry: Entry) -> None:
        referee = self._referee
        if len(suspects) != 2:
            referee.refuse(entry, "a vote in this game is between two suspects. Name exactly two.")
        if isinstance(open_vote := referee.question, Vote):
            if suspects == open_vote.candidates:
                return
            referee.play(PASS, interruption="withdraw")
        for seat in suspects:
            referee.play(seat, entry)
