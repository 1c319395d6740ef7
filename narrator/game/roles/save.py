"""Saves a player from some of tonight's attacks."""

from dataclasses import dataclass
from typing import Literal

from narrator.game.events import TABLE, Escaped, Saved
from narrator.game.roles.ability import Oddities, Targeting
from narrator.game.script import Script, Turn, TurnId
from narrator.game.world import Deed, World


@dataclass(frozen=True)
class Save(Targeting):
    name = "save"
    worth = 0.4
    purpose, threat = "protect", 1.5

    stops: tuple[TurnId, ...] = ()
    announced: Literal["never", "if-needed", "always"] = "never"
    fails_if_killed: bool = False

    @property
    def names_the_saved(self) -> bool:
        return self.announced == "always"

    def shields(self, world: World, deed: Deed, attack: Deed, dying: set[int]) -> bool:
        if self.fails_if_killed and deed.target not in deed.actors and dying.issuperset(deed.actors):
            return False
        return attack.turn.id in self.stops

    def announce(self, world: World, deed: Deed, foiled: list[Deed], dying: set[int]) -> None:
        if deed.target not in world.living:
            return
        if self.names_the_saved:
            world.tell(Saved(TABLE, deed.target))
        elif self.announced == "if-needed" and deed.target not in dying:
            needed = any(attack.target == deed.target and attack.turn.id in self.stops for attack in foiled)
            if needed:
                world.tell(Escaped(TABLE, deed.target))

    def oddities(self, script: Script, turn: Turn) -> Oddities:
        yield from super().oddities(script, turn)
        if not self.stops:
            yield "", 'this save stops nothing. Add the attacks that it stops, like stops = ["mafia"].'
