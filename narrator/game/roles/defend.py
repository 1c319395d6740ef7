"""Keeps a player from tomorrow's vote and poison."""

from dataclasses import dataclass

from narrator.game.roles.ability import Targeting
from narrator.game.world import Deed, World


@dataclass(frozen=True)
class Defend(Targeting):
    name = "defend"
    purpose = "defend"

    def act(self, world: World, deed: Deed) -> None:
        world.night.immune.add(deed.target)
