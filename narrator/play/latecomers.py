"""Notes someone who has arrived during a game, for the next deal."""

from collections.abc import Iterable

from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.menus import also_said, way_back
from narrator.dialogue.prompt import Option, Prompt
from narrator.dialogue.stage import Routine
from narrator.errors import NarratorError
from narrator.game.seats import MAX_SEATS
from narrator.play.live import LiveGame
from narrator.storage.roster import parse_player
from narrator.text import fold

_NAMED, _UNNAMED, _AT_THE_END = -1, -2, -3  # no key gives these


def ask_who(live: LiveGame) -> Routine[None]:
    stage, words, name = live.stage, live.words, ""
    if _is_full(live):
        yield from stage.speak(words("latecomer.full", count=MAX_SEATS))
        return

    def read(typed: str) -> int:
        nonlocal name
        if typed.isdecimal():
            raise NarratorError(words("latecomer.not-a-name"))
        name = _new_name(live, typed)
        return _NAMED

    choices = way_back(words) | {_UNNAMED: also_said(Option(words("go-on")), words, "no-name", "ready")}
    prompt = Prompt(
        "menu",
        words("latecomer.who"),
        choices,
        default=_UNNAMED,
        read=read,
        example=words("latecomer.who-example"),
        harmless=True,
    )
    if not (yield from ask(stage, prompt)):
        return
    choices = options.players(words, range(1, len(words.players) + 1)) | way_back(words)
    choices[_AT_THE_END] = also_said(Option(words("go-on")), words, "at-the-end")
    prompt = Prompt("menu", words("latecomer.where"), choices, default=_AT_THE_END, harmless=True)
    if after := (yield from ask(stage, prompt)):
        live.notes.under("latecomers").keep([*map(list, live.latecomers), [name, max(after, 0)]])
        yield from stage.speak(words("latecomer.noted" if name else "latecomer.noted-unnamed", name=name))


def _new_name(live: LiveGame, typed: str) -> str:
    name = parse_player(typed).name
    if fold(name) in map(fold, _next_table(live)):
        raise NarratorError(live.words("latecomer.taken", name=name))
    return name


def _is_full(live: LiveGame) -> bool:
    return len([*_next_table(live)]) >= MAX_SEATS


def _next_table(live: LiveGame) -> Iterable[str]:
    staying = (name for seat, name in enumerate(live.plan.names, 1) if seat not in live.leavers)
    return (*staying, *(name for name, _ in live.latecomers))
