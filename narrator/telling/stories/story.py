"""A finished story, with the places where a voice may leave a beat."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from narrator.telling.stories import grammar

# Names go in last, in place of these, so that nothing ever reads one as a template or corrects its grammar.
_STAND_IN = re.compile("\x02(\\d+)\x03")
_SENTENCE_END = re.compile(r"(?<!\.\w)(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)[.!?] ")


class Story(NamedTuple):
    """The numbers are positions in the text, in rising order, and None where it has no such part."""

    text: str
    turn: int | None = None  # the plot's last sentence, if another has set the scene
    verdict: int | None = None  # the plain fact, which runs to the end
    name: int | None = None  # the first player whom the verdict names


def stand_in(seat: int) -> str:
    return f"\x02{seat}\x03"


def finished(plot: str, fact: str, names: Sequence[str], reword: Callable[[str], str] = str) -> Story:
    """Makes a story of two drafts. `reword` is given each before the players' names go in."""

    def named(text: str) -> str:
        return _STAND_IN.sub(lambda found: names[int(found[1]) - 1], text)

    plot, fact = (reword(grammar.sentences(draft)) for draft in (plot, fact))
    before = f"{plot} " if plot and fact else plot
    text = before + fact
    turn = max((found.end() for found in _SENTENCE_END.finditer(plot)), default=None)
    first_named = _STAND_IN.search(text, len(before))
    places = (turn, len(before) if fact else None, first_named.start() if first_named else None)
    return Story(named(text), *(None if place is None else len(named(text[:place])) for place in places))
