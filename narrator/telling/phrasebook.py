"""Looks up what to say: by key, in a persona's wording, at a rating."""

import re
import tomllib
import zlib
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from narrator.telling.english import listed
from narrator.telling.rating import RATINGS, Rating
from narrator.text import fold

Lines = Mapping[str, tuple[str, ...]]

SLOT = re.compile(r"\{(\w+)\}")
_RATED = re.compile(r"<([^<>]*\|[^<>]*)>")
_COUNTED = {0: "-none", 1: "-one"}


@cache
def stock_lines() -> Lines:
    lines: dict[str, tuple[str, ...]] = {}
    for path in sorted(Path(__file__).with_name("phrases").glob("*.toml")):
        lines |= flatten(tomllib.loads(path.read_text(encoding="utf-8")))
    return lines


def flatten(table: Mapping[str, Any], prefix: str = "") -> dict[str, tuple[Any, ...]]:
    lines: dict[str, tuple[Any, ...]] = {}
    for key, value in table.items():
        if isinstance(value, Mapping):
            lines |= flatten(value, f"{prefix}{key}.")
        else:
            lines[prefix + key] = tuple(value) if isinstance(value, list) else (value,)
    return lines


def at_rating(template: str, rating: Rating) -> str:
    def choose(match: re.Match[str]) -> str:
        options = match[1].split("|")
        return options[RATINGS.index(rating)] if len(options) == len(RATINGS) else options[-(rating == "pg")]

    return _RATED.sub(choose, template)


class Phrasebook:
    def __init__(
        self, rating: Rating = "standard", own_lines: Lines | None = None, seed: int = 0, players: Sequence[str] = ()
    ) -> None:
        self.rating = rating
        self.players = tuple(players)
        self.explained: set[str] = set()
        self._lines = {**stock_lines(), **(own_lines or {})}
        self._own_lines = own_lines or {}
        self._seed = seed
        # Variants go by this public count, not by a random stream that a secret might advance.
        self.turnover = 0

    def __contains__(self, key: str) -> bool:
        return key in self._lines

    def __call__(self, key: str, /, **slots: object) -> str:
        variants = self._variants(key, slots)
        return self._fill(variants[self._variant(key, len(variants))], slots)

    def every(self, key: str, /, **slots: object) -> tuple[str, ...]:
        return tuple(self._fill(variant, slots) for variant in self._variants(key, slots)) if key in self else ()

    def once(self, *keys: str, **slots: object) -> list[str]:
        """Those of these explanations that have not been given yet."""
        fresh = [key for key in keys if key not in self.explained]
        self.explained.update(fresh)
        return [self(key, **slots) for key in fresh]

    def is_the_personas(self, key: str) -> bool:
        return key in self._own_lines

    def prefer(self, prefix: str) -> None:
        """From now on the line "PREFIX.KEY" is said in place of KEY, unless the persona has its own."""
        for key, variants in stock_lines().items():
            if key.startswith(f"{prefix}.") and (usual := key.removeprefix(f"{prefix}.")) not in self._own_lines:
                self._lines[usual] = variants
                for counted in (usual + ending for ending in _COUNTED.values()):
                    if f"{prefix}.{counted}" not in self._lines and counted not in self._own_lines:
                        self._lines.pop(counted, None)

    def name(self, seat: int) -> str:
        """A name that could be taken for an answer, such as Pass, comes with its seat."""
        if not seat:
            return self("nobody")
        name = self.players[seat - 1]
        return self("lookalike", name=name, count=seat) if fold(name) in self._lookalikes else name

    @cached_property
    def _lookalikes(self) -> set[str]:
        return set(map(fold, self.every("lookalikes")))

    def names(self, seats: Iterable[int]) -> str:
        return self.listed([self.name(seat) for seat in seats])

    def listed(self, items: Sequence[str]) -> str:
        return listed(items, self("and"))

    def duration(self, seconds: float) -> str:
        minutes, rest = divmod(round(seconds), 60)
        parts = [self("minutes", count=minutes)] if minutes else []
        return self.listed([*parts, self("seconds", count=rest)] if rest or not minutes else parts)

    def _variant(self, key: str, variants: int) -> int:
        """The first round has the first wording, so the others may say "again". After that each comes in turn."""
        if self.turnover <= 1 or variants == 1:
            return 0
        first = zlib.crc32(f"{self._seed} {key}".encode()) % (variants - 1) + 1
        return (first + self.turnover - 2) % variants

    def _variants(self, key: str, slots: Mapping[str, object]) -> tuple[str, ...]:
        count = slots.get("count")
        counted = key + _COUNTED.get(count, "") if isinstance(count, int) else key
        return self._lines.get(counted) or self._lines[key]

    def _fill(self, template: str, slots: Mapping[str, object]) -> str:
        # One pass, so that a name which looks like a slot stays a name.
        text = SLOT.sub(lambda slot: str(slots[slot[1]]), at_rating(template, self.rating))
        return text[:1].upper() + text[1:] if template.startswith(("{role}", "{call}")) else text
