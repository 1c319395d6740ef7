"""What a routine has to work with: the clock, the queue of speech, the open prompt and the menu.

A routine is a generator. It yields the time by which it must be woken, or None, and is sent the next input.
"""

from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Protocol, TypeVar, cast

from narrator.dialogue.prompt import PrivateOutput, Prompt, Secret
from narrator.dialogue.speech import SpeechQueue
from narrator.language import Language, english
from narrator.messages import Message, Text, opens_with
from narrator.ports.effects import Backdrop, Effect, Errand
from narrator.ports.hearing import Listen, SpokenAnswer
from narrator.ports.inputs import LIVING, MENU, REPEAT, Chosen, Command, Done, Input, Key
from narrator.telling.line import Line
from narrator.telling.phrasebook import Phrasebook

ANY_KEY = "any"
COMMAND_KEYS = {"*": LIVING, "/": REPEAT, "+": MENU}
SECONDS_TO_SHUT_EYES = 3

_Result = TypeVar("_Result")
Routine = Generator[float | None, Input, _Result]


class Abandon(Exception):
    """The table has stopped the game."""


class Menu(Protocol):
    """What the table may ask for besides answering the question."""

    def commands(self) -> Mapping[Command, tuple[Text, ...]]:
        """Each with the ways to say it."""

    def run(self, command: Command, interrupted: Prompt | None, *, confirmed: bool = False) -> Routine[None]: ...


class OpenPrompt(Protocol):
    """How far the answer to a prompt has got, for the screen and the microphone."""

    prompt: Prompt
    secret: Secret | None  # what / repeats: the prompt's own, until a result takes its place
    leaning: int | None  # selected on a phone and not confirmed: it stands if time runs out

    @property
    def ends(self) -> float | None: ...

    @property
    def entry(self) -> str: ...

    @property
    def after_cursor(self) -> int: ...

    @property
    def confirming(self) -> bool: ...

    @property
    def takes_keys(self) -> bool: ...

    @property
    def needs_wake_word(self) -> bool: ...

    def spoken_answers(self) -> tuple[SpokenAnswer, ...]: ...


@dataclass(frozen=True)
class Surroundings:
    """What set-up, the lobby and a game each bring to the stage."""

    words: Phrasebook
    private: PrivateOutput = field(default_factory=PrivateOutput)
    backdrop: Callable[[], Backdrop] = Backdrop  # the phase and the seats
    who_is_in: Callable[[], Text] = str
    in_a_game: bool = False  # which is saved, and which Abandon stops
    shuts_eyes: bool = False  # at night, when captions are of no use to its players
    alone: bool = False  # whatever the microphone hears is meant for it


class Stage(SpeechQueue):
    def __init__(
        self,
        words: Phrasebook,
        pronounce: Callable[[str], str] = str,
        *,
        listening: bool = False,
        language: Language | None = None,
    ) -> None:
        super().__init__(pronounce, language or english())
        self.surroundings = Surroundings(words)
        self.listening = listening
        self.now = 0.0
        self.stamp = 0
        self.open: OpenPrompt | None = None
        self.menu: Menu | None = None
        self.on_an_errand = False
        self.eyes_shut = False  # the table has been told to shut them, and nothing since can have opened them
        self.call: tuple[Text, ...] | None = None  # while eyes must be shut: what has woken those who are awake
        self._saves: list[Effect] = []
        self._mentions: list[Text] = []
        self._wanted: dict[Command, bool] = {}  # commands that wait for the narrator, and whether each is confirmed
        self._after_plus: list[str] | None = None  # keys that followed a plus while the narrator was busy
        self.typed_ahead: deque[str] = deque()  # the same, once the menu has opened

    @property
    def words(self) -> Phrasebook:
        return self.surroundings.words

    @property
    def private(self) -> PrivateOutput:
        return self.surroundings.private

    @property
    def says_secrets(self) -> bool:
        return self.private.is_overheard

    @property
    def prompt(self) -> Prompt | None:
        return self.open.prompt if self.open else None

    @property
    def confirming(self) -> bool:
        return self.open is not None and self.open.confirming

    @property
    def waiting(self) -> bool:
        """Whether a prompt is open and has been put."""
        return self.open is not None and self.open.takes_keys and not self.backlog and not self.whispering

    @property
    def hears_an_answer(self) -> bool:
        """Whether the microphone is open for a public answer. It never depends on a secret."""
        if not self.listening or self.backlog or self.open is None or self.open.prompt.hushed:
            return False
        return self.confirming or any(option.phrases for option in self.open.prompt.options.values())

    def enter(self, surroundings: Surroundings) -> None:
        self.surroundings = surroundings

    def attune(self, pronounce: Callable[[str], str], *, listening: bool) -> None:
        self.pronounce, self.listening = pronounce, listening

    def set_clock(self, now: float) -> None:
        self.now = now

    def new_stamp(self) -> int:
        """From now on, nothing that was keyed or said earlier counts."""
        self.stamp = self.serial()
        return self.stamp

    def put(self, asked: OpenPrompt | None) -> None:
        self.open = asked

    @contextmanager
    def offering(self, menu: Menu | None) -> Iterator[None]:
        before, self.menu = self.menu, menu
        try:
            yield
        finally:
            self.menu = before

    @contextmanager
    def calling(self, *lines: Text) -> Iterator[None]:
        """Whatever opens eyes meanwhile is followed by shutting them, and by these lines again."""
        before, self.call = self.call, tuple(filter(None, lines))
        try:
            yield
        finally:
            self.call = before

    @contextmanager
    def addressing(self, *, the_pad: bool) -> Iterator[None]:
        before, self.to_the_pad = self.to_the_pad, the_pad
        try:
            yield
        finally:
            self.to_the_pad = before

    def call_before(self, text: Text) -> list[Text]:
        """The lines that wake the role again, except one that `text` opens with."""
        return [line for line in self.call or () if not opens_with(text, line)]

    def shut_eyes(self, first: Line | None = None) -> Routine[None]:
        """Unless they are known to be shut, tells the table to shut them, and gives it time to."""
        while not self.eyes_shut:
            self.private.clear()
            yield from self.speak(first or self.words("night.eyes-shut"), steady=True)
            was_cut, first = self.watch_for_a_cut(), None
            yield from self.rest(SECONDS_TO_SHUT_EYES)
            self.eyes_shut = not was_cut()

    def play_by_captions(self, by_captions: bool) -> None:
        self.by_captions = by_captions

    def forget_mentions(self, *keys: str) -> None:
        """Those that have stopped being true while they were held back."""
        self._mentions = [text for text in self._mentions if not (isinstance(text, Message) and text.key in keys)]

    def take_eyes_for_open(self) -> None:
        self.eyes_shut = False

    def open_eyes(self) -> Routine[None]:
        self.eyes_shut = False
        yield from self.speak(self.words("night.eyes-open"))

    def listen(self) -> Listen:
        if not self.listening or self.backlog or self.open is None:
            return Listen(0)
        return Listen(self.stamp, self.open.spoken_answers(), self.open.needs_wake_word, self.words.players)

    def take_saves(self) -> list[Effect]:
        saves, self._saves = self._saves, []
        return saves

    def take_effects(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return [*self.take_saves(), *effects]

    def save(self, work: Callable[[], Input | None]) -> None:
        """Has something written down before anything more is said or shown."""
        self._saves.append(Errand(work))

    def errand(self, work: Callable[[], _Result]) -> Routine[_Result]:
        """Has the loop do what touches a file or a device. Returns what it returns, and raises what it raises."""

        def attempt() -> Done:
            try:
                return Done(work())
            except Exception as error:
                return Done(None, error)

        self.emit(Errand(attempt))
        self.on_an_errand = True
        while not isinstance(done := (yield None), Done):
            pass
        self.on_an_errand = False
        if done.error:
            raise done.error
        return cast(_Result, done.result)

    def mention(self, *texts: Text) -> None:
        """Holds lines back until saying them can give nothing away."""
        self._mentions += texts

    def say_mentions(self) -> None:
        self.eyes_shut &= not any(self._mentions)  # someone will look to the trouble
        with self.addressing(the_pad=False):
            self.say(*self._mentions)
        self._mentions.clear()

    def speak(
        self, *lines: Text | Line, skip_keys: str = "", steady: bool = False, hold_menu: bool = False
    ) -> Routine[None]:
        """Says lines one at a time, to their end.

        `skip_keys`: the key that drops the rest, or ANY_KEY. `steady`: no key changes what is heard, or when.
        `hold_menu`: a menu that is asked for waits for the next question.
        """
        script = [line if isinstance(line, Line) else Line(line) for line in lines if line]
        self.prepare(script)
        for line in script:
            if line.cue:
                self.cue(line.cue)
            self.perform(line)
            gist, repeated = line.gist, steady
            while self.backlog:
                key = self.note((yield None))
                if key and skip_keys in (key, ANY_KEY):
                    self.hush()
                    self._forget_keyed_commands()
                    return
                if key == "-" and gist:
                    self.hush()
                    self.say(gist)
                    gist = ""
                elif key == "/" and not repeated:
                    self.perform(replace(line, pieces=()))
                    repeated = True
            yield from self.rest(line.pause)
            if not steady and not (hold_menu and MENU in self._wanted):
                yield from self.serve()

    def rest(self, seconds: float) -> Routine[None]:
        end = self.now + seconds
        while self.now < end:
            self.note((yield end))

    def serve(self, interrupted: Prompt | None = None) -> Routine[None]:
        """Says what was held back, and runs the commands that were asked for while the narrator was busy."""
        self.say_mentions()
        if self._wanted.pop(LIVING, None) is not None:
            self.say(self.surroundings.who_is_in())
        if self.menu is None:
            self._forget_keyed_commands()
        while self.menu and self._wanted:
            command = next(iter(self._wanted))
            confirmed = self._wanted.pop(command)
            if command == MENU:
                self.typed_ahead, self._after_plus = deque(self._after_plus or ()), None
            try:
                yield from self.run_command(command, interrupted, confirmed=confirmed)
            finally:
                self.typed_ahead.clear()

    def run_command(self, command: Command, interrupted: Prompt | None, *, confirmed: bool = False) -> Routine[None]:
        menu = self.menu
        assert menu is not None
        self.private.clear()
        call, self.call, self.eyes_shut = self.call, None, False
        try:
            with self.offering(None), self.addressing(the_pad=False):  # a menu opens no second menu
                yield from menu.run(command, interrupted, confirmed=confirmed)
        finally:
            self.call = call
            self._forget_keyed_commands()

    def want(self, command: Command, *, confirmed: bool = False) -> None:
        self._wanted[command] = confirmed

    def forget_commands(self) -> None:
        self._wanted, self._after_plus = {}, None

    def forget_keys_typed_ahead(self) -> None:
        self.typed_ahead.clear()
        self._after_plus = None

    def note(self, happening: Input) -> str:
        """Keeps a command that comes while the narrator is busy. Returns the key, if it was one."""
        if isinstance(happening, Chosen) and isinstance(happening.meant, Command):
            self.want(happening.meant, confirmed=True)
        key = happening.key if isinstance(happening, Key) else ""
        if key in ("+", "*"):
            self.want(COMMAND_KEYS[key])
        if key == "+":
            self._after_plus = []
        elif self._after_plus is not None and key not in ("", "-", *COMMAND_KEYS):
            self._after_plus.append(key)
        return key

    def _forget_keyed_commands(self) -> None:
        self._wanted = {command: True for command, confirmed in self._wanted.items() if confirmed}
        self._after_plus = None
