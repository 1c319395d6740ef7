"""Learns one player's role."""

from dataclasses import dataclass

from narrator.game.forms import ARole
from narrator.game.roles.ability import Targeting


@dataclass(frozen=True)
class Unmask(Targeting):
    name = "unmask"
    purpose = "learn"
    findings = ARole("unmasked")
    finds_by_role = True

    def finding(self, world, deed):
        return world.roles[deed.target]
