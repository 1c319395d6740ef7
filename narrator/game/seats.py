"""Who sits at the table."""

from collections.abc import Iterable

from narrator.errors import refusal
from narrator.text import fold, tidy

MAX_SEATS = 30
MAX_NAME = 40


def check_names(names: Iterable[str], most: int = MAX_SEATS) -> list[str]:
    """The names, tidied, in seat order. How few may play is the caller's to say. Raises NarratorError."""
    seated: dict[str, str] = {}
    for seat, written in enumerate(names, 1):
        if seat > most:
            raise refusal("seats.too-many", count=most)
        name = tidy(written[: MAX_NAME * 100])
        if not name:
            raise refusal("seats.no-name", count=seat)
        if len(name) > MAX_NAME:
            raise refusal("seats.long-name", text=name[:20], count=MAX_NAME)
        if name.replace(" ", "").isdecimal():
            raise refusal("seats.only-digits", text=name)
        if fold(name) in seated:
            raise refusal("seats.same-name", text=name)
        seated[fold(name)] = name
    return list(seated.values())
