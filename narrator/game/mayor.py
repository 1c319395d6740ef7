"""The Mayor, who is elected on the first day on top of any role, and who passes the office on."""

from narrator.game.day_questions import Election, HeirByLot, HeirChoice, MayorByLot
from narrator.game.days.day import day_of, leaders
from narrator.game.events import TABLE, Died, ElectionTied, MayorElected, MayorSucceeds, NoMayor
from narrator.game.questions import Asking, ask_number
from narrator.game.world import World


def elect(world: World) -> Asking[None]:
    if not world.options.mayor or world.election_held or world.round > 1:
        return
    hands = yield from day_of(world.script).count_hands(world, Election(), world.living)
    world.election_held = True
    if not any(hands.values()):
        world.tell(NoMayor(TABLE))
        return
    world.mayor, *tied = ahead = leaders(hands)
    if tied:
        world.tell(ElectionTied(TABLE, ahead))
        world.mayor = yield from ask_number(MayorByLot(topic="mayor", offered=ahead))
    world.tell(MayorElected(TABLE, world.mayor))


def find_heir(world: World) -> Asking[None]:
    """A Mayor who has left the table is not there to ask, so their heir is drawn by lot."""
    mayor = world.mayor
    if not mayor or mayor in world.living:
        return
    left = any(isinstance(it, Died) and it.cause == "left" and mayor in it.seats for it in world.public_events)
    barred = dict.fromkeys(world.dead, "dead")
    world.mayor = yield from ask_number(
        HeirByLot(topic="heir", offered=world.living, barred=barred)
        if left
        else HeirChoice(dead=mayor, offered=world.living, barred=barred)
    )
    world.tell(MayorSucceeds(TABLE, world.mayor))
