"""Tables that have come to their first day."""

from tests.support.tables import GameRoom, make_plan


def morning(script, cast, **plan):
    """Everyone has passed in the night."""
    return pass_the_night(GameRoom(make_plan(script, cast, **plan)).deal())


def pass_the_night(room):
    while room.settle().live.board.phase == "night":
        room.key("0\n\n")
    return room


def classic(**plan):
    return morning("classic", "mafia detective doctor townsperson townsperson townsperson", **plan)


def seduction(**plan):
    return morning("seduction", "mafia mafia sheriff doctor townsperson townsperson townsperson", **plan)


def dead(room):
    return room.live.game.world.dead


def werewolf(cast="werewolf seer hunter villager villager villager villager", **plan):
    return morning("werewolf", cast, **plan)


def with_lulls(room):
    """From now on, it stops at the pauses round a verdict, and has heard nothing yet."""
    room.stops_at_lulls = True
    room.heard()
    return room
