"""Names a role, a different one each night, and learns whether a living player holds it."""

from dataclasses import dataclass, field

from narrator.game.forms import OneOf, OneRole
from narrator.game.roles.ability import NightAbility
from narrator.game.world import Memory


@dataclass
class Counted(Memory):
    roles: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Census(NightAbility):
    name = "census"
    choices = (OneRole,)
    findings = OneOf("held", "not-held")

    def barred(self, world, choice, holders):
        counted = world.memory(Counted).roles
        return {key: "counted" for key in choice.form.offered if choice.form.role(key) in counted}

    def act(self, world, deed):
        world.memory(Counted).roles.add(deed.role)

    def finding(self, world, deed):
        return "held" if world.holders([deed.role]) else "not-held"
