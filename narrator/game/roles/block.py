"""Stops a player's later turns tonight."""

from dataclasses import dataclass

from narrator.game.roles.ability import Oddities, Targeting
from narrator.game.script import RoleId, Script, Turn, TurnId
from narrator.game.world import Deed, World


@dataclass(frozen=True)
class Block(Targeting):
    name = "block"
    upsets_later_turns = True
    worth = 0.4
    purpose, threat = "hinder", 2

    told: bool = False  # the blocked player hears of it, and makes no choice
    stops: tuple[TurnId, ...] = ()  # attacks that the guest is safe from
    dies_with: tuple[RoleId, ...] = ()  # guests who die too, if one of those attacks kills the host

    @property
    def tells_of_blocks(self) -> bool:
        return self.told

    @property
    def risks_its_target(self) -> bool:
        return bool(self.dies_with)

    def act(self, world: World, deed: Deed) -> None:
        blocked = world.night.blocked
        blocked[deed.target] = self.told or blocked.get(deed.target, False)

    def shields(self, world: World, deed: Deed, attack: Deed, dying: set[int]) -> bool:
        return attack.turn.id in self.stops

    def also_dies(self, world: World, deed: Deed, landed: list[Deed]) -> bool:
        return world.roles[deed.target] in self.dies_with and any(
            attack.target in deed.actors and attack.turn.id in self.stops for attack in landed
        )

    def oddities(self, script: Script, turn: Turn) -> Oddities:
        yield from super().oddities(script, turn)
        if self.dies_with and not self.stops:
            yield "dies_with", 'this applies only to the attacks in "stops", and there are none. Add one.'
        if not self.stops and not any(other.ability.chooses for other in script.turns_after(turn)):
            yield "", 'a block stops only later turns, and none follows. Move it earlier in "night".'
