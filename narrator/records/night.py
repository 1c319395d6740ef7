"""Answers the night's questions from a round's `night` and `leave`."""

from narrator.errors import suggestion
from narrator.game.events import Finding, HoldsRole
from narrator.game.questions import Answer, Meeting, NightTarget, NightYesOrNo, TurnCall
from narrator.records.referee import Entry, Referee, listed
from narrator.sections import Section, as_flag


class WrittenNight:
    def __init__(self, referee: Referee, number: int, table: Section) -> None:
        self._referee = referee
        self._order = list(referee.record.script.turns)
        self.findings: list[tuple[int, str, str]] = []
        self._choices: dict[str, Entry] = {}
        night = table.section("night")
        for key in night.names():
            entry = Entry(number, f"night.{key[:60]}", night.raw(key))
            if (turn := self._turn(key, entry)) in self._choices:
                referee.refuse(entry, f'the turn "{turn}" is given twice. Remove one.')
            self._choices[turn] = entry
        leave = Entry(number, "leave", table.raw("leave", {}))
        leavers = referee.by_seat(leave.value, leave, '{ Ann = "doctor" }, for Ann leaving before that turn')
        self._leave = leave
        self._leavers = {seat: self._turn(table.as_text("leave", turn), leave) for seat, turn in leavers.items()}

    def respond(self, question: TurnCall) -> None:
        referee = self._referee
        for seat, turn in self._leavers.items():
            if self._order.index(turn) <= self._order.index(question.turn):
                del self._leavers[seat]
                referee.play(seat, self._leave, "leave")
                return
        entry = self._choices.pop(question.turn, None)
        if entry is None or entry.value is False or isinstance(question, Meeting):
            referee.play(question.nothing)
        elif question.team.asked:
            seen = len(referee.world.events)
            referee.play(self._answer(question, entry), entry)
            found = [event for event in referee.world.events[seen:] if isinstance(event, Finding)]
            self.findings += [(entry.round, event.turn, event.answer) for event in found]
        else:
            if not question.team.holders:
                referee.ignore(entry, "no living player holds that turn")
            elif referee.record.script.turns[question.turn].ability.findings:
                self.findings.append((entry.round, question.turn, "blocked"))
            referee.play(question.nothing)

    def finish(self) -> None:
        referee = self._referee
        for turn in self._leavers.values():
            referee.refuse(self._leave, f'no turn is called from "{turn}" on tonight. Name an earlier one.')
        for entry in self._choices.values():
            if entry.value is not False:
                referee.ignore(entry, "that turn is not held tonight")

    def _turn(self, word: str, entry: Entry) -> str:
        script = self._referee.record.script
        if (turn := script.turn_named(word)) is None:
            self._referee.refuse(entry, f'{script.id} has no turn "{word[:60]}". {suggestion(word, script.turns)}')
        return turn

    def _answer(self, question: TurnCall, entry: Entry) -> Answer:
        referee = self._referee
        if isinstance(question, NightTarget):
            return referee.seat(entry.value, entry)
        flag = as_flag(entry.value)
        if isinstance(question, NightYesOrNo):
            if flag is None:
                referee.refuse(entry, "this turn is answered with true or false.")
            return int(flag)
        if flag is not None:
            return question.team.asked if flag else ()
        named = [referee.seat(name, entry) for name in listed(entry.value)]
        return tuple(seat for seat in named if not self._can_no_longer_choose(seat, question))

    def _can_no_longer_choose(self, seat: int, question: TurnCall) -> bool:
        """A holder who is dead, has been told of a block, or has already taken the step."""
        world = self._referee.world
        cards = (event for event in world.events if isinstance(event, HoldsRole) and event.seat == seat)
        held_by = world.script.turns[question.turn].held_by
        return seat not in question.team.asked and any(card.role in held_by for card in cards)
