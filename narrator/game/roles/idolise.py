"""Picks a model on the first night, and secretly takes another role when the model dies."""

from dataclasses import dataclass

from narrator.game.cards import change_role
from narrator.game.roles.ability import NightAbility
from narrator.game.script import RoleId, Turn
from narrator.game.world import Deed, World


@dataclass(frozen=True)
class Idolise(NightAbility):
    name = "idolise"
    changes_when = "model-dies"

    becomes: RoleId

    @property
    def changes_into(self) -> str:
        return self.becomes

    def is_held(self, world: World) -> bool:
        return world.round == 1

    def offered(self, world: World) -> tuple[int, ...]:
        return world.living

    def barred(self, world: World, turn: Turn, holders: tuple[int, ...]) -> dict[int, str]:
        return dict.fromkeys(holders, "self")

    def act(self, world: World, deed: Deed) -> None:
        world.models |= dict.fromkeys(deed.actors, (deed.target, deed.turn))


def turn_admirers(world: World, dead: int) -> None:
    for seat, (model, turn) in world.models.items():
        if model == dead and seat in world.holders(turn.held_by):
            change_role(world, seat, turn.ability.changes_into, "model-died")
