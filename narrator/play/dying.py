"""Puts the questions that follow a death: a claim on the card, and a last choice."""

from dataclasses import replace

from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Countdown, Prompt
from narrator.dialogue.stage import Routine
from narrator.game.questions import PASS, AfterDeath, CardClaim, DyingChoice
from narrator.game.roles.comeback import Comeback
from narrator.play.live import LiveGame

_PACES_TO_FIND_THE_PAD = 1.5
_SECONDS_BEFORE_A_LOT, _WARNING = 60, 15.0


def answer(live: LiveGame, question: AfterDeath) -> Routine[int]:
    stage, words = live.stage, live.words
    names_left = question.names_left if isinstance(question, DyingChoice) else 1
    role_hidden = isinstance(question, DyingChoice) and question.role_hidden
    if not question.may_pass and len(question.targets) <= names_left:
        return question.targets[0]
    line = words(f"dying.{question.topic}", name=words.name(question.dead), count=names_left)
    choices = options.players(words, question.offered, question.topic, read_back=True)
    prompt = Prompt("answer", line, choices, seat=question.dead, by_phone=True)
    if isinstance(question, CardClaim):
        prompt.seat, prompt.self_only = 0, True
        for seat, option in choices.items():
            choices[seat] = replace(option, read_back=words("dying.claim-confirm", name=option.label))
    if not role_hidden:
        prompt.refusals = options.refusals(words, question.barred)
    choices |= options.nobody(words, "pass" if question.may_pass else "dying.by-lot", read_back=not question.may_pass)
    # The same wait for every death, whether or not the card has a choice to make.
    known_to_choose = isinstance(question, DyingChoice) and not role_hidden
    if known_to_choose:
        prompt.countdown = Countdown(_SECONDS_BEFORE_A_LOT, [_WARNING])
        prompt.remind_after = _SECONDS_BEFORE_A_LOT / 2
    else:
        prompt.countdown = Countdown(live.pace * _PACES_TO_FIND_THE_PAD)
        prompt.lines = [line, *_explanations(live, question, prompt.countdown.remaining)]
    while (chosen := (yield from ask(stage, prompt)) or PASS) not in (PASS, *question.legal):
        prompt.lines = [words("dying.no-effect")]
    if chosen == PASS and not question.may_pass:
        chosen = live.lots.choice(question.targets)
        live.announce_next = [words("event.by-lot", name=words.name(chosen))]
    elif chosen:
        live.announce_next = [words("acknowledge")]
    return chosen


def _explanations(live: LiveGame, question: AfterDeath, seconds: float) -> list[str]:
    words, once, lines = live.words, live.words.once, []
    if question.topic == "last-choice" and len(live.public.dead) > 1:
        for role in words.roles_with(Comeback, live.plan.roles):
            lines += once("dying.explain-come-back", role=words.the_role(role))
    return lines + once("dying.explain-limit", text=words.duration(seconds))
