"""Builds a prompt's options, each with its label and the ways to say it."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from narrator.dialogue.prompt import Option
from narrator.game.questions import PASS, YES
from narrator.telling.numbers import in_words
from narrator.telling.phrasebook import Phrasebook


def sayable(name: str) -> str:
    return re.sub(r"\d{1,2}", lambda digits: f" {in_words(int(digits[0]))} ", name).replace("  ", " ").strip()


def players(words: Phrasebook, seats: Iterable[int], verb: str = "", *, read_back: bool = False) -> dict[int, Option]:
    """`verb` is a key under "say" in the phrase book: "accuse" adds "I accuse Priya"."""
    options = {}
    for seat in seats:
        name, number = words.name(seat), in_words(seat)
        phrases = (sayable(name), number, *words.every("say.seat", number=number))
        with_verb = (
            phrase for said in (sayable(name), f"seat {number}") for phrase in words.every(f"say.{verb}", name=said)
        )
        options[seat] = Option(name, (*phrases, *with_verb), name if read_back else "")
    return options


def nobody(words: Phrasebook, label: str = "nobody", *, read_back: bool = False) -> dict[int, Option]:
    return {PASS: Option(words(label), words.every("say.zero"), words(label) if read_back else "")}


def yes_or_no(words: Phrasebook, *, read_back: Iterable[int] = ()) -> dict[int, Option]:
    return {
        value: Option(words(key), words.every(f"say.{key}"), words(key) if value in read_back else "")
        for value, key in ((YES, "yes"), (PASS, "no"))
    }


def ready(words: Phrasebook) -> dict[int, Option]:
    return {YES: Option(words("go-on"), words.every("say.ready")), PASS: Option(words("go-on"))}


def hands(words: Phrasebook, most: int) -> dict[int, Option]:
    options = {}
    for count in range(most + 1):
        label = words("hands", count=count)
        options[count] = Option(
            label, (in_words(count), *words.every("say.hands", count=count, number=in_words(count))), label
        )
    return options


def numbers(values: Iterable[int], words: Phrasebook | None = None, way: str = "") -> dict[int, Option]:
    """`way` is a key under "say" in `words`: "players" adds "seven players"."""
    return {
        value: Option(
            str(value), (in_words(value), *(words.every(f"say.{way}", number=in_words(value)) if words else ()))
        )
        for value in values
    }


def items(labels: Mapping[int, str]) -> dict[int, Option]:
    """Each may be called by its number, or by its label's first words if those are its own."""
    titles = {value: sayable(re.split(r"[.:,;(]", label)[0]) for value, label in labels.items()}
    uses = Counter(map(str.casefold, titles.values()))
    return {
        value: Option(labels[value], (in_words(value), *([title] if title and uses[title.casefold()] == 1 else ())))
        for value, title in titles.items()
    }


def refusals(words: Phrasebook, barred: Mapping[int, str]) -> dict[int, str]:
    return {seat: words(f"refused.{reason}", name=words.name(seat)) for seat, reason in barred.items()}
