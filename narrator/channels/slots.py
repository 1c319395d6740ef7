"""The slot: a small secret through a public speaker.

Every possible answer is read out, numbered, with the true one at a number that only the player knows.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import permutations
from random import Random

from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Countdown, Option, Prompt
from narrator.dialogue.stage import Routine, Stage
from narrator.messages import Text, sentences
from narrator.storage.journal import Note
from narrator.telling.phrasebook import Phrasebook

MOST_ANSWERS = 3


@dataclass(frozen=True)
class Reading:
    """It needs a number of its own: two readings that shared one would give each other away."""

    note: Note
    answers: tuple[str, ...]
    truth: str  # empty if nobody is listening for it
    lots: Random
    slots: Mapping[str, Text] = field(default_factory=dict)  # for the answers' words
    in_full: bool = True

    def text(self, stage: Stage, number: int) -> str:
        """The same however often it is asked for, since an answer that stayed put would be exposed."""
        true_ones = orders(self.answers, self.truth, number)
        return self.note.drawn(
            lambda: stage.render(numbered(stage.words, self.lots.choice(true_ones), self.slots, in_full=self.in_full))
        )


def orders(answers: Sequence[str], truth: str, number: int) -> list[tuple[str, ...]]:
    """The readings that are true for this player. With no truth or no number, all of them."""
    return [order for order in permutations(answers) if not truth or not number or order[number - 1] == truth]


def numbered(
    words: Phrasebook, order: Sequence[str], slots: Mapping[str, Text] | None = None, *, in_full: bool = True
) -> Text:
    """Not being blocked is no news, so that number is left unread."""
    texts = [(n, words(f"slot.{answer}", **slots or {})) for n, answer in enumerate(order, 1) if answer != "free"]
    first, later = ("slot.only-first", "slot.only") if "free" in order else ("slot.first", "slot.answer")
    return sentences(*(words(first if in_full and n == texts[0][0] else later, count=n, text=it) for n, it in texts))


def headed(words: Phrasebook, call: Text, text: Text) -> Text:
    return sentences(words("slot.intro", call=call), text)


def read_out(stage: Stage, readings: Sequence[Text]) -> Routine[None]:
    """Slash repeats the one being read. The menu waits for the last, so that nothing can cut one off."""
    stage.prepare(readings)
    for text in readings:
        stage.say(text)
        while stage.backlog:
            if stage.note((yield None)) == "/" and stage.backlog == 1:
                stage.say(text)


def numbers(count: int) -> dict[int, Option]:
    """With no phrases: a number said aloud would be no secret."""
    return {number: Option(str(number)) for number in range(1, count + 1)}


def keyed_number(
    stage: Stage,
    note: Note,
    line: Text,
    count: int = MOST_ANSWERS,
    *,
    seat: int = 0,
    calls: bool = False,
    clock: Countdown | None = None,
) -> Routine[int]:
    """Has a player key their own number. With a clock it takes exactly that long, and may get 0.

    `calls`: the line calls the seat to the keypad.
    """
    prompt = Prompt(
        "number",
        line,
        numbers(count),
        seat=seat,
        explanation=stage.words("night.number-why"),
        example=stage.words("night.number-example"),
        nudge=sentences(line, stage.words("night.then-enter")),
        hushed=True,
        patient=calls,
    )

    def take(number: int) -> None:
        note.keep(number)  # the latest stands, since that is the one that the player will listen for

    if clock:
        yield from ask(stage, replace(prompt, countdown=clock, take=take))
    elif note.value is None:
        take((yield from ask(stage, prompt)) or 0)
    return int(note.value or 0)
