"""Teams that wake to see each other. Called nights and laps share this."""

from narrator.dialogue.stage import Routine
from narrator.game.questions import TurnCall
from narrator.messages import Text, listed
from narrator.play.live import LiveGame
from narrator.play.night import messages


def meet(live: LiveGame, question: TurnCall, wake: Text, purpose: Text = "") -> Routine[None]:
    """Leaves a team time to look at each other, or with a `purpose`, to agree on something."""
    keypad, line = live.channels.keypad, purpose or live.words.meet(question.turn)
    shown = live.plan.script.turns[question.turn].ability.mafia_presence == "shown"
    show, secret = keypad.line("show-the-mafia") if shown else "", messages.on_meeting(live, question, line)
    yield from live.stage.shut_eyes()
    with live.stage.calling(show, wake):
        yield from live.stage.speak(show, steady=True)
        yield from keypad.keep_awake(wake, line, secret, live.pace, to_agree=bool(purpose))
    yield from live.stage.speak(keypad.line("mafia-shown") if shown else "", steady=True)


def explain_newcomers(live: LiveGame, question: TurnCall) -> list[Text]:
    """What a turn's holders must work out for themselves, having only their eyes to go by."""
    words, script, lines = live.words, live.plan.script, []
    turn = script.turns[question.turn]
    call = words.call(turn.id)
    members = [words.the_role(role) for role in turn.held_by if role in live.public.deck and words.role(role) != call]
    if turn.whole_mafia and members and len(set(turn.held_by) & set(live.public.deck)) > 1:
        lines += live.channels.keypad.teach("night.explain-includes", call=call, text=listed(members))
    if turn.ability.changes_when == "chosen" and (joined := script.turns_of(turn.ability.changes_into)):
        team = words.the_turn(joined[0].id)
        lines += live.channels.keypad.teach("night.explain-defect", call=call, text=team)
    for other in script.turns.values():
        role = other.ability.changes_into
        may_have_turned = role in turn.held_by and other.ability.changes_when == "model-dies"
        if may_have_turned and live.public.might_be_promoted_to(role) and live.public.most_holders(other):
            lines.append(words("night.explain-turned", call=words.call(other.id), text=words.the_turn(turn.id)))
    for role in turn.held_by:
        heirs = [heir for heir in live.public.heirs_of(role) if heir in turn.held_by]
        if heirs and live.public.might_be_promoted_to(role):
            heir = words.role(heirs[0], "team")
            lines += live.channels.keypad.explain("heir-in-a-team", role=words.the_role(role), other=heir)
    return lines
