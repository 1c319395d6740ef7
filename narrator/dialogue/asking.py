"""The one key grammar, and its spoken twin: puts a prompt, and waits for its answer."""

from collections.abc import Sequence
from functools import cached_property

from narrator.dialogue.entry import MAX_TYPED, interpret, what_is_wanted
from narrator.dialogue.prompt import Prompt, Secret
from narrator.dialogue.stage import COMMAND_KEYS, Routine, Stage
from narrator.errors import NarratorError
from narrator.ports.hearing import Heard, SpokenAnswer
from narrator.ports.inputs import BACKSPACE, ENTER, Chosen, Key

_STRAY_ENTER_SECONDS = 0.5  # an Enter this soon after a prompt opens, or after another, was meant for the one before
_OPEN_MICROPHONE_SECONDS = 8
_VOICE_CONFIRM_SECONDS = 12
_GRACE_SECONDS = 5  # a countdown does not run out on someone who is keying in public
_MISSES_BEFORE_KEYS = 2


def ask(stage: Stage, prompt: Prompt, *, same_stamp: bool = False) -> Routine[int | None]:
    """Returns the option chosen, or None if time ran out. `same_stamp` lets keys typed ahead of a menu count."""
    if not prompt.fixed:
        yield from stage.serve(prompt)
    asking = _Asking(stage, prompt)
    asking.open([prompt.question] if prompt.lines is None else prompt.lines, same_stamp)
    try:
        return (yield from asking.run())
    finally:
        asking.close()


class _Asking:
    def __init__(self, stage: Stage, prompt: Prompt) -> None:
        self.stage, self.prompt, self.words = stage, prompt, stage.words
        self.answer: int | None = None
        self.typed = ""
        self.pending: int | None = None  # read back, and not yet confirmed
        self.pending_until: float | None = None  # a spoken answer that nobody confirms is dropped
        self.ends: float | None = None
        self.save_at = 0.0
        self.lines_inside_countdown = 0
        self.secret_due = False
        self.remind_at = stage.now + prompt.remind_after if prompt.remind_after else None
        self.last_enter = 0.0
        self.open_microphone_until = 0.0
        self.misses = 0

    def open(self, lines: Sequence[str], same_stamp: bool = False) -> None:
        stage, prompt = self.stage, self.prompt
        if not same_stamp:
            stage.new_stamp()
        stage.put(self)
        self.last_enter = stage.now
        spoken = [*lines, *prompt.menu]
        stage.prepare([*spoken, self.words("acknowledge")])
        stage.say(*spoken)
        self.lines_inside_countdown = len(spoken) - 1 if prompt.fixed else 0
        self.secret_due = prompt.secret is not None

    def close(self) -> None:
        stage, countdown = self.stage, self.prompt.countdown
        if countdown and self.ends is not None:
            countdown.remaining, self.ends = max(self.ends - stage.now, 0), None
        self._drop_entry()
        stage.put(None)
        if self.answer is not None:
            stage.new_stamp()

    def run(self) -> Routine[int | None]:
        stage, prompt = self.stage, self.prompt
        while self.answer is None:
            self._keep_time()
            if (prompt.until and prompt.until()) or (self.ends is not None and stage.now >= self.ends):
                if prompt.hushed and self.pending is not None and self.pending_until is None:
                    self._accept(self.pending)  # keyed, and only the second Enter is missing
                break
            happening = yield self._wake_by()
            command, confirmed = "", False
            if prompt.patient and stage.backlog and not (isinstance(happening, Key) and happening.key == "+"):
                continue
            if isinstance(happening, Key):
                command = self._key(happening.key)
            elif isinstance(happening, Heard):
                command = self._heard(happening.meaning)
            elif isinstance(happening, Chosen) and happening.meaning.isdecimal():
                self._accept(int(happening.meaning))
            elif isinstance(happening, Chosen):
                command, confirmed = happening.meaning, True
            if command:
                yield from self._command(command, confirmed)
        return self.answer

    def _keep_time(self) -> None:
        stage, prompt, countdown = self.stage, self.prompt, self.prompt.countdown
        if prompt.secret and self.secret_due and (not stage.private.is_spoken or not stage.backlog):
            stage.private.tell(prompt.secret)
            self.secret_due = False
        if countdown and self.ends is None and stage.backlog <= self.lines_inside_countdown:
            self.ends = stage.now + countdown.remaining
        if countdown and self.ends is not None and (next_save := countdown.save(self.ends - stage.now)):
            self.save_at = self.ends - next_save + 1e-6
        if countdown and self.ends is not None and countdown.warn_at and self.ends - stage.now <= countdown.warn_at[0]:
            stage.cue("warning")
            stage.say(self.words("day.left", text=self.words.duration(countdown.warn_at.pop(0))))
        if self.remind_at is not None and stage.now >= self.remind_at:
            self.remind_at = None
            stage.say(prompt.question)
        if self.pending_until is not None and stage.now >= self.pending_until:
            self._drop_entry()
        if not prompt.hushed:
            stage.say_mentions()

    def _wake_by(self) -> float | None:
        countdown = self.prompt.countdown
        times = [self.ends, self.pending_until, self.open_microphone_until, self.remind_at, self.save_at]
        if countdown and countdown.warn_at and self.ends is not None:
            times.append(self.ends - countdown.warn_at[0] + 1e-6)
        return min((time for time in times if time is not None and time > self.stage.now), default=None)

    @property
    def confirming(self) -> bool:
        return self.pending is not None and not self.prompt.hushed

    @property
    def entry(self) -> str:
        return "" if self.prompt.hushed else self.typed if self.pending is None else self._read_back(self.pending)

    @property
    def needs_wake_word(self) -> bool:
        return self.prompt.discussion and self.pending is None and self.stage.now >= self.open_microphone_until

    def _key(self, key: str) -> str:
        """Returns a command's meaning, if the key asks for one."""
        stage, prompt = self.stage, self.prompt
        in_words = bool(self.typed) and not self.typed.isdecimal()
        if key in COMMAND_KEYS and not in_words:
            return COMMAND_KEYS[key]
        if key in "- " and not self.typed:
            self._cut_in()
            self._open_microphone()
            return ""
        if self.ends is not None and not prompt.hushed:
            self.ends = max(self.ends, stage.now + _GRACE_SECONDS)
        if key == ENTER:
            return self._enter()
        self.pending = self.pending_until = None
        if key == BACKSPACE:
            self.typed = self.typed[:-1] if in_words else ""
        elif len(self.typed) < MAX_TYPED:
            self.typed += key
        if prompt.hushed or (stage.private.is_spoken and not in_words):
            stage.private.echo(self.typed, key)
        option = prompt.options.get(int(self.typed[:6])) if self.typed.isdecimal() else None
        if option and option.read_back and not prompt.hushed:
            stage.prepare([self.words("entry.confirm", text=option.read_back)])
        return ""

    def _enter(self) -> str:
        stage, prompt = self.stage, self.prompt
        stray = stage.now - self.last_enter < _STRAY_ENTER_SECONDS
        self.last_enter = stage.now
        typed, self.typed = self.typed.strip(), ""
        if self.pending is not None:
            self._accept(self.pending)
        elif typed:
            try:
                meant = interpret(typed, prompt, self._commands, self.words)
            except NarratorError as refusal:
                self._reply(str(refusal), public=what_is_wanted(prompt, self.words))
                return ""
            if isinstance(meant, str):
                return meant
            self._propose(meant, spoken=False)
        elif prompt.default is not None and not stray:
            self._accept(prompt.default)
        elif not stray and not prompt.hushed and not stage.backlog:
            self._open_microphone()
            stage.say("" if stage.listening else self.words("entry.empty"))
        return ""

    def _heard(self, meaning: str | None) -> str:
        if meaning is None:
            self.misses += 1
            if self.misses <= _MISSES_BEFORE_KEYS:
                self._reply(self.words("entry.again" if self.misses < _MISSES_BEFORE_KEYS else "entry.use-keys"))
                self._open_microphone()
            return ""
        self.misses = 0
        if meaning == "yes" and self.pending is not None:
            self._accept(self.pending)
        elif meaning == "no":
            self._drop_entry()
            self._reply(self.words("entry.cancelled"))
            self._open_microphone()
        elif meaning.isdecimal() and int(meaning) in self.prompt.options:
            self._propose(int(meaning), spoken=True)
        elif meaning in self._commands:
            return meaning
        return ""

    def _propose(self, value: int, *, spoken: bool) -> None:
        stage, prompt = self.stage, self.prompt
        option = prompt.options.get(value)
        needs_confirming = option is not None and (bool(option.read_back) or (spoken and not prompt.harmless))
        if not needs_confirming or (prompt.hushed and not stage.private.carries_words):
            self._accept(value)
            return
        self.pending = value
        self.pending_until = stage.now + _VOICE_CONFIRM_SECONDS if spoken else None
        if self.ends is not None and not prompt.hushed:
            self.ends = max(self.ends, stage.now + 2 * _GRACE_SECONDS)
        self._reply(self.words("entry.confirm-voice" if spoken else "entry.confirm", text=self._read_back(value)))

    def _accept(self, value: int) -> None:
        self._drop_entry()
        self._cut_in()
        if self.prompt.take:
            self.prompt.take(value)
        else:
            self.answer = value

    def _command(self, meaning: str, confirmed: bool) -> Routine[None]:
        stage, prompt = self.stage, self.prompt
        secret = prompt.secret
        if meaning == "living" and (prompt.fixed or (secret and secret.on_star)):
            text = secret.on_star if secret and secret.on_star else stage.surroundings.who_is_in()
            seats, lines = (secret.seats, secret.lines) if secret else ((), ())
            seconds = secret.star_seconds if secret and secret.on_star else stage.whisper_seconds(text)
            stage.private.tell(Secret(seats, (*lines, text), seconds, text))
        elif meaning == "repeat" and secret and stage.private.carries_words:
            stage.private.tell(secret)
        elif prompt.fixed:
            if meaning == "menu":
                stage.want(meaning)
        elif meaning == "living":
            self._cut_in()
            stage.say(stage.surroundings.who_is_in())
        elif meaning == "repeat" or stage.menu is None:
            stage.hush()
            self._drop_entry()
            stage.say(prompt.question, *prompt.menu)
        else:
            stage.hush()
            stage.private.clear()
            self.close()
            yield from stage.run_command(meaning, prompt, confirmed=confirmed)
            if prompt.until and prompt.until():
                return
            self.open([prompt.question])

    def _reply(self, text: str, public: str | None = None) -> None:
        """`public` is what may be said in its place at a table with no private output."""
        stage, prompt = self.stage, self.prompt
        if not prompt.hushed:
            stage.hush()
            stage.say(text)
        elif stage.private.carries_words:
            stage.private.reply(text)
        elif not prompt.fixed:
            stage.say(text if public is None else public)

    def _cut_in(self) -> None:
        if not self.prompt.hushed:
            self.stage.hush()

    def _open_microphone(self) -> None:
        if self.stage.listening:
            self.open_microphone_until = self.stage.now + _OPEN_MICROPHONE_SECONDS

    def _drop_entry(self) -> None:
        self.typed, self.pending, self.pending_until = "", None, None

    def _read_back(self, value: int) -> str:
        option = self.prompt.options[value]
        return option.read_back or option.label

    @cached_property
    def _commands(self) -> dict[str, tuple[str, ...]]:
        commands = {meaning: self.words.every(f"say.{meaning}") for meaning in ("repeat", "living")}
        menu = self.stage.menu
        return commands | dict(menu.commands()) if menu and not self.prompt.fixed else commands

    @cached_property
    def _answers(self) -> tuple[SpokenAnswer, ...]:
        options = [SpokenAnswer(str(value), option.phrases) for value, option in self.prompt.options.items()]
        return tuple(
            choice for choice in (*options, *(SpokenAnswer(*each) for each in self._commands.items())) if choice.phrases
        )

    def spoken_answers(self) -> tuple[SpokenAnswer, ...]:
        if self.pending is None:
            return self._answers
        return SpokenAnswer("yes", self.words.every("say.yes")), SpokenAnswer("no", self.words.every("say.no"))
