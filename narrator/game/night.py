"""The night's turns: who is called, what they may choose, and what comes of it."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from narrator.game.events import HINDSIGHT, Acted, Blocked, Finding, Thwarted, ToldOnWaking, only
from narrator.game.questions import (
    PASS,
    Answer,
    Asking,
    Meeting,
    News,
    NightTarget,
    NightYesOrNo,
    Team,
    TurnCall,
    Volunteers,
)
from narrator.game.roles.ability import ability_of
from narrator.game.roles.succession import Promotions
from narrator.game.script import Turn
from narrator.game.world import Deed, World


def goes_on(world: World) -> bool:
    return bool(world.known.heirs_to_call or (world.living and next(_still_to_call(world), None)))


def call_next(world: World) -> Asking[None]:
    if heirs := world.known.heirs_to_call:
        yield from _tell_heir(world, heirs[0])
        del heirs[0]
    else:
        place, turn = next(_still_to_call(world))
        world.night.cursor = place
        yield from _take_turn(world, turn)
        world.night.cursor += 1


def still_to_ask(world: World) -> list[TurnCall]:
    turns = (turn for _, turn in _still_to_call(world))
    return [_question(world, turn, [PASS] * part) for turn in turns for part in range(_parts(world, turn) or 1)]


def _parts(world: World, turn: Turn) -> int:
    """How many choices the turn makes tonight. With none it is a meeting."""
    only_meets = world.round == 1 and not world.options.first_kill and world.script.is_mafia_kill(turn)
    return 0 if only_meets else len(turn.ability.choices)


def _still_to_call(world: World) -> Iterator[tuple[int, Turn]]:
    remaining = islice(enumerate(world.script.turns.values()), world.night.cursor, None)
    return ((place, turn) for place, turn in remaining if _is_called(world, turn))


def _is_called(world: World, turn: Turn) -> bool:
    if world.round < turn.from_night or not ability_of(turn).is_held(world):
        return False
    if turn.ability.wakes_the_chosen:
        return any(role in world.known.deck for role in turn.held_by)
    if world.options.skip_dead_roles:
        return turn.whole_mafia or bool(world.holders(turn.held_by))
    return turn.whole_mafia or any(world.known.most_alive(role) for role in turn.held_by)


def _question(world: World, turn: Turn, earlier: Sequence[Answer]) -> TurnCall:
    """`earlier` holds the answers to the turn's choices before this one."""
    ability, part, parts = ability_of(turn), len(earlier), _parts(world, turn)
    holders = ability.wakes(world, turn)
    free, asked = _free_and_asked(world, turn, holders)
    last_word = next((seat for seat in free if world.roles[seat] == turn.last_word), 0)
    most_holders = world.most_holders(turn)
    call: dict[str, Any] = {
        "turn": turn.id,
        "certain": _surely_held(world, turn),
        "most_holders": most_holders,
        "results": _possible_results(world, turn, most_holders) if part + 1 == parts else (),
        "interruptions": {} if part else {"leave": world.living},
        "team": Team(holders, asked, free or asked, last_word, turn.team),
        "notice": _notice(world, turn, asked) if asked and ability.notices and not part else None,
    }
    if not parts:
        return Meeting(**call)
    call |= {"part": part, "parts": parts}
    if ability.choices[part] == "yes-no":
        return NightYesOrNo(why_not_yes=ability.why_not_yes(world, turn), **call)
    if ability.choices[part] == "each-alone":
        return Volunteers(**call)
    offered = ability.offered(world)
    barred = ability.barred(world, turn, holders) if asked else dict.fromkeys(offered, "no-choice")
    barred |= dict.fromkeys(_players_among(turn, earlier), "named-twice")
    barred |= {seat: "alive" if seat in world.living else "dead" for seat in world.roles if seat not in offered}
    return NightTarget(offered=offered, barred=barred, **call)


def _notice(world: World, turn: Turn, asked: tuple[int, ...]) -> ToldOnWaking:
    what, seats = ability_of(turn).notice(world, turn, asked)
    if len(seats) > turn.ability.notices.get(what, -1):
        raise ValueError(f"{turn.ability.name} tells {what} of {len(seats)} players, which its notices do not declare")
    return ToldOnWaking(only(*asked), seats, turn.id, what)


def _take_turn(world: World, turn: Turn) -> Asking[None]:
    question = _question(world, turn, ())
    holders, asked = question.team.holders, question.team.asked
    if told := tuple(seat for seat in holders if seat not in asked):
        world.tell(Blocked(only(*holders), told, turn.id, "partly" if asked else "blocked"))
    if question.notice:
        world.tell(question.notice)
    answers = [(yield question)]
    while len(answers) < _parts(world, turn):
        answers.append((yield _question(world, turn, answers)))
    if any(answers):
        _carry_out(world, turn, question.team, answers)


def _tell_heir(world: World, role: str) -> Asking[None]:
    """Wakes a role that may have been promoted, which must know before the Mafia is called."""
    untold = world.memory(Promotions).untold
    promoted = [seat for seat, former in untold.items() if former == role and seat in world.living]
    holders = tuple(sorted((*promoted, *world.holders([role]))))
    heir_to = next(card for card in world.known.deck if role in world.heirs_of(card))
    yield News(role=role, heir_to=heir_to, results=("no-change", "promoted"), team=Team(holders))
    for seat in promoted:
        del untold[seat]


def _surely_held(world: World, turn: Turn) -> bool:
    """Whether public facts prove that a living player holds the turn."""
    known = world.known
    if turn.ability.wakes_the_chosen:
        return False
    if known.least_alive(turn.held_by, world.dead):
        return True
    if world.options.skip_dead_roles and not turn.whole_mafia:
        return True
    if world.night.someone_left:
        return False
    if world.round == 1 and any(known.deck[role] for role in turn.held_by):
        return True
    # With no Mafia left the game would be over, unless someone may be keeping it going.
    traits = (world.script.roles[role].trait for role in known.deck if known.most_alive(role))
    return turn.whole_mafia and not any(trait and trait.outlasts_the_sides for trait in traits)


def _free_and_asked(world: World, turn: Turn, holders: tuple[int, ...]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Those whose choice can work, and those who believe that theirs can."""
    blocked = world.night.blocked
    caught = [seat for seat in holders if seat in blocked]
    if not caught or turn.stopped_by_block_on == "nobody" or not _parts(world, turn):
        return holders, holders
    if turn.stopped_by_block_on == "any":
        return (), () if any(blocked[seat] for seat in caught) else holders
    return tuple(seat for seat in holders if seat not in blocked), tuple(s for s in holders if not blocked.get(s))


def _possible_results(world: World, turn: Turn, most_holders: int) -> tuple[str, ...]:
    if turn.ability.findings:
        return (*turn.ability.findings, "no-answer")
    if turn.stopped_by_block_on == "nobody":
        return ()
    for earlier in world.script.turns.values():
        if earlier is turn:
            break
        if earlier.ability.tells_of_blocks and _is_called(world, earlier):
            one_of_several = most_holders > 1 and turn.stopped_by_block_on == "all"
            return ("free", "blocked", "partly") if one_of_several else ("free", "blocked")
    return ()


def _players_among(turn: Turn, answers: Sequence[Answer]) -> list[int]:
    chosen = zip(turn.ability.choices, answers, strict=False)
    return [answer for kind, answer in chosen if kind == "player" and isinstance(answer, int) and answer]


def _carry_out(world: World, turn: Turn, team: Team, answers: Sequence[Answer]) -> None:
    ability, targets = ability_of(turn), _players_among(turn, answers)
    actors, _ = _free_and_asked(world, turn, team.holders)
    if isinstance(volunteers := answers[0], tuple):
        actors = tuple(seat for seat in actors if seat in volunteers)
    target, second_target, *_ = *targets, PASS, PASS
    ability.spend(world, Deed(turn, team.holders, target, tuple(answers), second_target))
    found = partial(Finding, only(*team.holders), (target,), turn.id)
    if not actors:
        world.tell(Thwarted(HINDSIGHT, team.asked, turn.id, target))
        if ability.findings:
            world.tell(found("blocked"))
        return
    deed = Deed(turn, actors, target, tuple(answers), second_target)
    world.night.deeds.append(deed)
    world.tell(Acted(HINDSIGHT, actors, turn.id, target, second_target))
    ability.act(world, deed)
    if ability.findings:
        if (finding := ability.finding(world, deed)) not in ability.findings:
            raise ValueError(f"{ability.name} finds {finding}, which its findings do not declare")
        world.tell(found(finding))
