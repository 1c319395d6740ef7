"""Which phone has which seat, what each may ask for, and when they are all shown something new."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Literal, Protocol, get_args

from narrator.channels.phone import desk
from narrator.channels.phone.briefing import Briefing
from narrator.channels.phone.captions import Captions
from narrator.channels.phone.drawing import TAKE_OVER, Drawing
from narrator.channels.phone.poll import Poll
from narrator.channels.phone.scores import Scores
from narrator.dialogue.stage import Stage
from narrator.errors import NarratorError
from narrator.game.seats import check_names
from narrator.messages import Text
from narrator.ports.effects import Backdrop, SeatTag
from narrator.ports.inputs import Chosen, Command, Input, Tick
from narrator.ports.phones import (
    Book,
    Desk,
    FromPhone,
    Handset,
    Join,
    Order,
    Present,
    Remark,
    Scene,
    SeatVerb,
    ShowPhones,
    Tap,
    TurnAway,
)
from narrator.storage.phone_seats import Gathering
from narrator.text import fold, tidy

LEAN = "lean"  # a button is selected, and not yet confirmed


class Door(Protocol):
    """Lets phones take seats. While there is none, a newcomer waits for the next game."""

    @property
    def joining(self) -> Literal["open", "moving"]: ...

    def free_seats(self) -> tuple[SeatTag, ...]: ...

    def join(self, join: Join) -> None:
        """Raises NarratorError to refuse."""


class Organiser(Protocol):
    """Sets up the next game as the phones ask."""

    desk: Desk
    book: Book

    def obey(self, order: Order) -> None:
        """Raises NarratorError to refuse."""


class Phones:
    """`served_at` is the host and port number, which a saved game keeps so that its phones can find it again."""

    def __init__(self, stage: Stage, address: str, code: str, served_at: tuple[str | None, int] | None = None) -> None:
        self._stage = stage
        self.address, self.code, self.served_at = address, code, served_at
        self.screen_address = f"{address}/screen"
        self.seats: dict[int, str] = {}  # seat -> phone
        self.names: tuple[str, ...] = ()  # of all the seats, as they were when the phones took them
        self.waiting: dict[str, str] = {}  # phone -> name, for the next game
        self.host: str | None = ""  # the phone with the host's page: empty until one joins, None if the pad keeps it
        self.present: frozenset[str] | None = None  # None until the server says
        self.before_restart: Gathering | None = None  # less those who have come back
        self.scores = Scores()
        self.proposed: tuple[Text, ...] = ()  # what the table last heard of the deck
        self.wants_rematch = False
        self.door: Door | None = None
        self.organiser: Organiser | None = None
        self.poll: Poll | None = None
        self.votes: tuple[tuple[int, Text, bool], ...] = ()  # of the latest open vote
        self._drawing = Drawing(stage)
        self._game: Briefing | None = None
        self._book = Book()
        self._farewells: dict[str, Text] = {}
        self._captions = Captions(stage)
        self._transcript: tuple[Remark, ...] = ()  # of the latest game
        self._taps = self._entries_elsewhere = 0
        self._shown: ShowPhones | None = None

    def seat_of(self, phone: str | None) -> int:
        return next((seat for seat, holder in self.seats.items() if holder == phone), 0)

    def reseat(self, seats: dict[int, str], names: tuple[str, ...]) -> None:
        self.seats, self.names = seats, names

    def give(self, seat: int, phone: str) -> None:
        """The seat's old phone is told why it has lost it, and the host's page goes with the seat."""
        if old := self.seats.get(seat):
            self.unseat(seat, self._stage.words("phone.farewell.moved", name=self.names[seat - 1]))
            self.host = phone if old == self.host else self.host
        self.seats.pop(self.seat_of(phone), None)
        self.waiting.pop(phone, None)
        self._farewells.pop(phone, None)
        self.seats[seat] = phone

    def unseat(self, seat: int, why: Text) -> None:
        if phone := self.seats.pop(seat, None):
            self._farewells[phone] = why

    def keep_a_host(self) -> None:
        """The page goes to the first to join, and passes on if its holder gives up their seat."""
        if self.host is not None and not self.seat_of(self.host):
            self.make_host(next(iter(self.seats.values()), ""))

    def make_host(self, phone: str | None) -> None:
        changed, self.host = phone != self.host, phone
        if changed and (seat := self.seat_of(phone)):
            self._stage.mention(self._stage.words("phone.hosts", name=self.names[seat - 1]))

    def follow(self, game: Briefing | None) -> None:
        self._game, self.votes = game, ()
        self._drawing.follow(game)
        if game:
            self._book = Book()

    def refresh(self) -> None:
        """Only when the table has caught up with the game, or a phone would know of a death before the story ends."""
        self._drawing.refresh(self.seats)

    def put(self, poll: Poll | None) -> None:
        self.poll, self.votes = poll, () if poll else self.votes

    @property
    def link(self) -> str:
        return f"{self.address}/#{self.code}"

    @contextmanager
    def opened(self, door: Door, backdrop: Callable[[], Backdrop]) -> Iterator[None]:
        """Lets phones in, with the link to join by on the screen."""
        stage, before, other_door = self._stage, self._stage.surroundings, self.door
        stage.enter(during := replace(before, backdrop=lambda: replace(backdrop(), link=self.link)))
        self.door = door
        try:
            yield
        finally:
            self.door = other_door
            if stage.surroundings is during:
                stage.enter(before)

    def invitation(self, *, by_scanning: bool) -> Text:
        key = "phone.invite-scan" if by_scanning else "phone.invite"
        return self._stage.words(key, text=self.address.removeprefix("http://"), code=" ".join(self.code))

    def turn_away(self, phone: str, refusal: NarratorError) -> None:
        self._stage.emit(TurnAway(phone, refusal.text))

    def receive(self, happening: FromPhone) -> Input | None:
        if isinstance(happening, Present):
            self.present = happening.phones
            return Tick()
        if isinstance(happening, Tap):
            return self._tap(happening)
        assert isinstance(happening, Join | Order)
        try:
            return self._join(happening) if isinstance(happening, Join) else self._order(happening)
        except NarratorError as refusal:
            self.turn_away(happening.phone, refusal)
            return None

    def show(self, view: Backdrop) -> None:
        stage, door, game, poll = self._stage, self.door, self._game, self.poll
        # An entry at the keypad stirs every phone too, or a team's phones alone would show that it was a teammate's.
        before, self._entries_elsewhere = self._entries_elsewhere, poll.entries_elsewhere() if poll else 0
        self._taps += self._entries_elsewhere > before
        if self.organiser:
            self._captions.latest.clear()
        self._captions.follow(game, self.seats)
        self._transcript = game.transcript() if game else self._transcript
        free, joining = (door.free_seats(), door.joining) if door else ((), None)
        alive, vacant = {tag.seat: tag.alive for tag in view.seats}, free[0] if joining == "moving" else None
        tags = (SeatTag(seat, self.names[seat - 1], alive.get(seat, True)) for seat in self.seats)
        handsets = dict(zip(self.seats.values(), self._drawing.seats(tags, poll, vacant), strict=True))
        handsets |= {phone: self._drawing.latecomer(name, vacant) for phone, name in self.waiting.items()}
        shown = ShowPhones(
            Backdrop(view.title, view.night, view.seats, self._status(view), deadline=view.deadline),
            joining or "closed",
            free,
            handsets,
            self._taps,
            bool(game and game.is_day()),
            tuple(self._captions.latest),
            self._scene(view),
            self._current_book(),
            self.host or "",
            self._desk(),
            self.before_restart.admitted if self.before_restart else frozenset(),
            dict(self._farewells),
            stage.language,
            self._transcript,
        )
        if shown != self._shown:
            self._shown = shown
            stage.emit(shown)

    def _status(self, view: Backdrop) -> Text:
        """Why nothing is happening."""
        words, prompt = self._stage.words, self._stage.prompt
        if prompt is None or view.question != prompt.question:
            return view.question
        if self.door and self.door.joining == "moving":
            return words("phone.status.moving", name=self.door.free_seats()[0].name)
        if prompt.purpose == "pause":
            return words("phone.status.paused")
        # The speaker names whoever is called to the pad, with a role or without.
        if self._game and prompt.seat and (prompt.seat not in self.seats or desk.is_for_the_pad(prompt)):
            return words("phone.status.seat-at-the-pad", name=words.name(prompt.seat))
        return words("phone.status.at-the-pad") if self._game and desk.is_for_the_pad(prompt) else ""

    def _scene(self, view: Backdrop) -> Scene:
        game, poll, prompt = self._game, self.poll, self._stage.prompt
        if view.night:
            self.votes = ()
        asked: Text
        asked, stand = "", game.stand() if game else ()
        if prompt and prompt.by_phone and prompt.seat:
            asked, stand = self._stage.words("phone.has-the-floor", name=self.names[prompt.seat - 1]), (prompt.seat,)
        elif prompt and prompt.by_phone:
            asked = self._drawing.public_question()
        return Scene(
            poll.headline if poll else asked,
            stand,
            poll.progress if poll else (0, 0),
            tuple(sorted(set(poll.questions) - set(poll.missing))) if poll and poll.headline else (),
            self.votes,
            self.seat_of(self.host),
            tuple(s for s, phone in self.seats.items() if self.present is not None and phone not in self.present),
            tuple(tag.seat for tag in view.seats if tag.seat not in self.seats),
            bool(prompt and prompt.purpose == "pause"),
        )

    def _current_book(self) -> Book:
        if self._game:
            before, self._book = self._book, self._game.book()
            if self._book.cast and not before.cast:
                self.scores.add(self._book.cast)
        book = replace(self._book, scores=self.scores.table)
        if coming := self.organiser and self.organiser.book:
            return replace(book, game=coming.game, about=coming.about, roles=coming.roles, needed="")
        return book

    def _desk(self) -> Desk:
        if self.organiser:
            return desk.with_the_pads_question(self._stage, self.organiser.desk)
        others = tuple(seat for seat, phone in sorted(self.seats.items()) if phone != self.host)
        return desk.in_play(self._stage, self._game, self.poll, others)

    def _join(self, join: Join) -> Input | None:
        words, name = self._stage.words, tidy(join.name)
        if self.seat_of(join.phone):
            return None
        if self.door:
            self.door.join(join)
            return Tick()
        if not name:
            raise NarratorError(words("phone.no-name"))
        if any(fold(name) == fold(self.names[seat - 1]) for seat in self.seats):
            raise NarratorError(words("phone.playing-already", name=name))
        others = [other for phone, other in self.waiting.items() if phone != join.phone]
        check_names([*(self.names[seat - 1] for seat in self.seats), *others, join.name])
        self.waiting[join.phone] = name
        self._farewells.pop(join.phone, None)
        return Tick()

    def _order(self, order: Order) -> Input | None:
        words, own = self._stage.words, self.seat_of(order.phone)
        is_own = own and order.verb in get_args(SeatVerb) and order.subject == self.names[own - 1]
        if order.phone != self.host and not is_own:
            raise NarratorError(words("phone.host-only"))
        seat = self.names.index(order.subject) + 1 if order.subject in self.names else 0
        if order.verb == "hand-over" and seat in self.seats:
            self.make_host(self.seats[seat])
        elif self.organiser and order.verb != "answer":
            self.organiser.obey(order)
        elif not (control := desk.pressed(self._desk(), order, seat)):
            raise NarratorError(words("phone.not-now"))
        elif order.verb == "go-on" and self.poll:
            self.poll.cut_short = True
        else:
            self.wants_rematch |= order.verb in ("rematch", "redeal")
            return desk.as_input(self._stage, control, seat)
        return Tick()

    def _tap(self, tap: Tap) -> Input | None:
        handset = self._shown.handsets.get(tap.phone) if self._shown else None
        if handset is None or handset.seat != self.seat_of(tap.phone):
            return None
        # Only a button that this very phone is being shown counts.
        answers = tap.action in ("", LEAN)
        buttons, stamp = (handset.buttons, handset.prompt) if answers else (handset.extras, handset.extras_prompt)
        wanted = ("" if answers else tap.action, tap.value)
        button = next((button for button in buttons if (button.action, button.value) == wanted), None)
        if tap.stamp != stamp or button is None:
            return None
        if answers and self.poll and self.poll.stamp == stamp:
            return self._vote(self.poll, handset.seat, tap)
        if tap.action == TAKE_OVER and self.door:
            self.door.join(Join(tap.phone, ""))
            return Tick()
        if tap.action == LEAN:
            self._drawing.lean(handset.seat, button)
            return Tick()
        return None if button.refusal else self._speak_for_the_table(handset, tap)

    def _vote(self, poll: Poll, seat: int, tap: Tap) -> Input | None:
        own = poll.questions[seat]
        if own.chosen is not None:
            return None
        self._taps += 1
        if tap.action == LEAN:
            own.leaning = tap.value
        elif tap.value not in own.asked.refusals:
            poll.answer(seat, tap.value)
            self._drawing.took(seat, tap.stamp, tap.value)
        return Tick()

    def _speak_for_the_table(self, handset: Handset, tap: Tap) -> Input:
        stage = self._stage
        self._drawing.took(handset.seat, tap.stamp, tap.value)
        self.votes = ()
        # The table can see who reaches for the pad, so it is told who did the same by phone.
        if tap.action or (stage.prompt and not stage.prompt.seat and not stage.prompt.self_only):
            stage.mention(stage.words("phone.from", name=handset.name))
        return Chosen(Command(tap.action, tap.value) if tap.action else tap.value, tap.stamp, handset.seat)
