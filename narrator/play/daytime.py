"""Puts the day's questions to the table."""

from dataclasses import replace
from itertools import takewhile

from narrator.dialogue import options
from narrator.dialogue.asking import Outcome, ask, outcome_of
from narrator.dialogue.menus import also_said
from narrator.dialogue.prompt import Aside, Countdown, Option, Prompt
from narrator.dialogue.stage import Routine
from narrator.game.day_questions import LastMinute, Nomination, YesOrNo
from narrator.game.days.trial import Trial
from narrator.game.events import Dawn, Hands
from narrator.game.questions import PASS, YES, Question
from narrator.game.roles.confess import Confess
from narrator.messages import Text, sentences
from narrator.play import clock
from narrator.play.live import LiveGame

_LAST_CALL_SECONDS = 30
_SECONDS_TO_OBJECT = 10
_OPEN_A_DAY = ("accuse", "pre", "suspect", "discuss")
_HAVE_A_LAST_CALL = ("accuse", "suspect", "second-suspect")


def answer(live: LiveGame, question: Question) -> Routine[int]:
    words, prompt = live.words, _prompt(live, question)
    while (chosen := (outcome := (yield from _ask(live, question, prompt))).answer) is not None:
        if not outcome.tapped or not (yield from _someone_objects(live, question, chosen)):
            break
        prompt.lines = [words("day.objected"), prompt.question]
    if chosen is None:
        live.announce_next = [words("day.time-up")]
        return PASS
    live.announce_next = [words("acknowledge")]
    return chosen if isinstance(question, Nomination | YesOrNo) else PASS


def _ask(live: LiveGame, question: Question, prompt: Prompt) -> Routine[Outcome]:
    outcome = yield from outcome_of(live.stage, prompt)
    if outcome.answer is None and question.topic in _HAVE_A_LAST_CALL:
        live.stage.cue("warning")
        prompt.lines = [live.words("day.last-call"), prompt.question]
        prompt.countdown = clock.wound_to(_LAST_CALL_SECONDS)
        outcome = yield from outcome_of(live.stage, prompt)
    return outcome


def _prompt(live: LiveGame, question: Question) -> Prompt:
    words, topic = live.words, question.topic
    line = _line(live, question)
    prompt = Prompt("answer", line, options.ready(words), by_phone=True, discussion=True)
    prompt.explanation = words(f"explain.{topic}") if f"explain.{topic}" in words else ""
    if isinstance(question, YesOrNo):
        prompt.options = {
            value: replace(option, read_back=words(f"read-back.{topic}-{'yes' if value else 'no'}"))
            for value, option in options.yes_or_no(words).items()
        }
        return prompt
    if isinstance(question, Nomination):
        _offer_players(live, question, prompt)
    else:
        prompt.default = YES
        prompt.options = {**prompt.options, YES: also_said(prompt.options[YES], words, "lets-vote", "done")}
    lines = _explanations(live, question)
    countdown = clock.for_the_day(live, question, lines)
    prompt.lines, prompt.countdown = [*lines, prompt.question], None if live.from_record else countdown
    return prompt


def _offer_players(live: LiveGame, question: Nomination, prompt: Prompt) -> None:
    words, topic = live.words, question.topic
    nobody = options.nobody(words)[PASS]
    if topic == "second-suspect":
        first = words.name(next(seat for seat, why in question.barred.items() if why == "named-twice"))
        prompt.question = sentences(words("day.first-suspect", name=first), prompt.question)
        prompt.on_phone, prompt.discussion = words("day.second-suspect-on-phone", name=first), False
    else:
        nobody = replace(also_said(nobody, words, "done"), read_back=words(f"read-back.{_ending(live, question)}"))
    if _ending(live, question) == "evening":
        nobody = also_said(nobody, words, "lets-vote", "ready")
    else:
        too_soon = (*words.ways("say.lets-vote"), *words.ways("say.ready"))
        prompt.asides = [Aside(too_soon, sentences(words("day.name-first"), prompt.question))]
    prompt.options = options.players(words, question.targets, topic) | {PASS: nobody}
    prompt.refusals = options.refusals(words, question.barred)


def _ending(live: LiveGame, question: Nomination) -> str:
    """What comes of naming nobody."""
    if question.topic != "pre":
        return "no-accusation"
    return "evening" if set(live.board.on_the_stand) & set(live.living) else "empty-stand"


def _someone_objects(live: LiveGame, question: Question, chosen: int) -> Routine[bool]:
    """Everyone sees who reaches for the pad, but a tap can end the talking before anyone has noticed."""
    if isinstance(question, YesOrNo):
        what = question.topic if chosen else ""
    elif isinstance(question, Nomination):
        ends = not chosen and question.topic != "second-suspect"
        what = "" if not ends else "vote" if _ending(live, question) == "evening" else "day"
    else:
        what = "day" if question.topic == "no-vote" else "vote"
    if not what:
        return False
    words = live.words
    line = words(f"objection.{what}", text=words.duration(_SECONDS_TO_OBJECT))
    keep_talking = {YES: Option(words("objection.button"), words.ways("say.wait"))}
    prompt = Prompt("objection", sentences(line, words("objection.how")), keep_talking, by_phone=True, on_phone=line)
    prompt.countdown, prompt.discussion, prompt.harmless = Countdown(_SECONDS_TO_OBJECT), True, True
    return (yield from ask(live.stage, prompt)) is not None


def _line(live: LiveGame, question: Question) -> Text:
    words, key = live.words, f"day.{question.topic}"
    if isinstance(question, LastMinute):
        return words(key, names=words.names(question.on_the_stand), text=words.duration(question.seconds))
    return words(key)


def _explanations(live: LiveGame, question: Question) -> list[Text]:
    words, script, once = live.words, live.plan.script, live.words.once
    if question.topic == "no-vote":
        return []
    day = script.day
    key = f"day.explain-{day.name}"
    without_hands = live.plan.eyes_free and f"{key}-eyes-free" in words
    lines = once(f"{key}-eyes-free" if without_hands else key, count=getattr(day, "pres", 0))
    lines += once("day.explain-several-trials") if getattr(day, "several_trials", False) else []
    for role in words.roles_with(Confess, script.roles) if "admit" in question.interruptions else ():
        lines += once("day.explain-admit", role=words.the_role(role))
    return _for_beginners(live, question, lines) if live.plan.familiarity == "new" else lines


def _for_beginners(live: LiveGame, question: Question, rules_of_the_day: list[Text]) -> list[Text]:
    """What anyone who has played takes for granted."""
    words, day, reveal = live.words, live.plan.script.day, live.plan.options.reveal
    if not rules_of_the_day:
        today = takewhile(lambda event: not isinstance(event, Dawn), reversed(live.board.told))
        has_voted = any(isinstance(event, Hands) for event in today)
        return [words("day.talk")] if question.topic in _OPEN_A_DAY and not has_voted else []
    lines = words.once(f"rules.reveal-{reveal}") if reveal != "all" else []
    lines += words.once("day.explain-clues") + rules_of_the_day
    return lines + (words.once("day.explain-one-trial") if isinstance(day, Trial) and not day.several_trials else [])
