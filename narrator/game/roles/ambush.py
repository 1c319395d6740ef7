"""Shoots whoever came to the holder's house tonight, without learning who."""

from dataclasses import dataclass
from typing import ClassVar

from narrator.game.day_questions import Lot
from narrator.game.forms import YesNo
from narrator.game.questions import Asking, ask_number
from narrator.game.roles.ability import NightAbility, Oddities, Targeting
from narrator.game.script import Script, Turn
from narrator.game.world import Deed, World


@dataclass(frozen=True)
class Ambush(NightAbility):
    name = "ambush"
    kills_at_night = sees_visitors = True
    threat = -2
    choices = (YesNo,)
    notices: ClassVar = {"visitors": 0, "no-visitors": 0}
    may_answer_unseeing = True

    def notice(self, world: World, turn: Turn, holders: tuple[int, ...]) -> tuple[str, tuple[int, ...]]:
        return "visitors" if _visits(world, holders) else "no-visitors", ()

    def at_dawn(self, world: World, deed: Deed) -> Asking[None]:
        for visit in _visits(world, deed.actors):
            shot = tuple(seat for seat in visit.actors if seat in world.living)
            if visit.turn.whole_mafia and shot:
                shot = ((yield from ask_number(Lot(topic="shot", offered=shot))),)
            world.night.attacks.extend(Deed(deed.turn, deed.actors, seat) for seat in shot)

    def oddities(self, script: Script, turn: Turn) -> Oddities:
        if late := [other.id for other in script.turns_after(turn) if isinstance(other.ability, Targeting)]:
            yield "", f'its holder is told of visitors before "{late[0]}" has chosen. Move it to the end of "night".'


def _visits(world: World, hosts: tuple[int, ...]) -> list[Deed]:
    return [
        deed
        for deed in world.night.deeds
        if any(seat in hosts and seat not in deed.actors for seat in (deed.target, deed.second_target))
    ]
