"""Shoots whoever came to the holder's house tonight, without learning who."""

from dataclasses import dataclass
from typing import ClassVar

from narrator.game.day_questions import Lot
from narrator.game.forms import YesNo
from narrator.game.questions import Asking, ask_number
from narrator.game.roles.ability import NightAbility
from narrator.game.script import Turn
from narrator.game.world import Deed, World


@dataclass(frozen=True)
class Ambush(NightAbility):
    name = "ambush"
    kills_at_night = True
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


def _visits(world: World, hosts: tuple[int, ...]) -> list[Deed]:
    return [
        deed
        for deed in world.night.deeds
        if any(seat in hosts and seat not in deed.actors for seat in (deed.target, deed.second_target))
    ]
