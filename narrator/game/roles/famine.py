"""On dying, starts a countdown at whose end the town starves."""

from dataclasses import dataclass

from narrator.game.events import TABLE, FamineBegins, FamineEnds, FoodLeft, Starved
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


def end_with_the_mafia(world: World) -> None:
    """While the table cannot tell that the Mafia is gone the count goes on, since its stopping would tell them."""
    if world.famine_round and world.edition >= 3 and not world.side("mafia"):
        world.famine_broken = True
        if not any(world.known.most_alive(role.id) for role in world.script.roles.values() if role.side == "mafia"):
            _tell_of_its_end(world)


def count_down(world: World) -> None:
    if world.famine_round > world.round:
        world.tell(FoodLeft(TABLE, world.famine_round - world.round))
    elif world.famine_broken:
        _tell_of_its_end(world)
    elif world.famine_round == world.round:
        world.tell(Starved(TABLE))
        world.result = "mafia"


def _tell_of_its_end(world: World) -> None:
    world.famine_round, world.famine_broken = 0, False
    world.tell(FamineEnds(TABLE))
