"""Which of a seat's choices each of its entries is for."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count

from narrator.game.questions import NightChoice
from narrator.game.script import Turn

_Answers = tuple[bool, tuple[int, ...], tuple[str, ...]]


class InTurn:
    """A seat's choices come first, and any entries left over are for show."""

    places: Mapping[str, int] = {}  # by step, where the speaker must say them

    def __init__(self, routines: Iterable[Sequence[NightChoice]], turns: Mapping[str, Turn]) -> None:
        self.entries = max([1, *map(len, routines)])

    def choice_at(self, choices: Sequence[NightChoice], index: int) -> NightChoice | None:
        return choices[index] if index < len(choices) else None

    def look_of(self, index: int) -> NightChoice | None:
        """A choice whose answers an entry for show must offer too. With none, it offers the living."""
        return None


class OpeningWithAPart(InTurn):
    """Where the second entry is made first, it takes the first of a turn's two choices."""

    def choice_at(self, choices: Sequence[NightChoice], index: int) -> NightChoice | None:
        one_turn = len({choice.turn for choice in choices}) == 1
        return super().choice_at(choices[::-1] if one_turn else choices, index)


class Announced(InTurn):
    """Each choice has one place for all who make it, since only the speaker can say what an entry is for."""

    def __init__(self, routines: Iterable[Sequence[NightChoice]], turns: Mapping[str, Turn]) -> None:
        routines = list(routines)
        places: dict[str, int] = {}
        self.places = places
        # Shared turns come first, so that a plain member's one choice is his first entry.
        for choice in sorted(chain(*routines), key=lambda choice: -len(turns[choice.turn].held_by)):
            beside = (other for routine in routines if choice in routine for other in routine)
            taken = {self.places.get(other.step) for other in beside}
            places.setdefault(choice.step, next(place for place in count() if place not in taken))
        self.entries = max(self.places.values(), default=0) + 1

    def choice_at(self, choices: Sequence[NightChoice], index: int) -> NightChoice | None:
        return next((choice for choice in choices if self.places.get(choice.step) == index), None)


class AllAlike(InTurn):
    """Each entry offers every seat the same answers, or a phone with only Yes and No would stand out."""

    def __init__(self, routines: Iterable[Sequence[NightChoice]], turns: Mapping[str, Turn]) -> None:
        most: dict[_Answers, list[NightChoice]] = {}
        for routine in routines:
            for answers in map(_answers, routine):
                alike = [choice for choice in routine if _answers(choice) == answers]
                most[answers] = max(most.get(answers, []), alike, key=len)
        # A yes or no comes first, as the Witch's does.
        self._looks = [choice for answers in sorted(most, key=lambda answers: answers[0]) for choice in most[answers]]
        self.entries = max(len(self._looks), 1)

    def choice_at(self, choices: Sequence[NightChoice], index: int) -> NightChoice | None:
        if index >= len(self._looks):
            return None
        answers = _answers(self._looks[index])
        place = sum(_answers(earlier) == answers for earlier in self._looks[:index])
        return super().choice_at([choice for choice in choices if _answers(choice) == answers], place)

    def look_of(self, index: int) -> NightChoice | None:
        return self._looks[index] if self._looks else None


def _answers(choice: NightChoice) -> _Answers:
    form = choice.form
    return form.picks_one, form.offered, tuple(map(form.role, form.offered))
