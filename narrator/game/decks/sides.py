"""How a deck's sides stand before a card has been played."""

from collections.abc import Sequence

from narrator.game.ending import judge
from narrator.game.options import Options
from narrator.game.script import Script
from narrator.game.world import World


def is_turncoat(script: Script, role: str) -> bool:
    """Whether its holder starts outside the Mafia, and may join it."""
    changes = filter(None, (turn.ability.changes_into for turn in script.turns_of(role)))
    return script.roles[role].side != "mafia" and any(script.roles[new].side == "mafia" for new in changes)


def threats(script: Script, deck: Sequence[str]) -> int:
    return sum(script.roles[card].side == "mafia" or is_turncoat(script, card) for card in deck)


def already_won(script: Script, deck: Sequence[str], options: Options | None = None) -> bool:
    """Whether the Mafia wins before any vote is held, unless its first kill is stopped."""
    world = World(script, deck, options or script.options)
    victims = world.side("town") or [seat for seat in world.living if seat not in world.side("mafia")]
    if world.options.first_kill and victims:
        world.remove([min(victims, key=lambda seat: world.roles[seat] != script.deck.plain)], "night")
    members = len(world.side("mafia"))
    # More than half the table cannot be outvoted, whatever the script's ending.
    return judge(world) == "mafia" or 2 * members > len(world.living)
