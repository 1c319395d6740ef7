"""An evening as one value: its people, their phones, the set-up and the results. Only an event changes it.

A person is a number, which they keep through any change of name, chair or phone. The events' names and fields are a
stored format.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from narrator.language import seat_name
from narrator.storage.roster import Player
from narrator.text import fold


@dataclass(frozen=True)
class Outing:
    """One person's part in a finished game."""

    person: int
    name: str
    role: str  # as the table heard it
    side: str
    won: bool
    alive: bool


@dataclass(frozen=True)
class Gathering:
    people: Mapping[int, Player] = field(default_factory=dict)  # with those who have gone, who keep their score
    seated: tuple[int, ...] = ()  # round the table
    waiting: tuple[int, ...] = ()  # for the next game
    leaving: frozenset[int] = frozenset()  # when this game has been cleared away
    phones: Mapping[int, str] = field(default_factory=dict)  # each person's own, as a hash of its token
    loans: Mapping[int, str] = field(default_factory=dict)  # someone else's, for this game alone
    host: int | None = 0  # 0 until a phone joins; None if the pad keeps the host's page
    admitted: frozenset[str] = frozenset()  # have given the table code, big screens too
    flags: Mapping[str, str] = field(default_factory=dict)  # what the latest command line settled
    choices: Mapping[str, Any] = field(default_factory=dict)  # the game, its deck, its house rules and its telling
    games: Mapping[str, tuple[int, ...]] = field(default_factory=dict)  # who sat in each
    playing: "Dealt | None" = None
    latest_path: str = ""  # of the latest game's journal, even once it has been cleared away
    results: Mapping[str, "Finished"] = field(default_factory=dict)  # by game, so that none counts twice
    latest: "Finished | None" = None  # until the next deal
    carried: Mapping[int, tuple[int, int]] = field(default_factory=dict)  # wins and games that have no results
    over: bool = False

    @cached_property
    def players(self) -> list[Player]:
        return [self.people[person] for person in self.seated]

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name or seat_name(seat) for seat, player in enumerate(self.players, 1))

    @cached_property
    def speakers(self) -> dict[int, str]:
        """The phone that speaks for each person now. One that is lent speaks for the borrower alone."""
        kept = {person: phone for person, phone in self.phones.items() if phone not in self.loans.values()}
        return {**kept, **self.loans}

    @cached_property
    def seats(self) -> dict[int, str]:
        return {seat: self.speakers[person] for seat, person in enumerate(self.seated, 1) if person in self.speakers}

    @cached_property
    def scores(self) -> list[tuple[str, int, int]]:
        """Names, wins and games, the leader first."""
        outings = [outing for result in self.results.values() for outing in result.cast]
        wins = Counter({person: won for person, (won, _) in self.carried.items()})
        games = Counter({person: played for person, (_, played) in self.carried.items()})
        wins.update(outing.person for outing in outings if outing.won)
        games.update(outing.person for outing in outings)
        called = {outing.person: outing.name for outing in outings}
        rows = ((self.name_of(person) or called.get(person, ""), wins[person], games[person]) for person in games)
        return sorted(rows, key=lambda row: (-row[1], row[2]))

    def person_of(self, phone: str | None) -> int:
        return next((person for person, own in self.speakers.items() if own == phone), 0)

    def seat_of(self, person: int | None) -> int:
        return self.seated.index(person) + 1 if person in self.seated else 0

    def name_of(self, person: int) -> str:
        return self.names[seat - 1] if (seat := self.seat_of(person)) else self.people[person].name

    def identified(self, players: Sequence[Player], apart_from: Iterable[int] = ()) -> list[Player]:
        """Says who each is. A name that is typed, or read from a file, is all there is to know its owner by."""
        taken = {*apart_from, *(player.person for player in players)}
        known = {fold(each.name): person for person, each in self.people.items() if each.name and person not in taken}
        found, newest = [], max(self.people, default=0)
        for player in players:
            before = self.people.get(player.person)
            # An empty chair that is given the name of someone who had gone is theirs.
            if before is None or not (before.name or player.person in self.phones):
                person = known.pop(fold(player.name), player.person if before else 0) or (newest := newest + 1)
                player = player if person == player.person else replace(player, person=person)
            found.append(player)
        return found


class Event:
    def after(self, now: Gathering) -> Gathering:
        raise NotImplementedError


@dataclass(frozen=True)
class Named(Event):
    player: Player

    def after(self, now: Gathering) -> Gathering:
        return replace(now, people={**now.people, self.player.person: self.player})


@dataclass(frozen=True)
class Seated(Event):
    """Whoever is in neither list has gone, and their phone speaks for nobody."""

    seated: tuple[int, ...]
    waiting: tuple[int, ...]

    def after(self, now: Gathering) -> Gathering:
        here = {*self.seated, *self.waiting}
        return replace(
            now,
            seated=self.seated,
            waiting=self.waiting,
            leaving=now.leaving & here,
            phones={person: phone for person, phone in now.phones.items() if person in here},
            loans={person: phone for person, phone in now.loans.items() if person in here},
        )


@dataclass(frozen=True)
class Holds(Event):
    """The phone is this person's own, and nobody else's. An empty one leaves them with none."""

    person: int
    phone: str

    def after(self, now: Gathering) -> Gathering:
        phones = _apart_from(now.phones, self) | ({self.person: self.phone} if self.phone else {})
        waiting = tuple(person for person in now.waiting if person in phones)
        return replace(now, phones=phones, loans=_apart_from(now.loans, self), waiting=waiting)


@dataclass(frozen=True)
class Borrows(Event):
    person: int
    phone: str

    def after(self, now: Gathering) -> Gathering:
        return replace(now, loans=_apart_from(now.loans, self) | {self.person: self.phone})


@dataclass(frozen=True)
class Hosts(Event):
    person: int | None

    def after(self, now: Gathering) -> Gathering:
        return replace(now, host=self.person)


@dataclass(frozen=True)
class Leaving(Event):
    person: int

    def after(self, now: Gathering) -> Gathering:
        return replace(now, leaving=now.leaving | {self.person})


@dataclass(frozen=True)
class Admitted(Event):
    phones: tuple[str, ...]

    def after(self, now: Gathering) -> Gathering:
        return replace(now, admitted=now.admitted | set(self.phones))


@dataclass(frozen=True)
class Started(Event):
    flags: Mapping[str, str]

    def after(self, now: Gathering) -> Gathering:
        return replace(now, flags=self.flags)


@dataclass(frozen=True)
class Chose(Event):
    choices: Mapping[str, Any]

    def after(self, now: Gathering) -> Gathering:
        return replace(now, choices={**now.choices, **self.choices})


@dataclass(frozen=True)
class Dealt(Event):
    game: str
    path: str  # of its journal, if it has one

    def after(self, now: Gathering) -> Gathering:
        games = {**now.games, self.game: now.seated}
        return replace(now, playing=self, latest_path=self.path, games=games, latest=None)


@dataclass(frozen=True)
class Finished(Event):
    game: str
    winner: str  # as the table read it
    cast: tuple[Outing, ...]

    def after(self, now: Gathering) -> Gathering:
        return replace(now, results={**now.results, self.game: self}, latest=self)


@dataclass(frozen=True)
class Cleared(Event):
    """The game is off the table, finished or not, and phones go back to their owners."""

    def after(self, now: Gathering) -> Gathering:
        return replace(now, playing=None, loans={})


@dataclass(frozen=True)
class Carried(Event):
    """A score from a file that kept no results."""

    person: int
    wins: int
    games: int

    def after(self, now: Gathering) -> Gathering:
        return replace(now, carried={**now.carried, self.person: (self.wins, self.games)})


@dataclass(frozen=True)
class Afresh(Event):
    """Another group has the table, and the games so far are not theirs."""

    def after(self, now: Gathering) -> Gathering:
        return replace(now, games={}, results={}, latest=None, carried={})


@dataclass(frozen=True)
class Ended(Event):
    over: bool = True  # false again if the machine would not switch off

    def after(self, now: Gathering) -> Gathering:
        return replace(now, over=self.over)


def _apart_from(phones: Mapping[int, str], change: Holds | Borrows) -> dict[int, str]:
    return {person: phone for person, phone in phones.items() if person != change.person and phone != change.phone}
