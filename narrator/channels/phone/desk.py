"""The host's page during a game: the plus menu's commands, and any public question that is put to the pad."""

from dataclasses import replace
from functools import lru_cache

from narrator.channels.phone.briefing import Briefing
from narrator.channels.phone.poll import POLLING, Poll
from narrator.dialogue.prompt import Prompt
from narrator.dialogue.stage import Stage
from narrator.ports.inputs import Chosen, Input, Key
from narrator.ports.phones import Command, Desk, Order
from narrator.telling.phrasebook import Phrasebook

_FROM_THE_MENU = ("resume", "pause", "more-time", "undo", "leave", "move-phone")
_HAVE_BUTTONS = ("pause", "lobby", "start")  # prompts for which the host's page has buttons of its own


def is_for_the_pad(prompt: Prompt | None) -> bool:
    return prompt is not None and not prompt.by_phone and prompt.purpose not in (POLLING, "lull")


def in_play(stage: Stage, game: Briefing | None, poll: Poll | None, other_phones: tuple[int, ...]) -> Desk:
    words, prompt = stage.words, stage.prompt

    def command(verb: str, seats: tuple[int, ...] = ()) -> Command:
        return _command(words, verb, seats)

    on_offer: dict[str, tuple[int, ...]] = {}
    for verb, _, seat in (meaning.partition(" ") for meaning in (game.host_commands() if game else ())):
        on_offer[verb] = (*on_offer.get(verb, ()), int(seat)) if seat.isdecimal() else ()
    if game and game.book().cast:
        return Desk(() if prompt else (command("rematch"), command("skip")))
    commands = [command("go-on")] if poll and poll.headline and poll.missing else []
    commands += [command(verb, on_offer[verb]) for verb in _FROM_THE_MENU if verb in on_offer]
    commands += (
        [command("skip")] if game and not game.is_night() and (prompt is None or prompt.purpose == "lull") else []
    )
    commands += [command("hand-over", other_phones)] if other_phones else []
    commands += [command("redeal"), command("stop")] if "stop" in on_offer else []
    return with_the_pads_question(stage, Desk(tuple(commands)))


def with_the_pads_question(stage: Stage, desk: Desk) -> Desk:
    """So that nobody has to walk to the pad, whatever it asks."""
    prompt = stage.prompt
    if prompt is None or not is_for_the_pad(prompt) or prompt.hushed or prompt.seat or prompt.purpose in _HAVE_BUTTONS:
        return desk
    values = {option.label: value for value, option in reversed(list(prompt.options.items()))}
    answers = (Command("answer", label, value=f"{stage.stamp} {value}") for label, value in reversed(values.items()))
    return replace(desk, question=prompt.on_phone or prompt.question, answers=tuple(answers))


@lru_cache(32)
def _command(words: Phrasebook, verb: str, seats: tuple[int, ...]) -> Command:
    sure = f"phone.sure.{verb}"
    return Command(verb, words(f"phone.command.{verb}"), words(sure) if sure in words else "", seats)


def offers(desk: Desk, order: Order, seat: int) -> bool:
    return any(
        (command.verb, command.value) == (order.verb, order.value) and seat in (command.seats or (0,))
        for command in (*desk.commands, *desk.answers)
    )


def as_input(stage: Stage, order: Order, seat: int) -> Input:
    if order.verb in ("skip", "rematch"):
        return Chosen(str(stage.prompt.default), stage.stamp) if stage.prompt else Key("-", stage.stamp)
    if order.verb == "answer":
        return Chosen(order.value.split()[1], stage.stamp)
    meaning = "stop" if order.verb == "redeal" else order.verb
    return Chosen(f"{meaning} {seat}" if seat else meaning, stage.stamp)
