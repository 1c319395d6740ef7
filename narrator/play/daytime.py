"""Puts the day's questions to the table, and keeps its time."""

from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Countdown, Prompt
from narrator.dialogue.stage import Routine
from narrator.game.questions import PASS, YES, LastMinute, Nomination, Question, Ready, YesOrNo
from narrator.game.roles.confess import Confess
from narrator.play.live import LiveGame

_LAST_CALL_SECONDS = 30
_WARNINGS = (60, 15)
_LEAST_SECONDS_ON_RESUMING = 30


def answer(live: LiveGame, question: Question) -> Routine[int]:
    stage, words = live.stage, live.words
    if isinstance(question, YesOrNo):
        prompt = Prompt("answer", words(f"day.{question.topic}"), options.yes_or_no(words, read_back=(YES, PASS)))
        prompt.by_phone = prompt.discussion = True
        return _acknowledged(live, (yield from ask(stage, prompt)) or PASS)
    line = _line(live, question)
    prompt = Prompt("answer", line, options.ready(words), by_phone=True, discussion=question.topic != "second-suspect")
    if not isinstance(question, Nomination):
        prompt.default = YES
    else:
        ends_the_day = question.topic != "second-suspect"
        prompt.options = options.players(words, question.targets, question.topic)
        prompt.options |= options.nobody(words, read_back=ends_the_day)
        prompt.refusals = options.refusals(words, question.barred)
    lines = _explanations(live, question)
    clock = _clock(live, question, lines)
    prompt.countdown = None if live.from_record else clock
    prompt.lines = [*lines, line]
    chosen = yield from ask(stage, prompt)
    if chosen is None and question.topic in ("accuse", "suspect", "second-suspect"):
        stage.cue("warning")
        prompt.lines, prompt.countdown = [words("day.last-call"), line], Countdown(_LAST_CALL_SECONDS)
        chosen = yield from ask(stage, prompt)
    if chosen is None:
        live.announce_next = [words("day.time-up")]
        return PASS
    if question.topic == "suspect" and chosen:
        live.announce_next = [words("lap.seat", name=words.name(chosen))]
        return chosen
    return _acknowledged(live, PASS if isinstance(question, Ready) else chosen)


def _line(live: LiveGame, question: Question) -> str:
    words, key = live.words, f"day.{question.topic}"
    if isinstance(question, LastMinute):
        return words(key, names=words.names(question.on_the_stand), text=words.duration(question.seconds))
    return words(key)


def _acknowledged(live: LiveGame, value: int) -> int:
    live.announce_next = [live.words("acknowledge")]
    return value


def _explanations(live: LiveGame, question: Question) -> list[str]:
    words, script, once = live.words, live.plan.script, live.words.once
    if question.topic == "no-vote":
        return []
    day = script.day
    key = f"day.explain-{day.name}"
    without_hands = live.plan.eyes_free and f"{key}-eyes-free" in words
    lines = once(f"{key}-eyes-free" if without_hands else key, count=getattr(day, "pres", None))
    lines += once("day.explain-several-trials") if getattr(day, "several_trials", False) else []
    lines += once("day.explain-show") if getattr(day, "show_card", False) else []
    for role in words.roles_with(Confess, script.roles) if "admit" in question.interruptions else ():
        lines += once("day.explain-admit", role=words.the_role(role))
    return lines


def _clock(live: LiveGame, question: Question, lines: list[str]) -> Countdown | None:
    """The day's one clock, announced when it is first wound; or that of the last minute."""
    last_minute = isinstance(question, LastMinute)
    seconds = question.seconds if isinstance(question, LastMinute) else live.plan.options.discussion * 60
    note = live.tonight("last minute" if last_minute else "discussion")
    if not seconds or question.topic == "no-vote":
        return None
    if note.key not in live.clocks:
        if (saved := note.value) is not None:
            seconds = max(saved, _LEAST_SECONDS_ON_RESUMING)
        clock = live.clocks[note.key] = Countdown(seconds, [float(left) for left in _WARNINGS if left * 2 <= seconds])
        if not last_minute:
            clock.keeper = note.keep
            lines.append(live.words("day.limit", text=live.words.duration(seconds)))
    return live.clocks[note.key]
