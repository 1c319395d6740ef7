"""Learns who has visited one player tonight, and is one of them."""

from dataclasses import dataclass

from narrator.game.forms import Players
from narrator.game.roles.ability import Targeting


@dataclass(frozen=True)
class StakeOut(Targeting):
    name = "stake-out"
    findings = Players("callers", "no-callers")

    def finding(self, world, deed):
        return tuple({seat for other in world.night.deeds if other.target == deed.target for seat in other.actors})
