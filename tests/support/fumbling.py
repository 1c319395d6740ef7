"""Every kind of table, and a player who keys whatever the open prompt would take."""

from random import Random

from narrator.channels.pack import cards_for
from narrator.ports.phones import Tap
from tests.support.phones import PhoneGame
from tests.support.tables import GameRoom, make_plan

# The night, the keypad's channel, and the seats with no phone (None at a table with no phones).
TABLES = {
    "screen-called": ("called", "screen", None),
    "screen-lap": ("lap", "screen", None),
    "earphone-called": ("called", "earphone", None),
    "earphone-lap": ("lap", "earphone", None),
    "cards-called": ("called", "cards", None),
    "cards-lap": ("lap", "cards", None),
    "phones": ("called", "cards", ()),
    "phones-and-earphone": ("called", "earphone", (2,)),
}
ALL_TABLES = TABLES | {"phones-together": ("together", "screen", (3,))}


def plan_at(table, script, roles, **more):
    night, secrets, without = ALL_TABLES[table]
    return make_plan(script, roles, secrets=secrets, night=night, phones=without is not None, **more)


def room_at(table, journal, *, resumed=False):
    without = ALL_TABLES[table][2]
    if without is None:
        return GameRoom(journal, resumed=resumed)
    return PhoneGame(journal, without=without, resumed=resumed)


def open_taps(room):
    """Every tap that some phone could have accepted now."""
    if not isinstance(room, PhoneGame):
        return []
    handsets = [(phone, own) for phone, own in room.sent.handsets.items() if own.chosen is None]
    return [Tap(phone, own.prompt, key.value) for phone, own in handsets for key in own.buttons if not key.refusal]


def keys_for(room, value):
    """A whole entry, with the Enter that confirms it."""
    prompt = room.stage.prompt
    unheard = prompt.hushed and room.live.plan.secrets == "cards"
    return f"{value}\n" + "\n" * bool(prompt.options[value].read_back and not unheard)


def answer_somehow(room, chance: Random):
    """One step towards the end of the game."""
    prompt = room.settle().wait(0.6).stage.prompt
    if prompt is None:
        return
    room.press("\b")
    if prompt.purpose == "objection":
        room.wait(11)
    elif taps := open_taps(room):
        room.clock.send(chance.choice(taps))
    elif prompt.purpose in ("menu", "confirm"):
        room.press("0\n")
    elif prompt.purpose == "card":
        plan = room.live.plan
        cards = cards_for(room.live.words, plan.roles, plan.options.mafia_suit)
        room.press(keys_for(room, next(card.key for card in cards if card.role == plan.roles[prompt.seat - 1])))
    elif prompt.default is not None:
        room.press("\n")
    elif prompt.options:
        values = sorted(prompt.options)
        # Most hands go up, or games would go on for ever.
        room.press(keys_for(room, chance.choice(values[-2:] if prompt.purpose == "hands" else values)))
    if room.stage.prompt is prompt and (prompt.fixed or not prompt.options):
        room.clock.step()


def finish_somehow(room, seed=0, until=lambda: False):
    chance = Random(seed)
    for _ in range(5000):
        if room.table.finished or until():
            return room
        answer_somehow(room, chance)
    raise AssertionError(f"the game cannot be finished; stuck at {room.stage.prompt}")
