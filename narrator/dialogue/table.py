"""The table as its devices see it: `handle(input, now) -> effects`, on one thread."""

from dataclasses import replace
from typing import Protocol

from narrator.dialogue.stage import Routine, Stage
from narrator.ports.effects import Effect, Hush, Say, View
from narrator.ports.hearing import Heard, Listen
from narrator.ports.inputs import Done, Found, Input, Key, Lost, Notice, Quit, Spoken, Tick
from narrator.ports.phones import Join, Tap


class Remotes(Protocol):
    """The players' own devices."""

    def receive(self, happening: Join | Tap) -> Input | None: ...

    def show(self, view: View) -> None: ...


class Table:
    """It does no I/O: whatever touches a file or a device is an Errand among its effects."""

    def __init__(self, stage: Stage, routine: Routine[None], remotes: Remotes | None = None) -> None:
        self.stage = stage
        self._remotes = remotes
        self.finished = False
        self._routine = routine
        self._started = False
        self._wake_by: float | None = None
        self._missing: dict[str, str] = {}  # the parts that the game waits for, and what was said of each
        self._clock_lag = 0.0  # the game's clock stands still while it waits
        self._view = View()
        self._listen = Listen(0)
        self._waits = 0

    @property
    def deadline(self) -> float | None:
        """When it next needs a Tick."""
        return None if self._wake_by is None or self._missing else self._wake_by + self._clock_lag

    def handle(self, happening: Input, now: float) -> list[Effect]:
        stage = self.stage
        if self._missing:
            self._clock_lag = now - stage.now
        # Rounding must not leave the clock a hair short of the deadline that it was woken for.
        due = self.deadline is not None and now >= self.deadline
        stage.set_clock(max(now - self._clock_lag, self._wake_by or 0 if due else stage.now))
        if isinstance(happening, Quit):
            self._routine.close()
            self.finished = True
        elif isinstance(happening, Done):
            self._advance(happening)
        elif not self.finished:
            if not self._started:
                self._advance(None)
            if (passed_on := self._sort(happening)) and not self._missing and not self.finished:
                self._advance(passed_on)
        if stage.on_an_errand and not self.finished:
            return stage.take_effects()
        if isinstance(happening, Key) or self._view.waiting == 0:
            self._waits += 1
        self._show()
        return self._with_listening(stage.take_effects())

    def _advance(self, happening: Input | None) -> None:
        self._started = True
        try:
            self._wake_by = next(self._routine) if happening is None else self._routine.send(happening)
        except StopIteration:
            self.finished = True

    def _sort(self, happening: Input) -> Input | None:
        """Deals with what no routine need know of. Returns what the routine is to be sent."""
        stage = self.stage
        match happening:
            case Key(stamp=stamp) | Heard(stamp=stamp) if stamp != stage.stamp:
                return None
            case Spoken(line):
                stage.finished(line)
            case Join() | Tap():
                return self._remotes.receive(happening) if self._remotes and not self._missing else None
            case Notice(text):
                stage.mention(text)
            case Lost(part, reason) if part == "speaker" or part in stage.private.needs:
                self._wait_for(part, reason)
            case Found(part) if part in self._missing:
                self._carry_on(part)
            case Lost("microphone" | "pad" as part, reason):
                stage.mention(reason or stage.words(f"device.{part}-lost"))
            case Found("microphone" | "pad" as part):
                stage.mention(stage.words(f"device.{part}-found"))
            case _:
                return happening
        return Tick()

    def _wait_for(self, part: str, reason: str) -> None:
        stage = self.stage
        if part not in self._missing:
            self._missing[part] = stage.words(f"device.{part}-lost")
            stage.emit(Hush())
            if "speaker" not in self._missing:
                stage.emit(Say(stage.serial(), self._missing[part], self._missing[part]))
            elif reason:
                self._missing[part] += f" {reason}"

    def _carry_on(self, part: str) -> None:
        """Says again whatever was cut off."""
        stage = self.stage
        del self._missing[part]
        stage.emit(Hush())
        for text in self._missing.values():
            if "speaker" not in self._missing:
                stage.emit(Say(stage.serial(), text, text))
        if not self._missing:
            question = stage.prompt.question if stage.prompt and not stage.prompt.patient else ""
            stage.say_again(stage.words("device.earphone-found") if part == "earphone" else "", question)

    def _show(self) -> None:
        stage = self.stage
        prompt = stage.prompt
        hint = "hint-story" if prompt is None else "hint-confirm" if stage.confirming else "hint"
        ends = stage.open.ends if stage.open and not self._missing else None
        view = replace(
            stage.surroundings.backdrop(),
            question=" ".join(self._missing.values()) or (prompt.question if prompt else ""),
            menu=tuple(prompt.menu) if prompt else (),
            entry=stage.open.entry if stage.open else "",
            hint=stage.words(f"entry.{hint}"),
            deadline=None if ends is None else ends + self._clock_lag,
            waiting=self._waits if stage.waiting and not self._missing else 0,
        )
        if view != self._view:
            self._view = view
            stage.emit(view)
        if self._remotes:
            self._remotes.show(view)

    def _with_listening(self, effects: list[Effect]) -> list[Effect]:
        listen = Listen(0) if self._missing else self.stage.listen()
        if listen != self._listen:
            self._listen = listen
            # The microphone must be shut before the speaker starts.
            effects.insert(len(effects) if listen.choices else 0, listen)
        return effects
