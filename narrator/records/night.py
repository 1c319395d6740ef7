"""Answers the night's questions from a round's `night` and `leave`."""

from narrator.errors import suggestion
from narrator.game.events import Finding, HoldsRole
from narrator.game.questions import PASS, Answer, Meeting, NightChoice, NightTarget, NightYesOrNo, TurnCall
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
        is_last = not isinstance(question, NightChoice) or question.part + 1 == question.parts
        entry = self._choices.pop(question.turn, None) if is_last else self._choices.get(question.turn)
        if entry is None or entry.value is False or isinstance(question, Meeting):
            if entry and entry.value is not False and referee.record.script.turns[question.turn].ability.chooses:
                referee.ignore(entry, "there is only a meeting tonight")
            referee.play(question.nothing)
        elif question.team.asked:
            seen = len(referee.world.events)
            referee.play(self._answer(question, entry), entry)
            found = [event for event in referee.world.events[seen:] if isinstance(event, Finding)]
            self.findings += [(entry.round, event.turn, event.answer) for event in found]
        else:
            if not question.team.holders and is_last:
                referee.ignore(entry, "no living player holds that turn")
            elif is_last and referee.record.script.turns[question.turn].ability.findings:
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
        value = self._part(question, entry) if isinstance(question, NightChoice) and question.parts > 1 else entry.value
        if isinstance(question, NightTarget):
            return PASS if value is False else referee.seat(value, entry)
        flag = as_flag(value)
        if isinstance(question, NightYesOrNo):
            if flag is None:
                referee.refuse(entry, "this turn is answered with true or false.")
            return int(flag)
        if flag is not None:
            return question.team.asked if flag else ()
        named = [referee.seat(name, entry) for name in listed(entry.value)]
        return tuple(seat for seat in named if not self._can_no_longer_choose(seat, question))

    def _part(self, question: NightChoice, entry: Entry) -> object:
        """A turn with several choices is written as a table, if they have names, or else as a list."""
        referee = self._referee
        names = referee.record.script.turns[question.turn].ability.choice_names
        if not names:
            if not isinstance(entry.value, list) or len(entry.value) != question.parts:
                referee.refuse(entry, f'this turn takes a list of {question.parts}, like ["Ann", "Bob"].')
            return entry.value[question.part]
        if not isinstance(entry.value, dict):
            referee.refuse(entry, f'this turn takes a table, like {{ {names[0]} = true, {names[-1]} = "Ann" }}.')
        table = Section(entry.value, f"{referee.record.source}, {entry}")
        values = [table.raw(name, False) for name in names]
        table.finish()
        return values[question.part]

    def _can_no_longer_choose(self, seat: int, question: TurnCall) -> bool:
        """A holder who is dead, has been told of a block, or has already taken the step."""
        world = self._referee.world
        cards = (event for event in world.events if isinstance(event, HoldsRole) and event.seat == seat)
        held_by = world.script.turns[question.turn].held_by
        return seat not in question.team.asked and any(card.role in held_by for card in cards)
