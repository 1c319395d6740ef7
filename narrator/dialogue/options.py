"""Builds a prompt's options, each with its label and the ways to say it."""

from collections import Counter
from collections.abc import Iterable, Mapping

from narrator.dialogue.prompt import Option
from narrator.game.forms import PASS, YES
from narrator.language import Language
from narrator.messages import Spelt, Text
from narrator.telling.phrasebook import Phrasebook


def players(words: Phrasebook, seats: Iterable[int], verb: str = "", *, read_back: bool = False) -> dict[int, Option]:
    names = {seat: words.name(seat) for seat in seats}
    return {
        seat: Option(name, words.ways_to_name(seat, verb), name if read_back else "") for seat, name in names.items()
    }


def nobody(words: Phrasebook, label: str = "nobody", *, read_back: bool = False) -> dict[int, Option]:
    return {PASS: Option(words(label), words.ways("say.zero"), words(label) if read_back else "")}


def yes_or_no(words: Phrasebook, *, read_back: Iterable[int] = ()) -> dict[int, Option]:
    return {
        value: Option(words(key), words.ways(f"say.{key}"), words(key) if value in read_back else "")
        for value, key in ((YES, "yes"), (PASS, "no"))
    }


def ready(words: Phrasebook) -> dict[int, Option]:
    return {YES: Option(words("go-on"), words.ways("say.ready")), PASS: Option(words("go-on"))}


def hands(words: Phrasebook, most: int) -> dict[int, Option]:
    options = {}
    for count in range(most + 1):
        label = words("hands", count=count)
        options[count] = Option(
            label, (Spelt(count), *words.ways("say.hands", count=count, number=Spelt(count))), label
        )
    return options


def numbers(values: Iterable[int], words: Phrasebook | None = None, way: str = "") -> dict[int, Option]:
    """`way` is a key under "say" in `words`: "players" adds "seven players"."""
    return {
        value: Option(str(value), (Spelt(value), *(words.ways(f"say.{way}", number=Spelt(value)) if words else ())))
        for value in values
    }


def items(language: Language, labels: Mapping[int, Text]) -> dict[int, Option]:
    """Each may be called by its number, or by its short name if that is its own."""
    titles = {value: language.render(Spelt(label, "called")) for value, label in labels.items()}
    uses = Counter(map(str.casefold, titles.values()))
    return {
        value: Option(labels[value], (Spelt(value), *([title] if title and uses[title.casefold()] == 1 else ())))
        for value, title in titles.items()
    }


def refusals(words: Phrasebook, barred: Mapping[int, str]) -> dict[int, Text]:
    return {seat: words(f"refused.{reason}", name=words.name(seat)) for seat, reason in barred.items()}
