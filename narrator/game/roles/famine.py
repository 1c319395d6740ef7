"""On dying, starts a countdown at whose end the town starves."""

from dataclasses import dataclass

from narrator.game.events import TABLE, FamineBegins
from narrator.game.questions import Asking
from narrator.game.roles.ability import Trait
from narrator.game.world import Death, World


@dataclass(frozen=True)
class Famine(Trait):
    name = "famine"

    nights: int = 3

    def on_death(self, world: World, death: Death) -> Asking[None]:
        if not world.famine_round:
            world.famine_round = world.round + self.nights
            world.reveal(death.seat)
            world.tell(FamineBegins(TABLE, self.nights))
        yield from ()
