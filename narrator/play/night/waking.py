"""The calls at which nobody chooses: a team's meeting, and news of a promotion. Called nights and laps share them."""

from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Countdown, Prompt
from narrator.dialogue.stage import Routine
from narrator.game.questions import Question
from narrator.play.live import LiveGame
from narrator.play.night import messages, slots
from narrator.play.night.padding import might_be_promoted_to

PROMOTION_ANSWERS = 2
_SECONDS_FOR_THE_QUESTION = 2


def ask_awake(live: LiveGame, prompt: Prompt, seconds: float) -> Routine[int | None]:
    """Asks whoever is awake. If a device is lost meanwhile, they get their secret and their time afresh."""
    stage = live.stage
    prompt.until = lambda: stage.whisper_cut
    while True:
        prompt.countdown, stage.whisper_cut = Countdown(seconds), False
        answer = yield from ask(stage, prompt)
        if answer is not None or not stage.whisper_cut:
            return answer
        prompt.lines = [live.words("night.once-more")]


def meet(live: LiveGame, question: Question, wake: str, purpose: str = "") -> Routine[None]:
    """Leaves a team the table's pace to look at each other."""
    words, by_cards = live.words, live.plan.by_cards
    shown = by_cards and getattr(live.plan.script.turns[question.turn].ability, "mafia", "") == "shown"
    line = purpose or words.ask(question.turn)
    secret = None if by_cards else messages.on_meeting(live, question, line)
    yield from live.stage.speak(words("night.shown-mafia") if shown else "", steady=True)
    yield from _wait(live, Prompt("meeting", f"{wake} {line}", {}, [wake, line], secret=secret))
    yield from live.stage.speak(words("night.hands-down") if shown else "", steady=True)


def tell_heir(live: LiveGame, question: Question, wake: str) -> Routine[None]:
    words, role = live.words, heir_to(live, question)
    if live.plan.by_cards:
        yield from live.stage.speak(wake, steady=True)
        key, line = promotion_key(live, question), words("night.news-by-slot", role=words.the_role(role))
        number = yield from slots.keyed_number(live, key, line, PROMOTION_ANSWERS, seconds=live.pace)
        yield from live.stage.speak(promotion_reading(live, question, number), steady=True)
    else:
        line, secret = words("night.news"), messages.of_promotion(live, question, role)
        yield from _wait(live, Prompt("meeting", f"{wake} {line}", {}, [wake, line], secret=secret))


def heir_to(live: LiveGame, question: Question) -> str:
    """The role that the one being called may have inherited."""
    world = live.game.world
    return next(role for role in world.known.deck if question.role in world.heirs_of(role))


def promotion_key(live: LiveGame, question: Question) -> str:
    return live.tonight(question.role, "news", live.played)


def promotion_reading(live: LiveGame, question: Question, number: int) -> str:
    holders = question.team.holders
    promoted = any(live.confidant(seat).role != question.role for seat in holders)
    truth = "promoted" if promoted else "no-change" if holders else ""
    return slots.reading(live, f"{promotion_key(live, question)}/reading", question.results, truth, number)


def explain_newcomers(live: LiveGame, question: Question) -> list[str]:
    """What a turn's holders must work out for themselves, having only their eyes and a playing card to go by."""
    words, script, world = live.words, live.plan.script, live.game.world
    turn, once, lines = script.turns[question.turn], live.announcer.once, []
    if joined := script.turns_of(turn.ability.changes_into):
        lines += once("night.explain-defect", call=words.call(turn.id), text=words.the_turn(joined[0].id))
    for role in turn.held_by if live.plan.by_cards else ():
        heirs = [heir for heir in world.heirs_of(role) if heir in turn.held_by]
        if heirs and might_be_promoted_to(live, role):
            lines += once("night.explain-heir", role=words.the_role(role), other=f"the {words.role(heirs[0])}")
    return lines


def _wait(live: LiveGame, prompt: Prompt) -> Routine[None]:
    prompt.hushed, prompt.take = True, lambda _: None
    message = prompt.secret.seconds if prompt.secret else 0
    # However short the pace, an earphone's message is not cut off.
    yield from ask_awake(live, prompt, max(live.pace, message and message + _SECONDS_FOR_THE_QUESTION))
