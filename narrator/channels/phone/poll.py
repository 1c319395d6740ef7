"""Something that several phones answer at once."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from narrator.channels.requests import Tapped
from narrator.messages import Text
from narrator.ports.phones import Button

POLLING = "phones"  # the purpose of the prompt that waits for one


@dataclass
class PhoneQuestion:
    """One seat's own part of it."""

    asked: Tapped
    chosen: int | None = None
    leaning: int | None = None  # may be one that is refused, or a neighbour would see it fail to light

    @cached_property
    def buttons(self) -> tuple[Button, ...]:
        refusals = self.asked.refusals
        return tuple(
            Button.answer(value, label, refusals.get(value, "")) for value, label in self.asked.buttons.items()
        )


@dataclass
class Poll:
    stamp: int
    questions: dict[int, PhoneQuestion]
    keep: Callable[[int, int], object]  # notes an answer before the phone sees it taken
    news: Callable[[int, Mapping[int, int]], tuple[Text, ...]]  # for a seat, given the leanings
    entries_elsewhere: Callable[[], int] = int  # made so far by seats with no phone
    leavers: Callable[[], Sequence[int]] = tuple  # nobody waits for one who has gone home
    headline: Text = ""  # the question, if it is the same for all. Then it is no secret who has answered
    look_first: bool = False  # it asks each to look at their card
    cut_short: bool = False  # the host will not wait for the rest

    @property
    def progress(self) -> tuple[int, int]:
        return len(self.questions) - len(self.missing), len(self.questions)

    @property
    def missing(self) -> list[int]:
        gone = self.leavers()
        return [seat for seat, own in self.questions.items() if own.chosen is None and seat not in gone]

    @property
    def leanings(self) -> dict[int, int]:
        """What is selected, is allowed, and is not yet confirmed."""
        return {
            seat: own.leaning
            for seat in self.missing
            if (own := self.questions[seat]).leaning is not None and own.leaning not in own.asked.refusals
        }

    def is_complete(self) -> bool:
        return self.cut_short or not self.missing

    def answer(self, seat: int, value: int) -> None:
        self.keep(seat, value)
        self.questions[seat].chosen = value

    def take_leanings(self) -> None:
        """When time is up, what is lit stands."""
        for seat, leaning in self.leanings.items():
            self.answer(seat, leaning)
