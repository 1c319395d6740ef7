"""An open prompt's timers: its countdown, how long the table has been idle, and when the keypad has changed hands."""

from narrator.dialogue.prompt import Prompt
from narrator.dialogue.stage import Stage
from narrator.ports.inputs import BACKSPACE, CLEAR, ENTER

_SECONDS_BEFORE_A_NUDGE = 25
_MOST_NUDGES = 3  # a table that has walked away is left in peace
_SECONDS_TO_HAND_OVER = 2
_HAIR = 1e-6


class Clock:
    """Runs a prompt's countdown, if it has one."""

    def __init__(self, stage: Stage, prompt: Prompt) -> None:
        self._stage, self._countdown = stage, prompt.countdown
        self.ends: float | None = None
        self.lines_inside = 0  # how many of the prompt's lines are said on the clock
        self._save_at = 0.0

    @property
    def run_out(self) -> bool:
        return self.ends is not None and self._stage.now >= self.ends

    @property
    def times(self) -> list[float | None]:
        if self._countdown is None or self.ends is None:
            return []
        return [self.ends, self._save_at, *(self.ends - left + _HAIR for left in self._countdown.warn_at[:1])]

    def keep(self) -> None:
        stage, countdown = self._stage, self._countdown
        if countdown and self.ends is None and stage.backlog <= self.lines_inside:
            self.ends = stage.now + countdown.remaining
        if countdown is None or self.ends is None:
            return
        left = self.ends - stage.now
        if next_save := countdown.save(left):
            self._save_at = self.ends - next_save + _HAIR
        if due := [seconds for seconds in countdown.warn_at if left <= seconds]:
            del countdown.warn_at[: len(due)]
            stage.cue("warning")
            how_long = stage.words("day.left", text=stage.words.duration(due[-1]))
            stage.say(how_long if countdown.warning is None else countdown.warning)

    def allow(self, seconds: float) -> None:
        if self.ends is not None:
            self.ends = max(self.ends, self._stage.now + seconds)

    def stop(self) -> None:
        if self._countdown and self.ends is not None:
            self._countdown.remaining, self.ends = max(self.ends - self._stage.now, 0), None


class Silence:
    """Counts from when the narrator last finished speaking, or someone last did something."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._since: float | None = None
        self.reminders = 0

    def broken(self) -> None:
        self._since, self.reminders = None, 0

    def ends_after(self, seconds: float) -> float | None:
        stage = self._stage
        if stage.backlog or stage.whispering:
            self._since = None
        elif self._since is None:
            self._since = stage.now
        return self._since + seconds if seconds and self._since is not None else None

    def has_lasted(self, seconds: float) -> bool:
        """If so, counts a reminder and starts again."""
        end = self.ends_after(seconds)
        if end is None or self._stage.now < end:
            return False
        self._since, self.reminders = None, self.reminders + 1
        return True


class Handover:
    """Keeps the keys of whoever had the keypad from answering for the seat that gets it next."""

    def __init__(self, stage: Stage, prompt: Prompt, own_lines: int) -> None:
        self._stage, self._prompt, self._own_lines = stage, prompt, own_lines
        self.done = not prompt.patient
        self.not_before: float | None = None
        self._called_twice = self._begun_too_soon = False

    def keep(self) -> None:
        stage = self._stage
        if self.not_before is None and not self.done and stage.backlog <= self._own_lines + 1:  # the passing sound
            # A name alone is said too quickly to outlast a second Enter.
            self.not_before = stage.now + _SECONDS_TO_HAND_OVER * (self._prompt.default is not None)
        self.done |= self.not_before is not None and stage.now >= self.not_before and not stage.backlog

    def drops(self, key: str, *, stray: bool) -> bool:
        """A number that was begun too soon is dropped whole, or 12 would count as 2. The seat is asked again."""
        if key == "+" or (self.done and not (self._begun_too_soon and (key.isdecimal() or key == ENTER))):
            self._begun_too_soon &= key not in (BACKSPACE, CLEAR)
            return False
        if key == ENTER:
            if self.done or ((self._begun_too_soon or not stray) and not self._called_twice):
                self._stage.say(self._prompt.question)
                self._called_twice = True
            self._begun_too_soon = False
        self._begun_too_soon |= key.isdecimal()
        return True


def seconds_before_a_nudge(prompt: Prompt, nudges: int, *, begun: bool) -> float:
    """Or 0 for none. `begun`: something has been keyed in public, and left unfinished."""
    first = prompt.remind_after
    if begun and not prompt.read:
        first = _SECONDS_BEFORE_A_NUDGE / 2
    elif first is None:
        first = _SECONDS_BEFORE_A_NUDGE if prompt.options and not prompt.countdown and not prompt.discussion else 0
    if prompt.fixed or not first or nudges >= _MOST_NUDGES:
        return 0
    return float(max(first, _SECONDS_BEFORE_A_NUDGE) * 2 ** (nudges - 1) if nudges else first)
