"""Who wins with whom. A role's side says what its holder does and how they look; this says what they play for."""

from typing import Literal

from narrator.game.roles.matchmake import Lovers
from narrator.game.script import Role, Side
from narrator.game.world import World


def sides(world: World) -> dict[int, Side | Literal["lovers"]]:
    """Of every player, living or dead. An ally's is the Mafia's, and a mixed couple is a side of its own."""
    mixed = {seat for couple in mixed_couples(world) for seat in couple}
    return {seat: "lovers" if seat in mixed else _side(world.role(seat)) for seat in world.roles}


def mixed_couples(world: World) -> list[tuple[int, int]]:
    """Lovers who would not win together otherwise, by the roles that they hold now."""
    return [couple for couple in world.memory(Lovers).couples if not _win_together(*map(world.role, couple))]


def _side(role: Role) -> Side:
    return "mafia" if role.side == "ally" else role.side


def _win_together(one: Role, other: Role) -> bool:
    if _side(one) in ("town", "mafia"):
        return _side(one) == _side(other)
    return one.side == other.side and other.id in (one.id, one.paired_with)
