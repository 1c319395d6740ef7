"""A deck as it is written: "mafia=2, sheriff"."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from narrator.errors import refusal
from narrator.game.seats import MAX_SEATS
from narrator.text import tidy

MAX_LENGTH = 2000

_COUNT_LAST = re.compile(r"(?P<name>.*?)(?: ?[=:*] ?| x ?(?=\d)| (?=\d+$))(?P<count>[^=:*]*)", re.IGNORECASE)
_COUNT_FIRST = re.compile(r"(?P<count>\d+)(?: ?[x*])? (?P<name>.+)", re.IGNORECASE)


def entries(text: str) -> list[str]:
    if len(text) > MAX_LENGTH:
        raise refusal("deck.too-long", count=MAX_LENGTH)
    return [entry for part in re.split(r"[,;\n]", text) if (entry := tidy(part))]


@lru_cache(maxsize=512)  # a script's stored decks repeat the same few entries
def name_and_count(entry: str) -> tuple[str, int | None]:
    """Reads "mafia=2", "mafia x2", "2 mafia" or a bare name, which has no count."""
    match = _COUNT_FIRST.fullmatch(entry) or _COUNT_LAST.fullmatch(entry)
    if not match:
        return entry, None
    name, count = match["name"], match["count"]
    if not (count.isdecimal() and int(count) <= MAX_SEATS):
        raise refusal("deck.bad-count", text=entry[:60], count=MAX_SEATS)
    return name, int(count)


def write_deck(deck: Iterable[str]) -> str:
    return ", ".join(role if count == 1 else f"{role}={count}" for role, count in Counter(deck).items())
