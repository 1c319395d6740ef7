"""Finds words that would be said twice running once the marks are filled in, as in "the station's station poet"."""

import re
from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from narrator.messages import RATINGS, Rating
from narrator.telling.stories.template import Choice, Slot, Template, parse
from narrator.telling.stories.theme import CASE_SLOTS, Entry, Plot, Text, Theme, about, entry_key, parts_of

_FIRST_WORD = re.compile(r"\s*([\w-]+)")
_LAST_WORD = re.compile(r"(?<![\w'-])([\w-]+)(?:'s)?\s*$")
_OWNER = re.compile(r"^'s\b")
_PLAYERS = ("other", "earlier", "executed", "bystander")


class _Drawn(NamedTuple):
    """Which entry a word came from. A story draws each entry once, so not every two words can meet."""

    stock: str
    draw: tuple[str, int]
    entry: int


_Words = dict[str, set[_Drawn | None]]


class _Edges(NamedTuple):
    """The words with which a piece of a template can start and end."""

    first: _Words
    last: _Words
    may_be_empty: bool


def doubled_words(theme: Theme) -> list[str]:
    """The theme must be free of mistakes."""
    loose = theme.openings + theme.introductions + [fact for facts in theme.facts.values() for fact in facts]
    loose += parts_of(theme.trades, theme.haunts, theme.calling_cards, theme.sleuths)
    found = []
    for rating in RATINGS:
        found += _Search(theme, rating).through(loose)
        for plot in (plot for plots in theme.plots.values() for plot in plots if rating in plot.ratings):
            found += _Search(theme, rating, plot).through(plot.texts)
    return list(dict.fromkeys(found))


class _Search:
    def __init__(self, theme: Theme, rating: Rating, plot: Plot | None = None) -> None:
        self._theme = theme
        self._rating = rating
        self._plot = plot
        self._seen: dict[Text, _Edges] = {}
        self._found: list[str] = []

    def through(self, texts: list[Text]) -> list[str]:
        for text in texts:
            self._of_text(text)
        return self._found

    def _of_text(self, text: Text) -> _Edges:
        if text not in self._seen:
            self._seen[text] = self._of_template(parse(text.template), text)
        return self._seen[text]

    def _of_template(self, template: Template, text: Text) -> _Edges:
        so_far = _Edges({}, {}, may_be_empty=True)
        for node in template:
            if isinstance(node, Choice):
                edges = _either(self._of_template(option, text) for option in node.at(self._rating))
            else:
                edges = _of_wording(node) if isinstance(node, str) else _either(self._of_slot(node, text))
            for word in sorted(so_far.last.keys() & edges.first.keys()):
                if any(_can_meet(*pair) for pair in product(so_far.last[word], edges.first[word])):
                    self._found.append(about(text, f'It can say "{word}" twice running. Reword one of the two.'))
            so_far = _Edges(
                _joined([so_far.first, edges.first]) if so_far.may_be_empty else so_far.first,
                _joined([so_far.last, edges.last]) if edges.may_be_empty else edges.last,
                so_far.may_be_empty and edges.may_be_empty,
            )
        return so_far

    def _of_slot(self, slot: Slot, text: Text) -> Iterator[_Edges]:
        words = {**self._theme.words_for(text), **(self._plot.words if self._plot else {})}
        who, stock, path = "", slot.root, slot.path
        if stock in _PLAYERS and stock not in words and path:
            who, stock, path = stock, path[0], path[1:]
        if stock in words and not who:
            entries = words[stock]
        elif stock in ("trade", "haunt", *CASE_SLOTS):
            entries = self._dealt(stock, who)
        else:
            entries = []
            if stock in ("killers", "mafia") and not slot.verb:
                yield _of_wording(self._theme.killers)
            elif path == ("trades",):
                yield _Edges({"the": {None}}, {}, may_be_empty=False)
        for number, entry in enumerate(entries):
            first, last, may_be_empty = self._of_text(entry.get(path[0] if path else "name", entry["name"]))
            drawn = _Drawn(stock, (who, slot.draw), number)
            yield _Edges({word: {drawn} for word in first}, {word: {drawn} for word in last}, may_be_empty)

    def _dealt(self, stock: str, who: str) -> list[Entry]:
        entries = self._theme.stock(stock)
        if stock == "trade" and not who and self._plot and self._plot.trade:
            return [entry for entry in entries if entry_key(entry) == self._plot.trade]
        return entries


def _of_wording(wording: str) -> _Edges:
    wording = _OWNER.sub("", wording.lower())
    first, last = _FIRST_WORD.match(wording), _LAST_WORD.search(wording)
    return _Edges({first[1]: {None}} if first else {}, {last[1]: {None}} if last else {}, not wording.strip())


def _either(options: Iterable[_Edges]) -> _Edges:
    each = list(options)
    firsts, lasts = _joined(one.first for one in each), _joined(one.last for one in each)
    return _Edges(firsts, lasts, any(one.may_be_empty for one in each))


def _joined(several: Iterable[_Words]) -> _Words:
    joined: _Words = {}
    for words in several:
        for word, sources in words.items():
            joined.setdefault(word, set()).update(sources)
    return joined


def _can_meet(one: _Drawn | None, other: _Drawn | None) -> bool:
    if one is None or other is None or one.stock != other.stock:
        return True
    return (one.draw == other.draw) == (one.entry == other.entry)
