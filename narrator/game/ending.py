"""When a game is over, and who has won."""

from narrator.game.roles.desert import let_deserters_go
from narrator.game.world import World

RESULTS = ("town", "mafia", "idiots", "loner", "draw")
_WINNING_SIDES = {"town": ("town",), "mafia": ("mafia", "ally"), "idiots": ("idiots",), "loner": ()}


def judge(world: World) -> str:
    if not world.living:
        return "draw"
    ending, members = world.script.ending, len(world.side("mafia"))
    if not members:
        let_deserters_go(world)
        return "loner" if world.side("loner") and not world.side("town") else "town"
    others = len(world.living) - members
    if members == others == 1 and world.holders(ending.draw_against):
        return "draw"
    if ending.mafia_wins == "outnumbering-town":
        won = members > len(world.side("town"))
    else:
        won = ending.mafia_wins == "outnumbering-all" and members > others
    return "mafia" if won or others == len(world.side("ally")) else "playing"


def winners(world: World) -> tuple[int, ...]:
    if world.result not in _WINNING_SIDES:
        return ()
    survivors = world.side("loner")
    sides = _WINNING_SIDES[world.result]
    return tuple(seat for seat in world.roles if world.role(seat).side in sides or seat in survivors)
