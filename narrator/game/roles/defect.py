"""Changes to another role for good. Each holder decides alone."""

from dataclasses import dataclass

from narrator.game.cards import change_role
from narrator.game.forms import EachAlone
from narrator.game.roles.ability import NightAbility
from narrator.game.script import RoleId
from narrator.game.world import Deed, World


@dataclass(frozen=True)
class Defect(NightAbility):
    name = "defect"
    upsets_later_turns = True
    worth = -0.5
    choices = (EachAlone,)

    becomes: RoleId

    @property
    def changes_into(self) -> str:
        return self.becomes

    def act(self, world: World, deed: Deed) -> None:
        for seat in deed.actors:
            change_role(world, seat, self.becomes, "joined")
