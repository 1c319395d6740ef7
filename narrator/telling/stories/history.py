"""What has gone before: events for later stories to recall, and tellings that are not to be repeated yet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeVar

from narrator.language import Language
from narrator.messages import message
from narrator.telling.stories.occasions import NIGHT_DEATHS, OCCASIONS, OVERNIGHT
from narrator.telling.stories.scene import Character

_Item = TypeVar("_Item")


class _Vote(NamedTuple):
    hands: int
    carried: bool
    round: int


@dataclass
class Death:
    seat: int
    round: int
    memory: str = ""


class GameSoFar:
    def __init__(self, characters: Mapping[int, Character], language: Language) -> None:
        self._characters, self._language = characters, language
        self.round = 0
        self.gone: set[int] = set()
        self._votes: dict[int, _Vote] = {}
        self._night_deaths: list[Death] = []
        self._executed: list[int] = []

    def note_vote(self, accused: int, hands: int, carried: bool) -> None:
        self._votes[accused] = _Vote(hands, carried, self.round)

    def note(self, occasion: str, seats: Sequence[int], memory: str) -> None:
        if OCCASIONS[occasion].leaving != slice(0):
            self.gone.update(seats)  # whoever takes another along has gone already
        if occasion in NIGHT_DEATHS:
            self._night_deaths.append(Death(seats[0], self.round, memory))
        elif occasion == "execution":
            self._executed.append(seats[0])
        elif occasion == "return":
            self.gone.discard(seats[0])
            self._night_deaths = [death for death in self._night_deaths if death.seat != seats[0]]
            self._executed = [seat for seat in self._executed if seat != seats[0]]

    def death_last_night(self) -> bool:
        return any(death.round == self.round for death in self._night_deaths)

    def earlier(self, occasion: str, seats: Sequence[int]) -> Death | None:
        """The latest night death, unless it belongs to this story or to the same dawn."""
        for death in reversed(self._night_deaths):
            if death.seat not in seats and not (occasion in NIGHT_DEATHS and death.round == self.round):
                return death
        return None

    def recalled(self, occasion: str, seats: Sequence[int]) -> dict[str, Character]:
        """What each callback gives in this story."""
        recalled: dict[str, Character] = {}
        if earlier := self.earlier(occasion, seats):
            memory = earlier.memory
            recalled["earlier"] = {**self._characters[earlier.seat], **({("memory",): memory} if memory else {})}
        if self._executed and (seat := self._executed[-1]) not in seats:
            votes = self._votes_on(seat, "execution", today=False)
            recalled["executed"] = {**self._characters[seat], **({("votes",): votes} if votes else {})}
        by_vote = occasion in ("execution", "acquittal", "protected")
        if seats and (votes := self._votes_on(seats[0], occasion, today=by_vote)):
            recalled["votes"] = {(): votes}
        return recalled

    def ill_timed(self, occasion: str, seats: Sequence[int]) -> set[str]:
        """The callbacks to what is old news by now, or to a death in the very night that this story tells of."""
        rounds = {}
        if earlier := self.earlier(occasion, seats):
            rounds["earlier"] = earlier.round
        if self._executed and self._executed[-1] in self._votes:
            rounds["executed"] = self._votes[self._executed[-1]].round
        if seats and seats[0] in self._votes:
            rounds["votes"] = self._votes[seats[0]].round
        timely = (self.round - 1,) if occasion in OVERNIGHT else (self.round - 1, self.round)
        return {callback for callback, when in rounds.items() if when not in timely}

    def _votes_on(self, seat: int, occasion: str, today: bool) -> str:
        vote = self._votes.get(seat)
        if not vote or vote.hands < 2 or (today and vote.round != self.round):
            return ""
        # A count that disagrees with the outcome belongs to some other vote.
        agrees = vote.carried == (occasion in ("execution", "protected"))
        return self._language.render(message("story.votes", count=vote.hands)) if agrees else ""


def least_told(stock: Mapping[str, _Item], told: set[str]) -> dict[str, _Item]:
    tellings = {key: _tellings(key, told) for key in stock}
    fewest = min(tellings.values())
    return {key: item for key, item in stock.items() if tellings[key] == fewest}


def mark_told(key: str, told: set[str]) -> None:
    told.add(_telling_id(key, _tellings(key, told)))


def take_fresh(kind: str, stock: Sequence[_Item], told: set[str], random: Random) -> _Item:
    fresh = least_told({f"{kind}/{number}": item for number, item in enumerate(stock)}, told)
    mark_told(key := random.choice(list(fresh)), told)
    return fresh[key]


def _tellings(key: str, told: set[str]) -> int:
    times = 0
    while _telling_id(key, times) in told:
        times += 1
    return times


def _telling_id(key: str, times_before: int) -> str:
    """A long evening goes through the stock more than once, so each telling has an id of its own."""
    return f"{key}#{times_before + 1}" if times_before else key
