"""A called night: "Doctor, wake up", turn by turn."""

from contextlib import nullcontext

from narrator.dialogue.stage import Routine
from narrator.game.questions import PASS, Call, Meeting, Move, News, NightChoice, TurnCall
from narrator.play.live import LiveGame
from narrator.play.night import eyes_open, eyes_shut, lovers


def hold(live: LiveGame, question: Call) -> Routine[None]:
    """One call, from "wake up" to "go to sleep"."""
    stage, words = live.stage, live.words
    way = eyes_shut if live.plan.eyes_shut else eyes_open
    if isinstance(question, Meeting) and live.plan.eyes_shut and lovers.wakes_the_chosen(live, question):
        yield from lovers.meet(live, question, asleep=True)
        live.commit(Move(PASS))
        return
    explanations = way.explanations(live, question)
    assert isinstance(question, News | TurnCall)
    name = words.role(question.role) if isinstance(question, News) else words.call(question.turn)
    wake, sleep = words("night.wake", call=name), words("night.sleep", call=name)
    stage.prepare([wake, sleep])
    if live.plan.eyes_shut:
        yield from stage.shut_eyes()
    yield from stage.speak(*explanations)
    if live.plan.eyes_shut:
        yield from stage.shut_eyes()  # the menu may have come between two lines
    with stage.calling(wake) if live.plan.eyes_shut else nullcontext():
        yield from way.put(live, question, wake)
        while isinstance(later := live.game.question, NightChoice) and later.part:
            yield from way.put(live, later, wake)
    yield from stage.speak(sleep, steady=True)
    live.channels.keypad.clear()
