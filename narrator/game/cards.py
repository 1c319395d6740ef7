"""Cards changing hands, and who learns of whom when they do."""

from narrator.game.day_questions import DyingChoice
from narrator.game.events import Ally, Company, NewRole, RoleChange, ShownMafia, Teammates, only
from narrator.game.forms import PASS
from narrator.game.questions import Asking, ask_number
from narrator.game.script import Turn
from narrator.game.world import World


def change_role(world: World, seat: int, role: str, why: RoleChange) -> None:
    world.roles[seat] = role
    world.tell(NewRole(only(seat), seat, role, why))
    introduce(world)


def take_card(world: World, taker: int, source: int, role: str) -> None:
    """The dead player keeps their role and side; the taker publicly gives up their own."""
    world.known.spent[world.roles[taker]] += 1
    world.known.taken_again += source in world.known.taken
    world.known.taken.add(source)
    world.wounds[taker] = world.wounds[source]
    change_role(world, taker, role, "took-card")


def introduce(world: World) -> None:
    """Tells players of teammates whom they should know and do not yet."""
    for turn in world.script.turns.values():
        holders = world.holders(turn.held_by)
        if not holders or turn.ability.decides_alone or turn.ability.wakes_the_chosen:
            continue
        presence = turn.ability.mafia_presence
        if presence == "absent":
            _acquaint(world, turn, Teammates, holders, holders)
            continue
        mafia = world.side("mafia")
        _acquaint(world, turn, ShownMafia, holders, mafia)
        if presence == "present":
            _acquaint(world, turn, Ally, mafia, holders)


def _acquaint(world: World, turn: Turn, kind: type[Company], knowers: tuple[int, ...], known: tuple[int, ...]) -> None:
    for seat in knowers:
        others = tuple(other for other in known if other != seat)
        pairs = {(turn.id, seat, other) for other in others}
        # A meeting happens once, so only a shared turn brings news of later arrivals.
        met_already = not turn.ability.chooses and (turn.id, seat, seat) in world.introduced
        if not met_already and not pairs <= world.introduced:
            world.tell(kind(only(seat), others, turn.id))
        world.introduced |= pairs | {(turn.id, seat, seat)}


def last_choice(world: World, seat: int, topic: str, targets: tuple[int, ...]) -> Asking[int]:
    """A dying player's optional choice. While their role is hidden it is the pause that every death gets."""
    others = tuple(other for other in world.roles if other != seat)
    barred = {other: "alive" if other in world.living else "dead" for other in world.roles if other not in targets}
    barred[seat] = "self"
    if seat not in world.known.exposed:
        question = DyingChoice(topic="last-choice", dead=seat, offered=others, barred=barred, role_hidden=True)
        return (yield from ask_number(question))
    if not targets:
        return PASS
    return (yield from ask_number(DyingChoice(topic=topic, dead=seat, offered=targets, barred=barred)))
