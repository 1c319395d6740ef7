"""May own up at any time of day, and dies of it."""

from dataclasses import dataclass

from narrator.game.events import TABLE, FalseClaim
from narrator.game.roles.ability import Trait
from narrator.game.world import World


@dataclass(frozen=True)
class Confess(Trait):
    name = "confess"
    owns_up = True


def confess(world: World, seat: int) -> bool:
    """Returns whether the claim was true."""
    if not isinstance(world.role(seat).trait, Confess):
        world.tell(FalseClaim(TABLE, seat))
        return False
    world.kill([seat], "stump")
    world.reveal(seat, aloud=False)
    return True
