"""On dying, kills the nearest living player on each side."""

from dataclasses import dataclass

from narrator.game.questions import Asking
from narrator.game.roles.ability import Trait
from narrator.game.world import Death, World


@dataclass(frozen=True)
class Bomb(Trait):
    name = "bomb"
    explosive = True
    threat = -1

    def on_death(self, world: World, death: Death) -> Asking[None]:
        clockwise = sorted(world.living, key=lambda seat: (seat - death.seat) % len(world.roles))
        if clockwise:
            world.reveal(death.seat)
            world.kill((clockwise[0], clockwise[-1]), "bomb", by=death.seat)
        yield from ()
