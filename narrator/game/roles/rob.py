"""Once, when another player dies, claims their card."""

from dataclasses import dataclass

from narrator.game.cards import take_card
from narrator.game.day_questions import CardClaim
from narrator.game.events import TABLE, FalseClaim, Robbed
from narrator.game.forms import PASS
from narrator.game.questions import Asking, ask_number
from narrator.game.roles.ability import Trait
from narrator.game.world import World


@dataclass(frozen=True)
class Rob(Trait):
    name = "rob"
    takes_cards = True


def robbers(world: World) -> tuple[int, ...]:
    return tuple(seat for seat in world.living if isinstance(world.role(seat).trait, Rob))


def offer_card(world: World, dead: int) -> Asking[bool]:
    """Asks the whole table. Returns whether the card was taken."""
    denied: list[int] = []
    while claimants := tuple(seat for seat in world.living if seat not in denied):
        barred = dict.fromkeys(world.dead, "dead")
        question = CardClaim(dead=dead, offered=claimants, barred=barred)
        claimant = yield from ask_number(question)
        if claimant == PASS:
            break
        if claimant in robbers(world):
            world.tell(Robbed(TABLE, claimant, world.roles[claimant], dead))
            take_card(world, claimant, dead, world.roles[dead])
            return True
        world.tell(FalseClaim(TABLE, claimant))
        denied.append(claimant)
    return False
