"""A meeting of players who were chosen tonight, and so do not know that they are to wake."""

from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Option, Prompt
from narrator.dialogue.stage import Routine
from narrator.game.questions import YES, Call, Meeting
from narrator.play import padding
from narrator.play.live import LiveGame
from narrator.play.night import meetings
from narrator.play.night.tidings import Tidings

_PACES_TO_WALK_ROUND = 3


def wakes_the_chosen(live: LiveGame, call: Call) -> bool:
    return isinstance(call, Meeting) and live.plan.script.turns[call.turn].ability.wakes_the_chosen


def meet(live: LiveGame, question: Meeting, *, asleep: bool) -> Routine[None]:
    """`asleep`: it is a called night, whose next call shuts any eyes that this opens."""
    stage, words = live.stage, live.words
    if live.channels.keypad.carries_words:
        if asleep:
            yield from stage.open_eyes()
        yield from stage.speak(words("tidings.chosen"))
        yield from _tell_each(live, question)
    else:
        yield from _by_touch(live, question)
        if not asleep:
            yield from stage.open_eyes()


def _tell_each(live: LiveGame, question: Meeting) -> Routine[None]:
    words, nothing = live.words, live.words("tidings.not-chosen")
    longest = padding.longest(live, [nothing, padding.longest_notice(live, words.script.turns[question.turn])])
    note = live.tonight(question.turn, "told")
    return live.channels.ask(
        Tidings(live, note, "", lambda seat: live.confidant(seat).tonight(question.turn) or [nothing], longest)
    )


def _by_touch(live: LiveGame, question: Meeting) -> Routine[None]:
    stage, words = live.stage, live.words
    chooser, call = words.role(words.script.turns[question.turn].held_by[0]), words.call(question.turn)
    asked, keys = words("tidings.touch-question", call=chooser), {YES: Option(words("go-on"))}
    lines = [words("tidings.touch", call=chooser)]
    prompt = Prompt("touch", asked, keys, lines, default=YES, hushed=True)
    if len(live.living) < len(words.players):  # whoever has left may be the one who is waited for
        prompt.countdown = live.channels.keypad.turn_clock(_PACES_TO_WALK_ROUND * live.pace)
    yield from stage.shut_eyes()
    with stage.calling():
        yield from ask(stage, prompt)
    yield from stage.speak(words("tidings.touched", call=chooser), steady=True)
    yield from meetings.meet(live, question, words("night.wake", call=call))
    yield from stage.speak(words("night.sleep", call=call), steady=True)
