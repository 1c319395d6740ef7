"""Forbids a player to speak tomorrow."""

from dataclasses import dataclass

from narrator.game.roles.ability import Targeting
from narrator.game.world import Deed, World


@dataclass(frozen=True)
class Silence(Targeting):
    name = "silence"
    purpose = "silence"

    still_votes: bool = False

    def act(self, world: World, deed: Deed) -> None:
        silenced = world.night.silenced
        silenced[deed.target] = self.still_votes and silenced.get(deed.target, True)
