"""Knows a line by its key, so that a trial outlives a change of wording."""

import re

from narrator.language import SLOT
from tests.support.wording import stock_lines


def pattern(key, **slots):
    """Fits any wording of the line, and of its forms such as KEY-short. A slot that is not given may hold anything."""
    wordings = [each for name, lines in stock_lines().items() if f"{name}-".startswith(f"{key}-") for each in lines]
    assert wordings, f"English has no line {key}"
    return re.compile("|".join(_pattern(wording, slots) for wording in wordings), re.IGNORECASE)


def _pattern(wording, slots):
    pieces = SLOT.split(wording)
    pieces[::2] = map(re.escape, pieces[::2])
    pieces[1::2] = (re.escape(str(slots[slot])) if slot in slots else ".+" for slot in pieces[1::2])
    return "".join(pieces)
