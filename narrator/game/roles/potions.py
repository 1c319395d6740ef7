"""Is told the Mafia's victim, and has one heal and one poison for the whole game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from narrator.game.questions import PASS, Answer
from narrator.game.roles.ability import NightAbility
from narrator.game.script import Turn
from narrator.game.world import Deed, World


@dataclass(frozen=True)
class Potions(NightAbility):
    name = "potions"
    choices = ("yes-no", "player")
    choice_names = ("heal", "poison")
    notices: ClassVar = {"victim": 1, "victim-no-heal": 1, "no-victim": 0}
    may_answer_unseeing = True
    unstoppable = True

    @property
    def kills_at_night(self) -> bool:
        return True

    def offered(self, world: World) -> tuple[int, ...]:
        return world.living

    def barred(self, world: World, turn: Turn, holders: tuple[int, ...]) -> dict[int, str]:
        return dict.fromkeys(world.roles, "no-shots") if world.choices.get(turn.id) else {}

    def why_not_yes(self, world: World, turn: Turn) -> str:
        return "no-shots" if turn.id in world.healed else ""

    def notice(self, world: World, turn: Turn, holders: tuple[int, ...]) -> tuple[str, tuple[int, ...]]:
        if not (victim := _victim(world)):
            return "no-victim", ()
        return "victim-no-heal" if turn.id in world.healed else "victim", (victim,)

    def spend(self, world: World, turn: Turn, answers: Sequence[Answer]) -> None:
        if answers[0] and (victim := _victim(world)):
            world.healed.add(turn.id)
            world.night.healed[turn.id] = victim

    def act(self, world: World, deed: Deed) -> None:
        if deed.target:
            world.night.attacks.append(deed)

    def guards(self, world: World, deed: Deed) -> int:
        return world.night.healed.get(deed.turn.id, PASS)

    def shields(self, world: World, deed: Deed, attack: Deed, dying: set[int]) -> bool:
        return world.script.is_mafia_kill(attack.turn)


def _victim(world: World) -> int:
    attacks = (attack for attack in world.night.attacks if world.script.is_mafia_kill(attack.turn))
    return next((attack.target for attack in attacks if attack.target in world.living), PASS)
