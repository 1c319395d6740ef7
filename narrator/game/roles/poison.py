"""Kills a player at the end of tomorrow, with no warning."""

from dataclasses import dataclass, field

from narrator.game.roles.ability import Targeting
from narrator.game.world import Deed, Memory, World


@dataclass(frozen=True)
class Poison(Targeting):
    name = "poison"
    purpose = "harm"

    def act(self, world: World, deed: Deed) -> None:
        world.memory(Poisoned).seats.add(deed.target)


@dataclass
class Poisoned(Memory):
    seats: set[int] = field(default_factory=set)

    def at_sunset(self, world: World) -> None:
        world.kill(self.seats - world.night.immune, "poison")
        self.seats.clear()
