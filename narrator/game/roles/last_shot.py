"""On dying, must shoot one living player."""

from dataclasses import dataclass

from narrator.game.day_questions import DyingChoice
from narrator.game.questions import Asking, ask_number
from narrator.game.roles.ability import Trait
from narrator.game.world import Death, World


@dataclass(frozen=True)
class LastShot(Trait):
    name = "last-shot"
    worth = 0.2
    threat = -2

    def on_death(self, world: World, death: Death) -> Asking[None]:
        if world.living:
            world.reveal(death.seat)
            barred = dict.fromkeys(world.dead, "dead")
            question = DyingChoice(
                topic="last-shot", dead=death.seat, offered=world.living, may_pass=False, barred=barred
            )
            world.kill([(yield from ask_number(question))], "last-shot", by=death.seat)
