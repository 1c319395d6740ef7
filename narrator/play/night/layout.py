"""Which of a seat's choices each of its entries is for."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count

from narrator.game.questions import NightChoice, NightTarget
from narrator.game.script import Turn


class InTurn:
    """A seat's choices come first, and any entries left over are for show."""

    def __init__(self, routines: Iterable[Sequence[NightChoice]]) -> None:
        self.entries = max([1, *map(len, routines)])

    def choice_at(self, choices: Sequence[NightChoice], index: int) -> NightChoice | None:
        return choices[index] if index < len(choices) else None

    def look_of(self, index: int) -> NightChoice | None:
        """A choice whose answers an entry for show must offer too. With none, it offers the living."""
        return None


class Announced(InTurn):
    """Each choice has one place for all who make it, since only the speaker can say what an entry is for."""

    def __init__(self, routines: Iterable[Sequence[NightChoice]], turns: Mapping[str, Turn]) -> None:
        routines = list(routines)
        self.places: dict[str, int] = {}
        # Shared turns come first, so that a plain member's one choice is his first entry.
        for choice in sorted(chain(*routines), key=lambda choice: -len(turns[choice.turn].held_by)):
            beside = (other for routine in routines if choice in routine for other in routine)
            taken = {self.places.get(other.step) for other in beside}
            self.places.setdefault(choice.step, next(place for place in count() if place not in taken))
        self.entries = max(self.places.values(), default=0) + 1

    def choice_at(self, choices: Sequence[NightChoice], index: int) -> NightChoice | None:
        return next((choice for choice in choices if self.places.get(choice.step) == index), None)


class AllAlike(InTurn):
    """Each entry offers every seat the same answers, or a phone with only Yes and No would stand out."""

    def __init__(self, routines: Iterable[Sequence[NightChoice]]) -> None:
        most: dict[tuple[int, ...], list[NightChoice]] = {}
        for routine in routines:
            for answers in map(_answers, routine):
                alike = [choice for choice in routine if _answers(choice) == answers]
                most[answers] = max(most.get(answers, []), alike, key=len)
        # A yes or no comes first, as the Witch's does.
        self._looks = [choice for answers in sorted(most, key=bool) for choice in most[answers]]
        self.entries = max(len(self._looks), 1)

    def choice_at(self, choices: Sequence[NightChoice], index: int) -> NightChoice | None:
        if index >= len(self._looks):
            return None
        answers = _answers(self._looks[index])
        place = sum(_answers(earlier) == answers for earlier in self._looks[:index])
        return super().choice_at([choice for choice in choices if _answers(choice) == answers], place)

    def look_of(self, index: int) -> NightChoice | None:
        return self._looks[index] if self._looks else None


def _answers(choice: NightChoice) -> tuple[int, ...]:
    return choice.offered if isinstance(choice, NightTarget) else ()
