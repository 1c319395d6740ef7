"""Which of a seat's choices each of its entries is for."""

from collections.abc import Iterable, Sequence

from narrator.game.questions import NightChoice, NightTarget


class InTurn:
    """A seat's choices come first, and any entries left over are for show."""

    def __init__(self, routines: Iterable[Sequence[NightChoice]]) -> None:
        self.entries = max([1, *map(len, routines)])

    def choice_at(self, choices: Sequence[NightChoice], index: int) -> NightChoice | None:
        return choices[index] if index < len(choices) else None

    def look_of(self, index: int) -> NightChoice | None:
        """A choice whose answers an entry for show must offer too. With none, it offers the living."""
        return None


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
        if not self._looks:
            return None
        answers = _answers(self._looks[index])
        place = sum(_answers(earlier) == answers for earlier in self._looks[:index])
        return super().choice_at([choice for choice in choices if _answers(choice) == answers], place)

    def look_of(self, index: int) -> NightChoice | None:
        return self._looks[index] if self._looks else None


def _answers(choice: NightChoice) -> tuple[int, ...]:
    return choice.offered if isinstance(choice, NightTarget) else ()
