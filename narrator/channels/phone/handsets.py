"""Which phone has which seat, and what each is shown. A phone's secrets come from its own seat's Confidant alone."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Literal, Protocol

from narrator.channels.phone.poll import Poll
from narrator.channels.requests import Briefing
from narrator.dialogue.stage import Stage
from narrator.errors import NarratorError
from narrator.ports.effects import SeatTag, View
from narrator.ports.inputs import Chosen, Input, Tick
from narrator.ports.phones import Button, Handset, Join, ShowPhones, Tap, TurnAway

LEAN = "lean"  # a button is selected, and not yet confirmed
STAND_UP = "stand-up"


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
        self._secrets: dict[int, tuple[tuple[str, ...], tuple[str, ...]]] = {}  # seat -> card and results
        self._game: Briefing | None = None
        self._taps = self._entries_elsewhere = 0
        self._shown: ShowPhones | None = None

    def reseat(self, seats: dict[int, str], names: tuple[str, ...]) -> None:
        self.seats, self.names = seats, names

    def follow(self, game: Briefing | None) -> None:
        self._game, self._secrets = game, {}

    def refresh(self) -> None:
        """Only when the table has caught up with the game, or a phone would know of a death before the story ends."""
        if self._game:
            self._secrets = {seat: self._game.card_and_results(seat) for seat in self.seats}

    def put(self, poll: Poll | None) -> None:
        self.poll = poll

    @contextmanager
    def opened(self, door: Door, backdrop: Callable[[], View]) -> Iterator[None]:
        """Lets phones in, with the link to join by on the screen."""
        stage, link = self._stage, f"{self.address}/#{self.code}"
        before = stage.surroundings
        stage.enter(during := replace(before, backdrop=lambda: replace(backdrop(), link=link)))
        self.door = door
        try:
            yield
        finally:
            self.door = None
            if stage.surroundings is during:
                stage.enter(before)

    def invitation(self, *, by_scanning: bool) -> str:
        key = "phone.invite-scan" if by_scanning else "phone.invite"
        return self._stage.words(key, text=self.address.removeprefix("http://"), code=" ".join(self.code))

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
        # An entry at the keypad stirs every phone too, or a team's phones alone would show that it was a teammate's.
        before, self._entries_elsewhere = self._entries_elsewhere, self.poll.entries_elsewhere() if self.poll else 0
        self._taps += self._entries_elsewhere > before
        alive = {tag.seat: tag.alive for tag in view.seats}
        handsets = {phone: self._handset(seat, alive.get(seat, True)) for seat, phone in self.seats.items()}
        door = self.door
        # The host's own questions and typing are no business of a phone's. Why the game waits for a device is.
        prompt = self._stage.prompt
        status = "" if prompt and view.question == prompt.question else view.question
        status = status or (self._stage.words("phone.seated") if door and door.joining == "open" else "")
        public = View(view.title, view.night, view.seats, status, deadline=view.deadline)
        free = door.free_seats() if door else ()
        shown = ShowPhones(
            public,
            door.joining if door else "closed",
            free,
            handsets,
            self._taps,
            bool(self._game and self._game.is_day()),
        )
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
        own = poll.questions[seat]
        if own.chosen is not None:
            return None
        self._taps += 1
        allowed = tap.value not in own.asked.refusals
        if tap.action == LEAN:
            own.leaning = tap.value if allowed else None
        elif allowed:
            poll.answer(seat, tap.value)
        return Tick()

    def _speak_for_the_table(self, handset: Handset, tap: Tap) -> Input:
        stage = self._stage
        # The table can see who reaches for the pad, so it is told who did the same by phone.
        if tap.action or (stage.prompt and not stage.prompt.seat and not stage.prompt.self_only):
            stage.mention(stage.words("phone.from", name=handset.name))
        return Chosen(f"{tap.action} {tap.value}".strip(), tap.stamp)

    def _handset(self, seat: int, alive: bool) -> Handset:
        stage, poll, prompt = self._stage, self.poll, self._stage.prompt
        card, results = self._secrets.get(seat, ((), ())) if alive else ((), ())
        extras = self._extras(seat) if alive else ()
        handset = Handset(
            seat,
            self.names[seat - 1],
            alive,
            card,
            results,
            progress=(len(poll.questions) - len(poll.missing), len(poll.questions)) if poll else (0, 0),
            extras=extras,
            extras_prompt=stage.stamp if extras else 0,
        )
        if poll and (own := poll.questions.get(seat)):
            return replace(
                handset,
                prompt=poll.stamp,
                question=own.asked.question,
                message=(*own.asked.message, *poll.news(seat, poll.leanings)),
                buttons=own.buttons,
                one_tap=len(own.buttons) == 1,
                leaning=own.leaning,
                chosen=own.chosen,
            )
        if prompt and prompt.by_phone and (seat == prompt.seat if prompt.seat else alive):
            labels = {value: option.label for value, option in prompt.options.items()}
            if prompt.default is not None:
                labels = {prompt.default: labels[prompt.default]}
            elif prompt.self_only:
                labels = {seat: stage.words("phone.claim")} if seat in labels else {}
            if labels:
                buttons = tuple(Button(*each) for each in labels.items())
                return replace(
                    handset,
                    prompt=stage.stamp,
                    question=(self._game and self._game.question()) or prompt.question,
                    buttons=buttons,
                )
        return handset

    def _extras(self, seat: int) -> tuple[Button, ...]:
        stage, prompt = self._stage, self._stage.prompt
        if self.door and self.door.joining == "open":
            return (Button(0, stage.words("phone.stand-up"), STAND_UP),)
        return self._game.interruptions(seat) if self._game and prompt and stage.menu and not prompt.hushed else ()
