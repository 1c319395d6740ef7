"""Answers the questions that deaths raise, from a round's `dying`, `rob`, `claims`, `heirs` and `shot`."""

from collections import deque

from narrator.game.day_questions import AfterDeath, CardClaim, DyingChoice, HeirByLot, HeirChoice, Lot, MayorByLot
from narrator.game.forms import PASS
from narrator.game.questions import Question
from narrator.game.roles.rob import robbers
from narrator.records.referee import Entry, Referee, listed
from narrator.sections import Section

_Lists = dict[int, tuple[Entry, deque[object]]]


def raised_by_a_death(question: Question) -> bool:
    return isinstance(question, AfterDeath | Lot) and not isinstance(question, MayorByLot)


class WrittenDeaths:
    def __init__(self, referee: Referee, number: int, table: Section) -> None:
        self._referee, self._number = referee, number
        self._dying = self._lists(table, "dying")
        self._claims = self._lists(table, "claims")
        self._rob = Entry(number, "rob", table.raw("rob", []))
        self._to_rob = [referee.seat(name, self._rob) for name in listed(self._rob.value) if name is not False]
        self._shot = Entry(number, "shot", table.raw("shot", []))
        self._to_shoot = deque(referee.seat(name, self._shot) for name in listed(self._shot.value))
        self._heirs = Entry(number, "heirs", table.raw("heirs", []))
        self._to_inherit = deque(referee.seat(name, self._heirs) for name in listed(self._heirs.value))

    def respond(self, question: Question) -> None:
        if isinstance(question, HeirChoice | HeirByLot):
            self._name_heir()
        elif isinstance(question, Lot):
            self._draw_lot(question)
        elif isinstance(question, CardClaim):
            self._claim(question)
        elif isinstance(question, DyingChoice) and not (
            question.targets and self._use_a_name(self._dying, question.dead)
        ):
            if not question.may_pass:
                self._refuse_silence(question)
            self._referee.play(PASS)

    def finish(self) -> None:
        lists = (*self._dying.values(), *self._claims.values(), (self._rob, self._to_rob), (self._shot, self._to_shoot))
        for entry, left in (*lists, (self._heirs, self._to_inherit)):
            if left:
                self._referee.ignore(entry, "it, or the end of it, never comes into play")

    def _lists(self, table: Section, key: str) -> _Lists:
        referee = self._referee
        whole = Entry(self._number, key, table.raw(key, {}))
        return {
            seat: (Entry(self._number, f"{key}.{referee.name(seat)}", names), deque(listed(names)))
            for seat, names in referee.by_seat(whole.value, whole, '{ Bob = ["Ann"] }').items()
        }

    def _use_a_name(self, lists: _Lists, subject: int) -> bool:
        if subject not in lists or not lists[subject][1]:
            return False
        entry, names = lists[subject]
        if (name := names.popleft()) is False:
            return False
        self._referee.play(self._referee.seat(name, entry), entry)
        return True

    def _claim(self, question: CardClaim) -> None:
        referee = self._referee
        if self._use_a_name(self._claims, question.dead):
            return
        if question.dead in self._to_rob and (living := robbers(referee.world)):
            self._to_rob.remove(question.dead)
            referee.play(living[0], self._rob)
        else:
            referee.play(PASS)

    def _name_heir(self) -> None:
        referee = self._referee
        if not self._to_inherit:
            mayor = referee.name(referee.world.mayor)
            referee.refuse(self._heirs, f'{mayor} was the Mayor, and must have a living heir. Write heirs = ["..."].')
        referee.play(self._to_inherit.popleft(), self._heirs)

    def _draw_lot(self, question: Lot) -> None:
        referee = self._referee
        seat = self._to_shoot.popleft() if self._to_shoot else question.offered[0]
        if seat not in question.offered:
            came = " or ".join(map(referee.name, question.offered))
            referee.refuse(self._shot, f"the shot hits an unblocked Mafia member who came to the house: {came}.")
        referee.play(seat)

    def _refuse_silence(self, question: DyingChoice) -> None:
        referee = self._referee
        name, role = referee.name(question.dead), referee.world.roles[question.dead]
        entry = self._dying[question.dead][0] if question.dead in self._dying else None
        players = (
            f"{question.names_left} {'more ' if entry else ''}living player{'s' if question.names_left > 1 else ''}"
        )
        referee.refuse(
            entry or Entry(self._number, f"dying.{name}", []),
            f'{name} dies as the {role}, and must name {players}. Write them as dying = {{ {name} = ["..."] }}.',
        )
