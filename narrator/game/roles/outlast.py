"""No side can win while its holder lives, and the holder wins by being the last one left."""

from dataclasses import dataclass

from narrator.game.roles.ability import Oddities, Trait
from narrator.game.script import Role


@dataclass(frozen=True)
class Outlast(Trait):
    name = "outlast"
    outlasts_the_sides = True

    def oddities(self, role: Role) -> Oddities:
        if role.side != "loner":
            yield "side", 'ability = "outlast" is for a role that plays alone. Write side = "loner".'
