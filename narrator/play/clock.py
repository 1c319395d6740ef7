"""The day's clock."""

from narrator.dialogue.prompt import Countdown
from narrator.game.day_questions import LastMinute
from narrator.game.questions import Question
from narrator.messages import Text
from narrator.play.live import LiveGame

_CALLS = (60.0, 10.0)  # seconds left
_LEAST_SECONDS_BEFORE_A_CALL = 15
_LEAST_SECONDS_ON_RESUMING = 30


def wound_to(seconds: float) -> Countdown:
    return Countdown(seconds, _calls(seconds))


def for_the_day(live: LiveGame, question: Question, lines: list[Text]) -> Countdown | None:
    """The day's one clock, announced among `lines` when it is first wound; or that of the last minute."""
    last_minute = isinstance(question, LastMinute)
    seconds = question.seconds if isinstance(question, LastMinute) else live.plan.options.discussion * 60
    note = live.tonight("last minute" if last_minute else "discussion")
    if not seconds or question.topic == "no-vote":
        return None
    if note.key not in live.clocks:
        if (saved := note.value) is not None:
            seconds = max(saved, _LEAST_SECONDS_ON_RESUMING)
        clock = live.clocks[note.key] = wound_to(seconds)
        if not last_minute:
            clock.keeper = note.keep
            lines.append(live.words("day.limit", text=live.words.duration(seconds)))
    return live.clocks[note.key]


def add_time(clock: Countdown, seconds: float) -> None:
    clock.remaining += seconds
    if clock.warning is None:  # words of its own may name a time
        clock.warn_at = _calls(clock.remaining)
    clock.save(clock.remaining)


def _calls(seconds: float) -> list[float]:
    return [left for left in _CALLS if left + _LEAST_SECONDS_BEFORE_A_CALL <= seconds]
