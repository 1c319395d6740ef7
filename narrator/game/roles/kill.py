"""Attacks a player. Attacks land together at dawn, so tonight's victim still takes their turn."""

from dataclasses import dataclass

from narrator.game.roles.ability import Targeting
from narrator.game.world import Deed, World


@dataclass(frozen=True)
class Kill(Targeting):
    name = "kill"
    kills_at_night = strikes = True
    purpose, threat = "harm", 1.5

    def act(self, world: World, deed: Deed) -> None:
        world.night.attacks.append(deed)
