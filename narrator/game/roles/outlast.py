"""No side can win while its holder lives, and the holder wins by being the last one left."""

from dataclasses import dataclass

from narrator.game.roles.ability import Trait


@dataclass(frozen=True)
class Outlast(Trait):
    name = "outlast"
    outlasts_the_sides = True
