"""The endings of editions 1 and 2. The moves of a game that was saved then fit no others, so these never change."""

from narrator.game.roles.desert import let_deserters_go
from narrator.game.roles.matchmake import Lovers
from narrator.game.world import World

_WINNING_SIDES = {"town": ("town",), "mafia": ("mafia", "ally"), "idiots": ("idiots",), "loner": ()}


def judge(world: World) -> str:
    if not world.living:
        return "draw"
    if world.living in _mixed_couples(world):
        return "lovers"
    if not (members := len(world.side("mafia"))):
        let_deserters_go(world)
    if outlasting := [seat for seat in world.living if world.role(seat).outlasts]:
        return "loner" if len(outlasting) == len(world.living) else "playing"
    if not members:
        return "loner" if world.side("loner") and not world.side("town") else "town"
    ending, others = world.script.ending, len(world.living) - members
    if members == others == 1 and world.holders(ending.draw_against):
        return "draw"
    if world.options.parity or ending.mafia_wins == "parity":
        won = members >= others
    else:
        won = ending.mafia_wins == "outnumbering-all" and members > others
    won |= ending.mafia_wins == "outnumbering-town" and members > len(world.side("town"))
    return "mafia" if won or others == len(world.side("ally")) else "playing"


def winners(world: World) -> tuple[int, ...]:
    if world.result == "lovers":
        return world.living
    if world.lone_winner:
        return (world.lone_winner,)
    if world.result not in _WINNING_SIDES:
        return ()
    survivors = [seat for seat in world.side("loner") if not world.role(seat).outlasts]
    survivors += world.living if world.result == "loner" and not survivors else ()
    sides, on_no_side = _WINNING_SIDES[world.result], {seat for couple in _mixed_couples(world) for seat in couple}
    if world.result == "idiots" and world.edition == 2:
        on_no_side = {seat for seat in world.roles if not (world.role(seat).paired_with or world.role(seat).several)}
    return tuple(
        seat for seat in world.roles if seat in survivors or (world.role(seat).side in sides and seat not in on_no_side)
    )


def _mixed_couples(world: World) -> list[tuple[int, int]]:
    couples = world.memory(Lovers).couples
    sides = [{world.role(seat).side for seat in couple} for couple in couples]
    return [couple for couple, it in zip(couples, sides, strict=True) if "mafia" in it and it - {"mafia", "ally"}]
