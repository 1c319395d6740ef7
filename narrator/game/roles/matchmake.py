"""Makes two players lovers on the first night. They then meet, and neither outlives the other."""

from dataclasses import dataclass
from typing import ClassVar

from narrator.game.roles.ability import NightAbility
from narrator.game.script import Turn
from narrator.game.world import Deed, World


@dataclass(frozen=True)
class Matchmake(NightAbility):
    name = "matchmake"
    choices = ("player", "player")

    def is_held(self, world: World) -> bool:
        return world.round == 1

    def offered(self, world: World) -> tuple[int, ...]:
        return world.living

    def act(self, world: World, deed: Deed) -> None:
        if deed.second_target:
            first, second = sorted((deed.target, deed.second_target))
            world.couples.append((first, second))


@dataclass(frozen=True)
class LoversMeet(NightAbility):
    """Its turn is held by the matchmaker's role, so that it is called when that card is in the deck."""

    name = "lovers-meet"
    choices = ()
    notices: ClassVar = {"in-love": 2}
    wakes_the_chosen = True

    def is_held(self, world: World) -> bool:
        return world.round == 1

    def wakes(self, world: World, turn: Turn) -> tuple[int, ...]:
        deeds = (deed for deed in world.night.deeds if isinstance(deed.turn.ability, Matchmake))
        chosen = [{deed.target, deed.second_target} for deed in deeds if deed.turn.held_by == turn.held_by]
        return next((couple for couple in world.couples if set(couple) in chosen), ())

    def notice(self, world: World, turn: Turn, holders: tuple[int, ...]) -> tuple[str, tuple[int, ...]]:
        return "in-love", holders


def grieve(world: World, dead: int) -> None:
    for couple in world.couples:
        # A bond claims one life only, so that a lover who comes back from the dead stays.
        if dead in couple and not world.mourned.issuperset(couple):
            world.mourned.update(couple)
            world.kill(couple, "lovers", by=dead)
