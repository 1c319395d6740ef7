"""Keeps an evening from hearing anything twice before it has heard the rest."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeVar

_Item = TypeVar("_Item")


def least_told(stock: Mapping[str, _Item], told: set[str]) -> dict[str, _Item]:
    tellings = {key: _tellings(key, told) for key in stock}
    fewest = min(tellings.values())
    return {key: item for key, item in stock.items() if tellings[key] == fewest}


def mark_told(key: str, told: set[str]) -> None:
    told.add(_telling_id(key, _tellings(key, told)))


def take_fresh(kind: str, stock: Sequence[_Item], told: set[str], random: Random) -> _Item:
    fresh = least_told({f"{kind}/{number}": item for number, item in enumerate(stock)}, told)
    mark_told(key := random.choice(list(fresh)), told)
    return fresh[key]


def _tellings(key: str, told: set[str]) -> int:
    times = 0
    while _telling_id(key, times) in told:
        times += 1
    return times


def _telling_id(key: str, times_before: int) -> str:
    """A long evening goes through the stock more than once, so each telling has an id of its own."""
    return f"{key}#{times_before + 1}" if times_before else key
