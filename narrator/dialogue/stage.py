"""What a routine has to work with: the clock, a queue of speech, and the effects to hand back.

A routine is a generator. It yields the time by which it must be woken, or None, and is sent the next input.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Protocol, TypeVar

from narrator.dialogue.private import NoPrivateOutput, PrivateOutput
from narrator.dialogue.prompt import Prompt
from narrator.ports.effects import Cue, Effect, Hush, Levels, Listen, Prepare, Say, SpokenAnswer, View, Whisper
from narrator.ports.inputs import Input, Key
from narrator.telling.line import CueName, Line
from narrator.telling.phrasebook import Phrasebook
from narrator.telling.timing import speech_seconds
from narrator.telling.voice import Voice

if TYPE_CHECKING:
    from narrator.channels.phone.handsets import Phones

ANY_KEY = "any"
COMMAND_KEYS = {"*": "living", "/": "repeat", "+": "menu"}

_Result = TypeVar("_Result")
Routine = Generator[float | None, Input, _Result]


class Desk(Protocol):
    """What the table may ask for besides answering the question."""

    def commands(self) -> Mapping[str, tuple[str, ...]]:
        """Each meaning, with the ways to say it."""

    def run(self, meaning: str, interrupted: Prompt | None, *, confirmed: bool = False) -> Routine[None]: ...


class Stage:
    def __init__(self, words: Phrasebook, pronounce: Callable[[str], str] = str) -> None:
        self.words = words
        self.pronounce = pronounce
        self.now = 0.0
        self.levels = Levels(Voice())
        self.stamp = 0
        self.prompt: Prompt | None = None
        self.private: PrivateOutput = NoPrivateOutput()
        self.phones: Phones | None = None
        self.desk: Desk | None = None
        self.listening = False
        self.names: tuple[str, ...] = ()
        self.who_is_in: Callable[[], str] = str
        self.backdrop: Callable[[], View] = View  # the phase and the seats
        self.link = ""
        self.notices: list[str] = []  # held back until saying them can give nothing away
        self.wanted = ""  # a command that waits for the narrator to be free

        # Kept by the open prompt, for the screen and the microphone.
        self.entry = ""
        self.confirming = False
        self.deadline: float | None = None
        self.choices: Callable[[], tuple[SpokenAnswer, ...]] = tuple
        self.wake_word = False

        self.effects: list[Effect] = []
        self.speaking: Say | Cue | None = None
        self.whispering: Whisper | None = None
        self.whisper_cut = False
        self._queue: deque[Say | Cue] = deque()
        self._serial = 0

    def serial(self) -> int:
        """A number for a line or a prompt that no other has had."""
        self._serial += 1
        return self._serial

    def emit(self, effect: Effect) -> None:
        self.effects.append(effect)

    @property
    def rate(self) -> float:
        """In words a minute."""
        return self.levels.voice.rate * self.levels.speed

    @property
    def backlog(self) -> int:
        return len(self._queue) + (self.speaking is not None)

    @property
    def waiting(self) -> bool:
        """Whether a prompt is open and has been put."""
        return self.prompt is not None and not self.backlog and self.whispering is None

    def listen(self) -> Listen:
        if not self.listening or self.backlog or self.prompt is None:
            return Listen(0)
        return Listen(self.stamp, self.choices(), self.wake_word, self.names)

    def say(self, *texts: str) -> None:
        """Queues public lines, and returns at once."""
        self._queue.extend(Say(self.serial(), text, self.pronounce(text)) for text in texts if text)
        self._next()

    def cue(self, name: CueName) -> None:
        self._queue.append(Cue(self.serial(), name))
        self._next()

    def prepare(self, texts: Iterable[str]) -> None:
        if speeches := tuple(self.pronounce(text) for text in texts if text):
            self.emit(Prepare(speeches))

    def whisper(self, text: str, seconds: float) -> Whisper:
        whisper = Whisper(self.serial(), self.pronounce(text), seconds)
        self.emit(whisper)
        return whisper

    def whisper_seconds(self, text: str) -> float:
        return round(speech_seconds(self.pronounce(text), self.rate) + 0.1, 2)

    def hush(self) -> None:
        if self.speaking:
            self.emit(Hush())
            self.whispering = None
        self._queue.clear()
        self.speaking = None

    def say_again(self, preface: str) -> None:
        """After a device has come back: the lines that were cut off, or else the open question."""
        lost, self.speaking = self.speaking, None
        if lost:
            self._queue.appendleft(replace(lost, line=self.serial()))
        elif self.prompt and not self.prompt.patient:
            self._queue.append(Say(self.serial(), self.prompt.question, self.pronounce(self.prompt.question)))
        if preface:
            self._queue.appendleft(Say(self.serial(), preface, preface))
        # The earphone may have changed ears meanwhile, so a secret is told again only to a seat that asks.
        self.whisper_cut = True
        self.whispering = None
        self._next()

    def finished(self, line: int) -> None:
        if self.whispering and self.whispering.line == line:
            self.whispering = None
        elif self.speaking and self.speaking.line == line:
            self.speaking = None
            self._next()

    def _next(self) -> None:
        if self.speaking is None and self._queue:
            self.speaking = self._queue.popleft()
            self.emit(self.speaking)

    def speak(
        self, *lines: str | Line, skip_keys: str = "", steady: bool = False, hold_menu: bool = False
    ) -> Routine[None]:
        """Says lines one at a time, to their end.

        `skip_keys`: the key that drops the rest, or ANY_KEY. `steady`: no key changes what is heard, or when.
        `hold_menu`: a menu that is asked for waits for the next question.
        """
        script = [Line(line) if isinstance(line, str) else line for line in lines if line]
        self.prepare(line.text for line in script)
        for line in script:
            if line.cue:
                self.cue(line.cue)
            self.say(line.text)
            gist, repeated = line.gist, steady
            while self.backlog:
                key = self.note((yield None))
                if key and skip_keys in (key, ANY_KEY):
                    self.hush()
                    self.wanted = ""
                    return
                if key == "-" and gist:
                    self.hush()
                    self.say(gist)
                    gist = ""
                elif key == "/" and not repeated:
                    self.say(line.text)
                    repeated = True
            yield from self.rest(line.pause)
            if not steady and not (hold_menu and self.wanted == "menu"):
                yield from self.serve()

    def rest(self, seconds: float) -> Routine[None]:
        end = self.now + seconds
        while self.now < end:
            self.note((yield end))

    def serve(self, interrupted: Prompt | None = None) -> Routine[None]:
        """Says what was held back, and runs a command that was asked for while the narrator was busy."""
        wanted, self.wanted = self.wanted, ""
        self.say(*self.notices, self.who_is_in() if wanted == "living" else "")
        self.notices.clear()
        if wanted == "menu" and self.desk:
            yield from self.run_command(wanted, interrupted)

    def run_command(self, meaning: str, interrupted: Prompt | None, *, confirmed: bool = False) -> Routine[None]:
        desk, self.desk = self.desk, None  # a menu opens no second menu
        assert desk is not None
        try:
            yield from desk.run(meaning, interrupted, confirmed=confirmed)
        finally:
            self.desk, self.wanted = desk, ""

    def note(self, happening: Input) -> str:
        """Keeps a command that was keyed while the narrator is busy. Returns the key, if it was one."""
        key = happening.key if isinstance(happening, Key) else ""
        if key in ("+", "*"):
            self.wanted = COMMAND_KEYS[key]
        return key
