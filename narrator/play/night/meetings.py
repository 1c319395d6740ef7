"""Teams that wake to see each other. Called nights and laps share this."""

from narrator.dialogue.stage import Routine
from narrator.game.questions import TurnCall
from narrator.play.live import LiveGame
from narrator.play.night import messages


def meet(live: LiveGame, question: TurnCall, wake: str, purpose: str = "") -> Routine[None]:
    """Leaves a team the table's pace to look at each other."""
    keypad, line = live.channels.keypad, purpose or live.words.ask(question.turn)
    shown = live.plan.script.turns[question.turn].ability.mafia_presence == "shown"
    yield from live.stage.speak(keypad.line("show-the-mafia") if shown else "", steady=True)
    yield from keypad.keep_awake(wake, line, messages.on_meeting(live, question, line), live.pace)
    yield from live.stage.speak(keypad.line("mafia-shown") if shown else "", steady=True)


def explain_newcomers(live: LiveGame, question: TurnCall) -> list[str]:
    """What a turn's holders must work out for themselves, having only their eyes to go by."""
    words, script, lines = live.words, live.plan.script, []
    turn = script.turns[question.turn]
    if joined := script.turns_of(turn.ability.changes_into):
        lines += words.once("night.explain-defect", call=words.call(turn.id), text=words.the_turn(joined[0].id))
    for role in turn.held_by:
        heirs = [heir for heir in live.public.heirs_of(role) if heir in turn.held_by]
        if heirs and live.public.might_be_promoted_to(role):
            heir = f"the {words.role(heirs[0])}"
            lines += live.channels.keypad.explain("heir-in-a-team", role=words.the_role(role), other=heir)
    return lines
