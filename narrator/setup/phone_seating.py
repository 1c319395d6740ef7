"""Keeps each phone with its player while the line-up changes, and across a restart."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from narrator.channels.phone.handsets import Phones
from narrator.errors import NarratorError
from narrator.game.script import MAX_SEATS
from narrator.game.seats import check_names
from narrator.language import seat_name
from narrator.ports.effects import Backdrop, SeatTag
from narrator.ports.phones import Join
from narrator.setup.state import Setup
from narrator.storage.phone_seats import Gathering, Place
from narrator.storage.roster import Player
from narrator.text import fold, tidy


class PhoneSeating:
    """A method that refuses raises NarratorError, and changes nothing."""

    joining: Literal["open"] = "open"

    def __init__(self, setup: Setup, phones: Phones) -> None:
        self._setup, self._phones, self._lineup = setup, phones, setup.lineup
        self.edited = False

    def view(self) -> Backdrop:
        phones, words = self._phones, self._setup.words
        tags = []
        for seat, name in enumerate(phones.names, 1):
            note = "phone.is-host" if phones.seat_of(phones.host) == seat else "phone.has-phone"
            tags.append(SeatTag(seat, name, note=words(note) if seat in phones.seats else ""))
        return Backdrop(title=words("phone.lobby-title"), seats=tuple(tags), link=phones.link)

    def free_seats(self) -> tuple[SeatTag, ...]:
        players = enumerate(self._lineup.players, 1)
        return tuple(SeatTag(seat, player.name) for seat, player in players if seat not in self._phones.seats)

    def join(self, join: Join) -> None:
        self.follow_names()
        words, free = self._setup.words, {tag.seat: tag.name for tag in self.free_seats()}
        name = tidy(join.name)
        own = [seat for seat, seated in free.items() if seated and fold(seated) == fold(name)]
        seat = join.seat or next(iter(own or [seat for seat, seated in free.items() if not seated]), 0)
        if seat and seat not in free:
            raise NarratorError(words("phone.taken"))
        if not free.get(seat):
            seat = self._seat(self._named(join.name), seat)
        self._phones.give(seat, join.phone)
        self._say("phone.joined", seat)
        self._settle()

    def add(self, players: Sequence[Player]) -> None:
        """Players who have no phone."""
        check_names([*(player.name for player in (*self._lineup.players, *players) if player.name)])
        for player in players:
            self._say("phone.joined", self._seat(player, next((t.seat for t in self.free_seats() if not t.name), 0)))
        self._settle()

    def add_by_name(self, name: str) -> None:
        self.add([self._named(name)])

    def resize(self, count: int) -> None:
        """Seats come and go at the end of the table, and never one that has a phone."""
        while len(self._lineup.players) > count and (free := self.free_seats()):
            self._drop(min(free, key=lambda tag: (bool(tag.name), -tag.seat)).seat)
        self._lineup.seat([*self._lineup.players, *[Player("")] * (count - len(self._lineup.players))])
        self._settle()

    def rename(self, seat: int, name: str) -> None:
        before = self._lineup.players[seat - 1]
        self._lineup.rename_player(seat, replace(before, name=self._named(name).name, sounds_like=""))
        self._phones.scores.rename(before.name, self._lineup.names[seat - 1])
        self._say("phone.joined", seat)
        self._settle()

    def move(self, seat: int, to: int) -> None:
        holders = self._holders()
        self._lineup.move_player(seat, to)
        holders.insert(to - 1, holders.pop(seat - 1))
        self._settle(holders)

    def remove(self, seat: int, *, own_wish: bool) -> None:
        self._say("phone.gone", seat)
        self._phones.unseat(
            seat, self._setup.words("phone.farewell.own-wish" if own_wish else "phone.farewell.removed")
        )
        self._drop(seat)

    def release(self, seat: int) -> None:
        """The player stays, and any phone may take the seat."""
        self._phones.unseat(seat, self._setup.words("phone.farewell.released", name=self._phones.names[seat - 1]))
        self._say("phone.released", seat)
        self._settle()

    def follow_names(self) -> None:
        """After the pad or a game has changed the players. A phone goes with its name, or through a rename."""
        phones, lineup = self._phones, self._lineup
        for old, new in lineup.renames:
            if tuple(old) == phones.names:
                phones.reseat(phones.seats, tuple(new))
                self.edited = True
                for change in zip(old, new, strict=True):
                    phones.scores.rename(*change)
        lineup.renames.clear()
        if (before := phones.names) == tuple(lineup.names):
            return
        if phones.seats and not any(player.name for player in lineup.players):
            # Only a number was keyed.
            count = len(lineup.players)
            lineup.seat([Player(name) for name in before])
            self.resize(count)
            return
        # A seat's number names nobody, since someone else may sit there now.
        places = {fold(player.name): seat for seat, player in enumerate(lineup.players, 1) if player.name}
        holders = [""] * len(lineup.players)
        for seat, phone in list(phones.seats.items()):
            if place := places.get(fold(before[seat - 1])):
                holders[place - 1] = phone
            else:
                phones.unseat(seat, self._setup.words("phone.farewell.removed"))
        self._settle(holders)

    def seat_latecomers(self) -> None:
        for phone, name in list(self._phones.waiting.items()):
            del self._phones.waiting[phone]
            try:
                self.join(Join(phone, name))
            except NarratorError as refusal:
                self._phones.turn_away(phone, refusal)

    def returning(self) -> list[Place]:
        """Who sat here before a restart, and is back. Those with no phone come with the first who has one."""
        earlier, present = self._phones.before_restart, self._phones.present or frozenset()
        places = [place for place in earlier.places if not place.phone or place.phone in present] if earlier else []
        return places if any(place.phone for place in places) else []

    def seat_the_returning(self) -> None:
        phones, lineup, earlier = self._phones, self._lineup, self._phones.before_restart
        if earlier is None or not (returning := self.returning()):
            return
        for place in returning:
            with suppress(NarratorError):  # someone else has the name now, or the last seat
                if not place.phone:
                    self.add([Player(place.name, place.pronouns)])
                elif not phones.seat_of(place.phone):
                    listed = place.name in lineup.names
                    self.join(Join(place.phone, place.name))
                    if listed:
                        continue
                order = [*earlier.order, place.name]
                later = [s for s, name in enumerate(lineup.names, 1) if name in order[order.index(place.name) + 1 : -1]]
                seat = lineup.names.index(place.name) + 1
                self.move(seat, min([seat, *later]))
        if any(place.phone and place.phone == earlier.host for place in returning):
            phones.make_host(earlier.host)
        phones.before_restart = replace(earlier, places=tuple(p for p in earlier.places if p not in returning))

    def gathering(self) -> Gathering:
        """With those who are still expected, or a second restart would forget them."""
        phones, earlier = self._phones, self._phones.before_restart or Gathering()
        seated = zip(self._lineup.players, self._holders(), strict=False)
        places = [Place(player.name, player.pronouns, phone) for player, phone in seated if player.name]
        places += [place for place in earlier.places if place.phone and not phones.seat_of(place.phone)]
        return Gathering(
            tuple(places),
            tuple(place.name for place in places),
            phones.host or "",
            frozenset({*(phones.present or ()), *(place.phone for place in places if place.phone)}),
            tuple((score.name, score.wins, score.games) for score in phones.scores.table),
        )

    def _named(self, name: str) -> Player:
        if not tidy(name):
            raise NarratorError(self._setup.words("phone.no-name"))
        return Player(check_names([name])[0])

    def _seat(self, player: Player, unnamed_seat: int) -> int:
        lineup = self._lineup
        if unnamed_seat:
            lineup.rename_player(unnamed_seat, player)
        elif len(lineup.players) >= MAX_SEATS:
            raise NarratorError(self._setup.words("phone.full", count=MAX_SEATS))
        else:
            lineup.add_player(player)
        self._phones.names = tuple(lineup.names)
        return unnamed_seat or len(lineup.players)

    def _drop(self, seat: int) -> None:
        holders = self._holders()
        self._lineup.remove_player(seat)
        del holders[seat - 1]
        self._settle(holders)

    def _holders(self) -> list[str]:
        return [self._phones.seats.get(seat, "") for seat in range(1, len(self._lineup.players) + 1)]

    def _settle(self, holders: Sequence[str] | None = None) -> None:
        seats = {seat: phone for seat, phone in enumerate(holders or self._holders(), 1) if phone}
        self._phones.reseat(seats, tuple(self._lineup.names))
        self._phones.keep_a_host()
        self._lineup.renames.clear()
        self.edited = True

    def _say(self, key: str, seat: int) -> None:
        name = self._lineup.players[seat - 1].name or seat_name(seat)
        self._setup.stage.mention(self._setup.words(key, name=name, count=seat))
