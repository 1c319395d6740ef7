"""The table as its devices see it: `handle(input, now) -> effects`, on one thread."""

from dataclasses import replace
from typing import Protocol

from narrator.dialogue.lost_device import WaitingRoom
from narrator.dialogue.stage import Abandon, Routine, Stage
from narrator.messages import Text, sentences
from narrator.ports.effects import Backdrop, Chime, Confide, Effect, Hush, Say, SeatTag, View
from narrator.ports.hearing import Heard, Listen
from narrator.ports.inputs import (
    Done,
    Found,
    Input,
    Key,
    Lost,
    Moved,
    Notice,
    Part,
    Pasted,
    Quit,
    Showing,
    Spoken,
    Tick,
)
from narrator.ports.phones import FromPhone, Present


class Remotes(Protocol):
    """The players' own devices."""

    def receive(self, happening: FromPhone) -> Input | None: ...

    def show(self, view: Backdrop) -> None: ...


class _Running:
    """A routine on its stage."""

    def __init__(self, stage: Stage, routine: Routine[None]) -> None:
        self.stage, self.routine = stage, routine
        self.started = self.finished = False
        self.wake_by: float | None = None

    def advance(self, happening: Input | Abandon | None) -> None:
        self.started = True
        try:
            if isinstance(happening, Abandon):
                self.wake_by = self.routine.throw(happening)
            else:
                self.wake_by = next(self.routine) if happening is None else self.routine.send(happening)
        except StopIteration:
            self.finished, self.wake_by = True, None


class Table:
    """It does no I/O: whatever touches a file or a device is an Errand among its effects."""

    def __init__(self, stage: Stage, routine: Routine[None], remotes: Remotes | None = None) -> None:
        self.stage = stage
        self._evening = _Running(stage, routine)
        self._remotes = remotes
        self._lost: dict[Part, Text] = {}  # each with its reason
        self._missing: tuple[Part, ...] = ()  # those that the game is waiting for
        self._waiting: _Running | None = None  # has the keys meanwhile
        self._half_shown = False  # the screen has not yet shown the whole of a secret
        self._clock_lag = 0.0  # the game's clock stands still while it waits
        self._view = View()
        self._seats: tuple[tuple[SeatTag, ...], tuple[SeatTag, ...]] = (), ()  # as last shown, and the same in words
        self._listen = Listen(0)
        self._inviting = False
        self._waits = 0

    @property
    def finished(self) -> bool:
        return self._evening.finished

    @property
    def deadline(self) -> float | None:
        """When it next needs a Tick."""
        if self._waiting:
            return self._waiting.wake_by
        wake_by = self._evening.wake_by
        return None if wake_by is None or self._half_shown else wake_by + self._clock_lag

    def handle(self, happening: Input, now: float) -> list[Effect]:
        stage, evening = self.stage, self._evening
        self._set_clocks(now)
        if isinstance(happening, Quit):
            evening.routine.close()
            evening.finished = True
        elif isinstance(happening, Done):
            evening.advance(happening)
        elif not self.finished:
            if not evening.started:
                evening.advance(None)
            if (passed_on := self._sort(happening)) and not self.finished:
                self._pass_on(passed_on)
        if not self.finished and not stage.on_an_errand:
            self._see_what_is_missing(now)
        if stage.on_an_errand and not self.finished:
            return stage.take_effects()
        if isinstance(happening, Key) or self._view.waiting == 0:
            self._waits += 1
        self._show()
        effects = stage.take_effects()
        return self._with_listening(effects + self._waiting.stage.take_effects() if self._waiting else effects)

    def break_off(self, *, apologise: bool) -> list[Effect]:
        """After an error: saves what was waiting to be, hides any secret, and says what has become of the game."""
        stage, saves = self.stage, self.stage.take_saves()
        self._evening.finished = True
        text = stage.render(stage.words("device.crashed-saved" if stage.surroundings.in_a_game else "device.crashed"))
        audible = apologise and "speaker" not in self._lost
        return [*saves, Listen(0), Confide(), Hush(), *([Say(stage.serial(), text, text)] if audible else [])]

    @property
    def _front(self) -> Stage:
        """The stage that has the keys."""
        return (self._waiting or self._evening).stage

    def _set_clocks(self, now: float) -> None:
        stage = self.stage
        if self._waiting:
            self._waiting.stage.set_clock(now)
        if self._waiting or self._half_shown:
            self._clock_lag = now - stage.now
            return
        # Rounding must not leave the clock a hair short of the deadline that it was woken for.
        due = self.deadline is not None and now >= self.deadline
        stage.set_clock(max(now - self._clock_lag, self._evening.wake_by or 0 if due else stage.now))

    def _sort(self, happening: Input) -> Input | None:
        """Deals with what no routine need know of. Returns what the routine is to be sent."""
        stage = self.stage
        match happening:
            case Key(stamp=stamp) | Heard(stamp=stamp) | Pasted(stamp=stamp) if stamp != stage.stamp:
                return None
            case Key("enter") | Heard() if self._half_shown:
                return None
            case Spoken(line):
                self._front.finished(line)
            case Showing(whole):
                self._half_shown = not whole and not self._waiting
            case FromPhone():
                heeded = not self._waiting or isinstance(happening, Present)
                return self._remotes.receive(happening) if self._remotes and heeded else None
            case Moved(by_captions):
                stage.play_by_captions(by_captions)
                if not by_captions:
                    stage.forget_mentions("output.by-captions", "sound.offered")
                if "speaker" not in self._missing:
                    news = self._want_of_sound() if by_captions else stage.words("sound.moved")
                    cut = self._front.speaking
                    self._front.say_again(["" if isinstance(cut, Say) and cut.message == news else news], "")
            case Notice(text):
                stage.mention(text)
            case Lost("microphone" | "pad" as part, reason):
                stage.mention(reason or stage.words(f"device.{part}-lost"))
            case Found("microphone" | "pad" as part):
                stage.mention(stage.words(f"device.{part}-found"))
            case Lost(part, reason):
                if part == "screen" and part not in self._lost and part not in stage.private.needs:
                    stage.mention(stage.words("device.screen-unneeded"))
                self._lost.setdefault(part, reason)
                self._half_shown = self._half_shown and part != "screen"
                return None if self._wanted_and_lost() else Tick()
            case Found(part):
                self._lost.pop(part, None)
            case _:
                return happening
        return Tick()

    def _pass_on(self, happening: Input) -> None:
        (self._waiting or self._evening).advance(happening)
        if self._waiting and self._waiting.finished and not self._missing:
            self._carry_on("")
        elif self._waiting and self._waiting.finished:
            self._waiting, self._missing = None, ()
            self.stage.hush()
            self.stage.emit(Hush())
            self._evening.advance(Abandon())

    def _wanted_and_lost(self) -> tuple[Part, ...]:
        surroundings = self.stage.surroundings
        needs = surroundings.private.needs if surroundings.in_a_game else ()
        return tuple(part for part in self._lost if part == "speaker" or part in needs)

    def _see_what_is_missing(self, now: float) -> None:
        stage, before = self.stage, self._missing
        self._missing = self._wanted_and_lost()
        if self._missing == before:
            return
        stage.emit(Hush())
        self._half_shown = False
        if self._missing:
            notices = (sentences(stage.words(f"device.{part}-lost"), self._reason(part)) for part in self._missing)
            room = WaitingRoom(stage, sentences(*notices), audible="speaker" not in self._missing)
            room.set_clock(now)
            stage.private.clear()
            self._waiting = _Running(room, room.wait())
            self._waiting.advance(None)
            return
        news = self._want_of_sound() if "speaker" in before else stage.words(f"device.{before[0]}-found")
        if stage.call is not None and stage.eyes_shut:
            # The game's clock stands still until eyes are shut again, so nothing in it can show a secret.
            room = WaitingRoom(stage, news, audible=True)
            room.set_clock(now)
            self._waiting = _Running(room, room.send_back_to_sleep())
            self._waiting.advance(None)
        else:
            stage.take_eyes_for_open()
            self._carry_on(news)

    def _want_of_sound(self) -> Text:
        stage = self.stage
        needs_a_reader = stage.by_captions and (stage.eyes_shut or stage.surroundings.shuts_eyes)
        return stage.words("setup.read-aloud") if needs_a_reader else ""

    def _carry_on(self, news: Text) -> None:
        stage, prompt, self._waiting = self.stage, self.stage.prompt, None
        stage.new_stamp()
        stage.note_a_cut()
        named_afresh = prompt and prompt.seat and prompt.until and prompt.until()
        question = prompt.question if prompt and not named_afresh else ""
        follows = stage.speaking.message if isinstance(stage.speaking, Say) else question
        stage.say_again([news, *(stage.call_before(follows) if stage.eyes_shut else ())], question)
        self._evening.advance(Tick())

    def _reason(self, part: Part) -> Text:
        return "" if part == "earphone" else self._lost[part]

    def _show(self) -> None:
        stage = self._front
        asked, prompt = stage.open, stage.prompt
        hint = "hint-story" if prompt is None else "hint-confirm" if stage.confirming else "hint"
        hint = "hint-words" if prompt and prompt.read and asked and asked.entry and hint == "hint" else hint
        mark = "" if not stage.hears_an_answer else "wake-word" if asked and asked.needs_wake_word else "listening"
        backdrop, render = self.stage.surroundings.backdrop(), stage.render
        if backdrop.seats != self._seats[0]:
            name = stage.language.seat_or_name
            worded = (SeatTag(tag.seat, name(tag.name), tag.alive, render(tag.note)) for tag in backdrop.seats)
            self._seats = backdrop.seats, tuple(worded)
        view = View(
            render(backdrop.title),
            backdrop.night,
            self._seats[1],
            link=backdrop.link,
            language=stage.language,
            question=render(prompt.question) if prompt else "",
            menu=tuple(map(render, prompt.menu)) if prompt else (),
            entry=asked.entry if asked else "",
            after_cursor=asked.after_cursor if asked else 0,
            takes_list=bool(prompt and prompt.takes_list),
            hint=render(stage.words(f"entry.{hint}")),
            listening=mark and render(stage.words(f"entry.mark-{mark}")),
            deadline=asked.ends + self._clock_lag if asked and asked.ends is not None else None,
            waiting=self._waits if stage.waiting and not self._waiting else 0,
        )
        if view != self._view:
            self._view = view
            self.stage.emit(view)
        if self._remotes:
            self._remotes.show(replace(backdrop, question=prompt.question if prompt else "", deadline=view.deadline))

    def _with_listening(self, effects: list[Effect]) -> list[Effect]:
        stage = self._front
        listen = stage.listen()
        if listen != self._listen:
            self._listen = listen
            # The microphone must be shut before the speaker starts.
            effects.insert(len(effects) if listen.choices else 0, listen)
        was_inviting, self._inviting = self._inviting, stage.hears_an_answer and not listen.wake_word
        return [*effects, Chime()] if self._inviting and not was_inviting else effects
