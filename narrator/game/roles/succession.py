"""On dying or leaving, passes the role to an heir."""

from dataclasses import dataclass, field

from narrator.game.cards import change_role
from narrator.game.options import Options
from narrator.game.roles.ability import Oddities, Trait
from narrator.game.script import Role, RoleId
from narrator.game.world import Memory, World


@dataclass
class Promotions(Memory):
    untold: dict[int, str] = field(default_factory=dict)  # seat -> the role that it held


@dataclass(frozen=True)
class Succession(Trait):
    name = "succession"
    option = "full_succession"

    line: tuple[RoleId, ...]
    full_line: tuple[RoleId, ...] = ()  # those who come next under the option

    def heirs(self, options: Options) -> tuple[str, ...]:
        return self.line + self.full_line if options.full_succession else self.line

    def on_leaving(self, world: World, seat: int) -> None:
        for role in self.heirs(world.options):
            if candidates := world.holders([role]):
                world.memory(Promotions).untold[candidates[0]] = role
                change_role(world, candidates[0], world.roles[seat], "promoted")
                return

    def oddities(self, role: Role) -> Oddities:
        if not self.line:
            yield "line", "nobody is next in line. Name a role."
