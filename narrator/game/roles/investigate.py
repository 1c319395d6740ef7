"""Learns whether a player is a Mafia member."""

from dataclasses import dataclass
from typing import Literal

from narrator.game.roles.ability import Targeting
from narrator.game.world import Deed, World


@dataclass(frozen=True)
class Investigate(Targeting):
    name = "investigate"
    findings = ("innocent", "mafia")

    among: Literal["living", "dead"] = "living"

    def is_held(self, world: World) -> bool:
        return bool(self.offered(world))

    def offered(self, world: World) -> tuple[int, ...]:
        return world.dead if self.among == "dead" else world.living

    def finding(self, world: World, deed: Deed) -> str:
        return "mafia" if world.role(deed.target).side == "mafia" else "innocent"
