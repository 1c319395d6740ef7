"""Which phone has which seat, and what each is shown. A phone's secrets come from its own seat's Confidant alone."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal, Protocol

from narrator.errors import NarratorError
from narrator.ports.effects import Button, Handset, SeatTag, ShowPhones, TurnAway, View
from narrator.ports.inputs import Chosen, Input, Join, Tap, Tick

if TYPE_CHECKING:
    from narrator.dialogue.stage import Stage

LEAN = "lean"  # a button is selected, and not yet confirmed
STAND_UP = "stand-up"


@dataclass
class PhoneQuestion:
    """One seat's own part of something that several phones answer at once."""

    question: str
    buttons: Mapping[int, str]
    message: tuple[str, ...] = ()
    refusals: Mapping[int, str] = field(default_factory=dict)
    leaning: int | None = None
    chosen: int | None = None

    @cached_property
    def drawn(self) -> tuple[Button, ...]:
        return tuple(Button(value, label, "", self.refusals.get(value, "")) for value, label in self.buttons.items())


@dataclass
class Poll:
    stamp: int
    ballots: dict[int, PhoneQuestion]
    on_answer: Callable[[int, int], None]
    on_change: Callable[[], None] = lambda: None

    @property
    def missing(self) -> list[int]:
        return [seat for seat, ballot in self.ballots.items() if ballot.chosen is None]

    def answer(self, seat: int, value: int) -> None:
        self.on_answer(seat, value)
        self.ballots[seat].chosen = value


class Door(Protocol):
    """Lets phones in. While there is none, joining is closed."""

    @property
    def joining(self) -> Literal["open", "moving"]: ...

    def free_seats(self) -> tuple[SeatTag, ...]: ...

    def join(self, join: Join) -> None:
        """Raises NarratorError to refuse."""

    def stand_up(self, seat: int) -> None: ...


class Phones:
    """`served_at` is the host and port number, which a saved game keeps so that its phones can find it again."""

    def __init__(self, stage: Stage, address: str, code: str, served_at: tuple[str | None, int] | None = None) -> None:
        self._stage = stage
        self.address, self.code, self.served_at = address, code, served_at
        self.seats: dict[int, str] = {}  # seat -> phone
        self.names: tuple[str, ...] = ()  # of all the seats, as they were when the phones took them
        self.door: Door | None = None
        self.poll: Poll | None = None
        self.secrets: dict[int, tuple[tuple[str, ...], tuple[str, ...]]] = {}  # seat -> card and results
        self.extras: Callable[[int], tuple[Button, ...]] = lambda seat: ()
        self.wording: Callable[[], str] = str  # the game's open question, with no word of keys
        self.is_day: Callable[[], bool] = bool
        self._taps = 0
        self._shown: ShowPhones | None = None

    def end_game(self) -> None:
        self.secrets, self.extras, self.wording, self.is_day = {}, lambda seat: (), str, bool

    def receive(self, happening: Join | Tap) -> Input | None:
        seat = next((seat for seat, phone in self.seats.items() if phone == happening.phone), 0)
        if isinstance(happening, Join):
            return None if seat else self._join(happening)
        handset = self._shown.handsets.get(happening.phone) if self._shown and seat else None
        if handset is None:
            return None
        # Only a button that this very phone is being shown counts.
        answers = happening.action in ("", LEAN)
        buttons, stamp = (handset.buttons, handset.prompt) if answers else (handset.extras, handset.extras_prompt)
        wanted = ("" if answers else happening.action, happening.value)
        if happening.stamp != stamp or wanted not in ((button.action, button.value) for button in buttons):
            return None
        if answers and self.poll and self.poll.stamp == stamp:
            return self._vote(self.poll, seat, happening)
        if happening.action == STAND_UP and self.door:
            self.door.stand_up(seat)
            return Tick()
        return None if happening.action == LEAN else self._speak_for_the_table(handset, happening)

    def show(self, view: View) -> None:
        alive = {tag.seat: tag.alive for tag in view.seats}
        handsets = {phone: self._handset(seat, alive.get(seat, True)) for seat, phone in self.seats.items()}
        door = self.door
        # The host's own questions and typing are no business of a phone's. Why the game waits for a device is.
        prompt = self._stage.prompt
        status = "" if prompt and view.question == prompt.question else view.question
        status = status or (self._stage.words("phone.seated") if door and door.joining == "open" else "")
        public = View(view.title, view.night, view.seats, status, deadline=view.deadline)
        free = door.free_seats() if door else ()
        shown = ShowPhones(public, door.joining if door else "closed", free, handsets, self._taps, self.is_day())
        if shown != self._shown:
            self._shown = shown
            self._stage.emit(shown)

    def _join(self, join: Join) -> Input | None:
        try:
            if self.door is None:
                raise NarratorError(self._stage.words("phone.closed"))
            self.door.join(join)
        except NarratorError as refusal:
            self._stage.emit(TurnAway(join.phone, str(refusal)))
            return None
        return Tick()

    def _vote(self, poll: Poll, seat: int, tap: Tap) -> Input | None:
        ballot = poll.ballots[seat]
        if ballot.chosen is not None:
            return None
        self._taps += 1
        allowed = tap.value not in ballot.refusals
        if tap.action == LEAN:
            ballot.leaning = tap.value if allowed else None
        elif allowed:
            poll.answer(seat, tap.value)
        poll.on_change()
        return Tick()

    def _speak_for_the_table(self, handset: Handset, tap: Tap) -> Input:
        stage = self._stage
        # The table can see who reaches for the pad, so it is told who did the same by phone.
        if tap.action or (stage.prompt and not stage.prompt.seat and not stage.prompt.self_only):
            stage.notices.append(stage.words("phone.from", name=handset.name))
        return Chosen(f"{tap.action} {tap.value}".strip(), tap.stamp)

    def _handset(self, seat: int, alive: bool) -> Handset:
        stage, poll, prompt = self._stage, self.poll, self._stage.prompt
        card, results = self.secrets.get(seat, ((), ())) if alive else ((), ())
        extras = self._extras(seat) if alive else ()
        handset = Handset(
            seat,
            self.names[seat - 1],
            alive,
            card,
            results,
            progress=(len(poll.ballots) - len(poll.missing), len(poll.ballots)) if poll else (0, 0),
            extras=extras,
            extras_prompt=stage.stamp if extras else 0,
        )
        if poll and (ballot := poll.ballots.get(seat)):
            return replace(
                handset,
                prompt=poll.stamp,
                question=ballot.question,
                message=ballot.message,
                buttons=ballot.drawn,
                one_tap=len(ballot.buttons) == 1,
                leaning=ballot.leaning,
                chosen=ballot.chosen,
            )
        if prompt and prompt.by_phone and (seat == prompt.seat if prompt.seat else alive):
            labels = {value: option.label for value, option in prompt.options.items()}
            if prompt.default is not None:
                labels = {prompt.default: labels[prompt.default]}
            elif prompt.self_only:
                labels = {seat: stage.words("phone.claim")} if seat in labels else {}
            if labels:
                buttons = tuple(Button(*each) for each in labels.items())
                return replace(handset, prompt=stage.stamp, question=self.wording() or prompt.question, buttons=buttons)
        return handset

    def _extras(self, seat: int) -> tuple[Button, ...]:
        stage, prompt = self._stage, self._stage.prompt
        if self.door and self.door.joining == "open":
            return (Button(0, stage.words("phone.stand-up"), STAND_UP),)
        return self.extras(seat) if prompt and stage.desk and not prompt.hushed else ()
