"""Seats the phones before a game."""

from collections.abc import Sequence
from typing import Literal

from narrator.channels.phone.handsets import Phones
from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Option, Prompt
from narrator.dialogue.stage import Routine, Stage
from narrator.errors import NarratorError
from narrator.game.script import MAX_SEATS
from narrator.game.seats import check_names
from narrator.ports.effects import SeatTag, View
from narrator.ports.phones import Join
from narrator.setup.arrangements import Setup
from narrator.setup.table_questions import TYPED
from narrator.storage.roster import Player, parse_players
from narrator.text import fold, tidy

_EVERYONE_IS_IN = 0


def gather_if_changed(setup: Setup) -> Routine[None]:
    """After the players have been changed, or a seat with no phone has lost the host's private output."""
    phones, names = setup.phones, tuple(setup.lineup.names)
    if phones and (phones.names != names or (len(phones.seats) < len(names) and not setup.stage.private.carries_words)):
        yield from gather(setup)


def gather(setup: Setup, *, afresh: bool = False) -> Routine[None]:
    """Offers the seats that set-up has. `afresh`, the table starts empty and grows as phones join."""
    stage, phones, words, least = setup.stage, setup.phones, setup.words, setup.lineup.script.min_players
    assert phones is not None
    lobby = _Lobby(stage, phones, [] if afresh else setup.lineup.players)
    invitation = phones.invitation(by_scanning=setup.host.has_screen)
    question = f"{invitation} {words('phone.lobby')}"
    lines = [invitation, words("phone.lobby")]
    choices = options.numbers(range(least, MAX_SEATS + 1)) | {_EVERYONE_IS_IN: Option(words("go-on"))}
    with phones.opened(lobby, lobby.view):
        while True:
            prompt = Prompt("lobby", question, choices, lines, default=_EVERYONE_IS_IN, read=lobby.add_by_name)
            prompt.discussion = True
            answer = (yield from ask(stage, prompt)) or _EVERYONE_IS_IN
            seats = lobby.seats_for(answer)
            if answer == TYPED:
                lines = []
            elif len(seats) < least:
                lines = [words("phone.too-few", count=least)]
            elif len(seats) > len(phones.seats) and not setup.stage.private.carries_words:
                lines = [words("phone.need-private")]
            else:
                break
    moved = {place: phones.seats[seat] for place, seat in enumerate(seats, 1) if seat in phones.seats}
    yield from setup.seat([lobby.players.get(seat, Player("")) for seat in seats])
    phones.reseat(moved, tuple(setup.lineup.names))
    if without := [seat for seat in range(1, len(seats) + 1) if seat not in phones.seats]:
        yield from stage.speak(setup.words("phone.without", names=setup.words.names(without)))


class _Lobby:
    joining: Literal["open"] = "open"

    def __init__(self, stage: Stage, phones: Phones, players: Sequence[Player]) -> None:
        self._stage, self._phones, self._size = stage, phones, len(players)
        self._listed = {seat: player for seat, player in enumerate(players, 1) if player.name}
        self.players = dict(self._listed)
        self._keep_phones()
        self._name_seats()

    def view(self) -> View:
        phones, note = self._phones, self._stage.words("phone.has-phone")
        tags = (SeatTag(seat, phones.names[seat - 1], note=note * (seat in phones.seats)) for seat in self.seats_for(0))
        return View(title=self._stage.words("phase.setup"), seats=tuple(tags))

    def free_seats(self) -> tuple[SeatTag, ...]:
        seats = (seat for seat in range(1, (self._size or MAX_SEATS) + 1) if seat not in self._phones.seats)
        return tuple(SeatTag(seat, self.players[seat].name if seat in self.players else "") for seat in seats)

    def seats_for(self, count: int) -> list[int]:
        """The seats of a table of `count`, or of the size that it has. Spare numbers are skipped, never a phone."""
        taken = self.players.keys() if count <= 0 else self._phones.seats.keys()
        spare = [seat for seat in (*sorted(self.players), *range(1, MAX_SEATS + 1)) if seat not in taken]
        wanted = (count if count > 0 else self._size) - len(taken)
        return sorted([*taken, *list(dict.fromkeys(spare))[: max(wanted, 0)]])

    def join(self, join: Join) -> None:
        words, free = self._stage.words, {tag.seat: tag.name for tag in self.free_seats()}
        name = tidy(join.name)
        own = [seat for seat, seated in free.items() if seated and fold(seated) == fold(name)]
        seat = join.seat or next(iter(own or [seat for seat, seated in free.items() if not seated]), 0)
        if seat not in free:
            raise NarratorError(words("phone.taken" if join.seat else "phone.pick-seat" if free else "phone.full"))
        if not free[seat] and not name:
            raise NarratorError(words("phone.no-name"))
        self._seat({} if free[seat] else {seat: Player(name)})
        self._phones.seats[seat] = join.phone
        self._announce(seat)

    def add_by_name(self, text: str) -> int:
        """Seats players who have no phone."""
        words, players = self._stage.words, parse_players(text)
        if not all(player.name for player in players) or not players:
            raise NarratorError(words("phone.bad-count"))
        free = [tag.seat for tag in self.free_seats() if not tag.name]
        if len(free) < len(players):
            raise NarratorError(words("phone.no-room"))
        self._seat(dict(zip(free, players, strict=False)))
        for seat in free[: len(players)]:
            self._announce(seat)
        return TYPED

    def stand_up(self, seat: int) -> None:
        self._stage.mention(self._stage.words("phone.stood-up", count=seat))
        del self._phones.seats[seat]
        if seat not in self._listed:
            del self.players[seat]
        self._name_seats()

    def _seat(self, newcomers: dict[int, Player]) -> None:
        check_names(self._names(self.players | newcomers))
        self.players |= newcomers
        self._name_seats()

    def _announce(self, seat: int) -> None:
        self._stage.mention(self._stage.words("phone.joined", name=self.players[seat].name, count=seat))

    def _names(self, players: dict[int, Player]) -> tuple[str, ...]:
        words = self._stage.words
        return tuple(players[s].name if s in players else words("player", count=s) for s in range(1, MAX_SEATS + 1))

    def _name_seats(self) -> None:
        self._phones.names = self._names(self.players)

    def _keep_phones(self) -> None:
        """A phone follows its name to a new seat. If the host only asked for more seats, it stays where it was."""
        phones, places = self._phones, {fold(player.name): seat for seat, player in self._listed.items()}
        only_more = not places and max(phones.seats, default=0) <= self._size
        before, phones.seats = phones.seats, {}
        for seat, phone in before.items():
            name = phones.names[seat - 1]
            if place := seat if only_more else places.get(fold(name), 0):
                phones.seats[place] = phone
                self.players.setdefault(place, Player(name))
