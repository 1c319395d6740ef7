"""On dying, starts a countdown at whose end the town starves."""

from dataclasses import dataclass

from narrator.game.events import TABLE, FamineBegins, FamineEnds, FoodLeft, Starved
from narrator.game.questions import Asking
from narrator.game.roles.ability import Trait
from narrator.game.world import Death, Memory, World


@dataclass(frozen=True)
class Famine(Trait):
    name = "famine"
    worth = -0.5
    threat = 3

    nights: int = 3

    @property
    def count(self) -> int:
        return self.nights

    def on_death(self, world: World, death: Death) -> Asking[None]:
        if not (hunger := world.memory(Hunger)).last_round:
            hunger.last_round = world.round + self.nights
            world.reveal(death.seat)
            world.tell(FamineBegins(TABLE, self.nights))
        yield from ()


class Hunger(Memory):
    last_round = 0
    broken = False  # it has ended, and the table has yet to be told

    def at_reckoning(self, world: World) -> None:
        """It ends with the Mafia. While the table cannot tell that, the count goes on, or its stopping would."""
        if self.last_round and world.edition >= 3 and not world.side("mafia"):
            self.broken = True
            if not any(world.known.most_alive(role.id) for role in world.script.roles.values() if role.side == "mafia"):
                self._tell_of_its_end(world)

    def in_the_morning(self, world: World) -> None:
        if self.last_round > world.round:
            world.tell(FoodLeft(TABLE, self.last_round - world.round))
        elif self.broken:
            self._tell_of_its_end(world)
        elif self.last_round == world.round:
            world.tell(Starved(TABLE))
            world.result = "mafia"

    def _tell_of_its_end(self, world: World) -> None:
        self.last_round, self.broken = 0, False
        world.tell(FamineEnds(TABLE))
