"""Finds the fairest deck for every table, among those that a host would deal.

There are too many decks to play them all. So every batch of games feeds one model of the Mafia's log-odds (a Gaussian
process over the table's size and the cards), and the next batch goes to the deck that the model now likes best.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from narrator.bots.candidates import Deck, candidates, dullness
from narrator.bots.odds import digest, strength
from narrator.bots.simulation import Match, Tally
from narrator.game.deck_advice import FEWEST_ROUNDS, FEWEST_ROUNDS_FROM
from narrator.game.decks.notation import write_deck
from narrator.game.script import Script
from narrator.sections import MAX_TEXT

Vector = NDArray[np.float64]

_BATCHES = 10  # for each table, in each of two sweeps
_FULL_EFFORT_UP_TO = 10  # players
_CURIOSITY = 0.7  # standard deviations of benefit of the doubt
_NEAR_ENOUGH, _MOST_CHECKS = 0.06, 4  # a deck that checks out further from even gives way to the next best
_LONG_ENOUGH = FEWEST_ROUNDS + 0.1  # rounds, with a margin for chance
_QUIRK = 0.2  # how far a deck's log-odds may stray from what its cards suggest

# From the heading up to the next one, or to the comments that lead into it.
_TABLE = re.compile(
    r"""^[ \t]*\[[ \t"']*deck[ \t"']*\.[ \t"']*default[ \t"']*\].*?(?=^(?:[ \t]*(?:#[^\n]*)?\n)*[ \t]*\[|\Z)""",
    re.IGNORECASE | re.MULTILINE | re.DOTALL,
)


def find_decks(
    script: Script, sizes: Sequence[int], games: int, seed: int = 0, progress: Callable[[int], object] = int
) -> Iterator[tuple[Deck, Tally]]:
    """Spends `games` on choosing each deck, then as many fresh ones on checking it. Yields each with its check."""
    model = _Model(script)
    tables = [_Table(script, players) for players in sizes]
    # Small tables are cheap to learn from, and are then looked at again with all that the large ones taught.
    for table in tables + tables[::-1]:
        for _ in range(_BATCHES // 2):
            progress(max(1, games // _BATCHES))
            batch = max(1, table.share_of(games) // _BATCHES)
            if len(table.decks) == 1:
                continue
            deck = table.best(model, _CURIOSITY)
            played = model.tallies.setdefault(deck, Tally())
            match = Match(script, deck, script.options_for(len(deck)), seed=f"search {seed}")
            played.add(match.tally(range(played.games, played.games + batch)))
    _give_every_role_a_table(script, tables, model)
    for table in tables:
        checks: dict[Deck, Tally] = {}
        deck = table.best(model, 0)
        while deck not in checks:
            checks[deck] = Match(script, deck, script.options_for(len(deck)), seed=f"check {seed}").tally(
                range(table.share_of(games))
            )
            model.tallies.setdefault(deck, Tally()).add(checks[deck])
            short = [each for each in checks if _is_too_short(each, checks[each])]
            uneven = abs(checks[deck].chance("mafia") - 0.5) > _NEAR_ENOUGH
            if len(checks) < (2 * _MOST_CHECKS if deck in short else _MOST_CHECKS if uneven else 0):
                deck = table.best(model, 0, ruled_out=short)
        if deck in short:
            deck = max(checks, key=lambda each: checks[each].rounds)
        yield deck, checks[deck]
        progress(games)


def _give_every_role_a_table(script: Script, tables: list["_Table"], model: "_Model") -> None:
    """Each role is kept at the table where it costs least, so that the default decks show the whole game."""
    costs = {table: table.costs(model, 0) for table in tables}
    for role in script.roles:
        if any(all(role in deck for deck in table.decks) for table in tables):
            continue
        losses = {
            table: min(cost[holds]) - min(cost)
            for table, cost in costs.items()
            if any(holds := [role in deck for deck in table.decks])
        }
        if losses:
            table = min(losses, key=losses.__getitem__)
            table.keep_to(script, [deck for deck in table.decks if role in deck])
            costs[table] = table.costs(model, 0)


def _is_too_short(deck: Deck, tally: Tally) -> bool:
    return len(deck) >= FEWEST_ROUNDS_FROM and tally.rounds < _LONG_ENOUGH


class _Table:
    def __init__(self, script: Script, players: int) -> None:
        self.keep_to(script, candidates(script, players))

    def keep_to(self, script: Script, decks: list[Deck]) -> None:
        self.decks = decks
        self.points = _Points(script, self.decks)
        self.dullness = np.array([dullness(script, deck) for deck in self.decks])

    def share_of(self, games: int) -> int:
        """A big table's games are slow, and its neighbours say much about it, so it gets fewer."""
        return max(1, min(games, games * _FULL_EFFORT_UP_TO // len(self.decks[0])))

    def best(self, model: "_Model", curiosity: float, ruled_out: Iterable[Deck] = ()) -> Deck:
        cost = self.costs(model, curiosity)
        cost[[self.decks.index(deck) for deck in ruled_out]] += 10
        return self.decks[int(np.argmin(cost))]

    def costs(self, model: "_Model", curiosity: float) -> Vector:
        log_odds, doubt, rounds = model.predict(self.points)
        lean = np.abs(log_odds) - curiosity * doubt if curiosity else np.hypot(log_odds, doubt)
        unfairness = 1 / (1 + np.exp(-lean)) - 0.5
        # Liveliness may cost a fair deck a few points, but must not push one out of the fair band.
        cost: Vector = unfairness + 3 * np.maximum(unfairness - 0.04, 0) + self.dullness
        if len(self.decks[0]) >= FEWEST_ROUNDS_FROM:
            cost += 3 * np.maximum(_LONG_ENOUGH + 0.05 - rounds, 0)
        return cost


class _Points:
    """Decks as the model sees them."""

    def __init__(self, script: Script, decks: Iterable[Deck]) -> None:
        self.decks = list(decks)
        special = [role for role in script.roles if role not in (script.deck.plain, script.deck.mafia)]
        self.size = np.log([len(deck) for deck in self.decks])
        self.members = np.log([script.members_in(deck) for deck in self.decks])
        self.cards = np.sqrt([[float(deck.count(role)) for role in special] for deck in self.decks])
        self.length = self.size - 1  # a first guess at the log of its rounds
        self.guess = np.array([strength(script, deck) for deck in self.decks]) - 2 * self.size + 2.5

    def likeness(self, other: "_Points") -> Vector:
        """The covariance of each of these decks' log-odds with each of the others'."""
        gap = self.size[:, None] - other.size
        near, same_size = np.exp(-((gap / 0.8) ** 2)), gap == 0
        share = np.outer(self.members - self.size + 1.4, other.members - other.size + 1.4)
        same_members = same_size & (self.members[:, None] == other.members)
        shared_cards = self.cards @ other.cards.T
        likeness: Vector = 1 + near * (1 + share) + shared_cards * (0.08 + 0.08 * near) + 0.06 * same_members
        places = {deck: place for place, deck in enumerate(other.decks)}
        for row, deck in enumerate(self.decks):
            if deck in places:
                likeness[row, places[deck]] += _QUIRK**2
        return likeness

    def own_likeness(self) -> Vector:
        share = (self.members - self.size + 1.4) ** 2
        likeness: Vector = 2 + share + 0.16 * (self.cards**2).sum(axis=1) + 0.06 + _QUIRK**2
        return likeness


class _Model:
    def __init__(self, script: Script) -> None:
        self._script = script
        self.tallies: dict[Deck, Tally] = {}

    def predict(self, points: _Points) -> tuple[Vector, Vector, Vector]:
        """Each deck's log-odds of a Mafia win, their standard deviation, and its length in rounds."""
        if not self.tallies:
            return points.guess, np.sqrt(points.own_likeness()), np.exp(points.length)
        played = _Points(self._script, self.tallies)
        wins = np.array([tally.results["mafia"] + 0.5 for tally in self.tallies.values()])
        losses = np.array([tally.games + 1 for tally in self.tallies.values()]) - wins
        inverse = np.linalg.inv(played.likeness(played) + np.diag(1 / wins + 1 / losses))
        between = points.likeness(played)
        weights = between @ inverse
        variance = points.own_likeness() - (weights * between).sum(axis=1)
        log_odds = points.guess + weights @ (np.log(wins / losses) - played.guess)
        lengths = np.log([tally.rounds for tally in self.tallies.values()])
        return log_odds, np.sqrt(np.maximum(variance, 0)), np.exp(points.length + weights @ (lengths - played.length))


def with_decks(text: str, script: Script, found: Iterable[tuple[Deck, Tally]]) -> str:
    """The text of a script with these decks in it. The rest, and rows that a person wrote, are left as they are."""
    rows = {size: _quoted(write_deck(each.cards)) for size, each in script.deck.stored.items() if not each.figures}
    measured = []
    for deck, tally in sorted(found, key=lambda pair: len(pair[0])):
        measured.append(cards := [card for card in deck if card != script.deck.plain])
        figures = f"mafia_wins = {round(100 * tally.chance('mafia'))}, rounds = {tally.rounds:.1f}"
        rows[len(deck)] = f"{{ {figures}, cards = {_list(write_deck(cards).split(', '))} }}"
    lines = [
        "[deck.default]",
        '# Written by "narrator simulate --find-decks". Spare seats get the plain role. The odds are for bots.',
        f"roles_tried = {_list(list(script.roles))}",
        f'measured_on = "{digest(script, script.options, measured)}"',
        *(f"{size} = {rows[size]}" for size in sorted(rows)),
    ]
    table = "\n".join(lines) + "\n"
    return _TABLE.sub(lambda _: table, text, count=1) if _TABLE.search(text) else f"{text.rstrip()}\n\n{table}"


def _list(entries: list[str]) -> str:
    """One string, or several where one would pass the limit on a script's texts."""
    if len(joined := ", ".join(entries)) <= MAX_TEXT:
        return _quoted(joined)
    return f"[{', '.join(map(_quoted, entries))}]"


def _quoted(words: str) -> str:
    return json.dumps(words, ensure_ascii=False)
