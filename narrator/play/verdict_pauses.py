"""The pauses round a verdict, in which the table can react, and take back a miscount."""

from dataclasses import replace

from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.menus import also_said
from narrator.dialogue.prompt import Countdown, Prompt
from narrator.dialogue.stage import Routine
from narrator.game.forms import YES
from narrator.messages import Text, sentences
from narrator.play.live import LiveGame

_SECONDS_FOR_LAST_WORDS, _WARNING = 20, 5.0
_SECONDS_TO_CATCH_A_MISCOUNT = 5
_SECONDS_TO_REACT = 8
_SECONDS_TO_APPEAL = 30


def before_an_execution(live: LiveGame, seat: int) -> Routine[None]:
    """Comes before the table learns anything: the role, whether the game is over, or that the player is protected."""
    words, name = live.words, live.words.called(seat)
    lines = [words("lull.condemned", name=name), *_how_to_undo(live)]
    if live.lacks_company:
        return
    has_last_words = live.plan.options.last_words and not live.day.gives_last_words
    if has_last_words and seat not in live.board.silenced and seat not in live.guests:
        question = live.channels.put_to(
            seat, "lull.last-words", name=name, text=words.duration(_SECONDS_FOR_LAST_WORDS)
        )
        prompt = replace(
            _pause(live, [*lines, question], question, _SECONDS_FOR_LAST_WORDS, _WARNING),
            seat=seat,
            by_phone=True,
            on_phone=words("lull.last-words-on-phone"),
        )
    elif live.undisclosed:
        prompt = _pause(live, lines + words.once("lull.go-on"), words("lull.go-on"), _SECONDS_TO_CATCH_A_MISCOUNT)
    else:
        return
    if not live.from_record:
        yield from ask(live.stage, prompt)


def after_a_ruling(live: LiveGame) -> Routine[None]:
    """Before a judge's call discloses anything, and so can no longer be undone."""
    undo = live.words("lull.undo")
    if not live.from_record and not live.plan.alone:
        yield from ask(live.stage, _pause(live, [undo, live.words("lull.go-on")], undo, _SECONDS_TO_APPEAL))


def before_night(live: LiveGame) -> Routine[None]:
    if not live.from_record and not live.plan.alone and live.people(live.living):
        words, dusk = live.words, live.words("lull.dusk")
        lines = [*_how_to_undo(live), dusk, *words.once("lull.enter")]
        yield from ask(live.stage, _pause(live, lines, sentences(dusk, words("lull.enter")), _SECONDS_TO_REACT))


def _pause(live: LiveGame, lines: list[Text], question: Text, seconds: float, *warn_at: float) -> Prompt:
    words, choices = live.words, options.ready(live.words)
    choices[YES] = also_said(choices[YES], words, "skip")
    return Prompt(
        "lull",
        question,
        choices,
        [line for line in lines if line],
        default=YES,
        explanation=words("lull.undo" if live.undisclosed else "lull.explain"),
        countdown=Countdown(seconds, [*warn_at]),
        discussion=True,
        harmless=True,
    )


def _how_to_undo(live: LiveGame) -> list[Text]:
    """Only a new table is taught it unasked, and only once: here, unless an accusation has already brought it up."""
    untaught = live.plan.familiarity == "new" and "day.explain-wrong-player" not in live.words.explained
    return live.words.once("lull.undo") if live.undisclosed and untaught else []
