"""Guesses the one swap that brings a deck nearest to even, with no games played."""

import math
from collections.abc import Sequence

from narrator.bots.sense import abilities_of
from narrator.game.decks.limits import fault_in
from narrator.game.script import Script

# Roughly what each adds to the log-odds of a Mafia win, in place of a plain card.
_SIDE = {"ally": 0.6, "loner": -0.4}
_DOUBLING_THE_MAFIA = 1.8


def suggest_swap(script: Script, deck: Sequence[str], mafia_chance: float) -> tuple[str, str] | None:
    chance = min(max(mafia_chance, 0.02), 0.98)
    lean = math.log(chance / (1 - chance)) - strength(script, deck)
    plain = script.deck.plain
    best, least = None, abs(lean + strength(script, deck))
    for out in sorted(set(deck), key=lambda role: (role != plain, role != script.deck.mafia, role)):
        rest = list(deck)
        rest.remove(out)
        for added in sorted(script.roles, key=lambda role: role != plain):
            swapped = [*rest, added]
            if fault_in(script.roles, script.deck, swapped, len(deck)):
                continue
            # Hosts would rather keep the roles that they chose, the game's staples above all.
            reluctance = 0.3 * (out in script.deck.staples(len(deck))) + 0.1 * (plain not in (out, added))
            if (distance := abs(lean + strength(script, swapped)) + reluctance) < least - 1e-9:
                best, least = (out, added), distance
    return best


def strength(script: Script, deck: Sequence[str]) -> float:
    """The Mafia's log-odds, give or take a constant for the script and the size of the table."""
    members = sum(script.roles[card].side == "mafia" for card in deck)
    total = _DOUBLING_THE_MAFIA * math.log2(members)
    for card in dict.fromkeys(deck):
        side = script.roles[card].side
        if side == "town":
            total -= sum(ability.worth for ability in abilities_of(script, card)) * deck.count(card) ** 0.5
        total += _SIDE.get(side, 0)
    return total
