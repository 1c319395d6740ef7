"""When a phone is dead: asking the table for one's seat on a spare, or for the host's page. Nobody can do it alone."""

from dataclasses import dataclass, field
from typing import Protocol

from narrator.dialogue.stage import Stage
from narrator.errors import NarratorError
from narrator.messages import Text
from narrator.ports.phones import Request
from narrator.storage.gathering import Gathering

_LEAST_TO_AGREE = 2  # with one, a player could answer their own spare tab and read a sleeping phone's role
_SECONDS_OPEN = 120


class _Phones(Protocol):
    @property
    def now(self) -> Gathering: ...

    @property
    def host(self) -> str: ...

    @property
    def host_is_away(self) -> bool: ...

    @property
    def organiser(self) -> object: ...

    @property
    def in_a_game(self) -> bool: ...

    def is_away(self, phone: str | None) -> bool: ...

    def give(self, person: int, phone: str) -> None: ...

    def make_host(self, person: int) -> None: ...

    def tell(self, phone: str, why: Text) -> None: ...

    def turn_away(self, phone: str, refusal: NarratorError) -> None: ...


@dataclass
class _Petition:
    number: int
    phone: str  # the one that asks
    person: int  # whose phone is dead
    for_host: bool
    lapses: float
    answers: dict[int, bool] = field(default_factory=dict)  # by person


class Petitions:
    def __init__(self, stage: Stage, phones: _Phones) -> None:
        self._stage, self._phones = stage, phones
        self._open: dict[str, _Petition] = {}  # by the phone that asks

    def ask(self, phone: str, person: int, *, for_host: bool) -> None:
        self._drop_the_lapsed()
        stage = self._stage
        if not self._is_wanted(person, for_host):
            raise NarratorError(stage.words("phone.host-is-here" if for_host else "phone.taken"))
        if phone in self._open:
            raise NarratorError(stage.words("phone.asked-already"))
        if not for_host and (rivals := [e for e in self._open.values() if (e.person, e.for_host) == (person, False)]):
            # Both questions would read the same, so the table could not know which phone it was agreeing to.
            line = stage.words("phone.asked-twice", name=self._phones.now.name_of(person))
            self._refuse(rivals[0], line)
            stage.mention(line)
            raise NarratorError(line)
        petition = self._open[phone] = _Petition(stage.serial(), phone, person, for_host, stage.now + _SECONDS_OPEN)
        self._phones.tell(phone, "" if for_host else stage.words("phone.asked", name=self._phones.now.name_of(person)))
        if self._needed(petition):
            stage.mention(stage.words("phone.asks-aloud", text=self._question(petition)))
        else:
            self._grant(petition)

    def answer(self, phone: str, number: str, *, agrees: bool) -> None:
        """For a seat, the host's word settles it, since the host may move any seat."""
        self._drop_the_lapsed()
        phones, person = self._phones, self._phones.now.person_of(phone)
        petition = next((each for each in self._open.values() if str(each.number) == number), None)
        if petition is None or person not in self._voters(petition):
            raise NarratorError(self._stage.words("phone.not-now"))
        petition.answers[person] = agrees
        agreed, needed = sum(petition.answers.values()), self._needed(petition)
        undecided = len(set(self._voters(petition)) - set(petition.answers))
        if agrees and (phone == phones.host or agreed >= needed):
            self._grant(petition)
        elif phone == phones.host or agreed + undecided < needed:
            self._refuse(petition)

    def shown(self) -> tuple[Request, ...]:
        self._drop_the_lapsed()
        return tuple(
            Request(
                each.number,
                self._question(each),
                self._stage.words("phone.more-to-agree", count=max(self._needed(each) - sum(each.answers.values()), 1)),
                tuple(person for person in self._voters(each) if person not in each.answers),
            )
            for each in self._open.values()
        )

    def _is_wanted(self, person: int, for_host: bool) -> bool:
        phones = self._phones
        if for_host:
            return person == phones.now.host and phones.host_is_away
        return bool(phones.now.seat_of(person)) and phones.is_away(phones.now.speakers.get(person))

    def _voters(self, petition: _Petition) -> list[int]:
        phones, now = self._phones, self._phones.now
        # A new group may find the last one's seats, and its game waiting to be resumed.
        deserted = petition.for_host and not phones.in_a_game and all(map(phones.is_away, now.seats.values()))
        others = (person for person in (now.waiting if deserted else now.seated) if person != petition.person)
        return [person for person in others if now.speakers.get(person) not in (None, petition.phone)]

    def _needed(self, petition: _Petition) -> int:
        """Half of the phones that are awake, so that extra tabs in the lobby do not carry it."""
        phones, voters = self._phones, self._voters(petition)
        awake = sum(not phones.is_away(phones.now.speakers[person]) for person in voters)
        least = min(_LEAST_TO_AGREE, len(voters)) if phones.organiser else _LEAST_TO_AGREE  # a lobby has no secrets
        return max(least, (awake + 1) // 2)

    def _question(self, petition: _Petition) -> Text:
        now, words = self._phones.now, self._stage.words
        if petition.for_host:
            asker = now.name_of(now.person_of(petition.phone))
            return words("phone.asks-to-host", name=asker, other=now.name_of(petition.person))
        return words("phone.asks-for-seat", name=now.name_of(petition.person))

    def _grant(self, petition: _Petition) -> None:
        phones, person = self._phones, petition.person
        del self._open[petition.phone]
        if petition.for_host:
            phones.make_host(phones.now.person_of(petition.phone))
        else:
            phones.give(person, petition.phone)
            moved = self._stage.words("phone.moved", count=phones.now.seat_of(person), name=phones.now.name_of(person))
            self._stage.mention(moved)
        self._drop_the_lapsed(settled=petition)

    def _refuse(self, petition: _Petition, why: Text = "") -> None:
        del self._open[petition.phone]
        self._phones.tell(petition.phone, "")
        self._phones.turn_away(petition.phone, NarratorError(why or self._stage.words("phone.not-agreed")))

    def _drop_the_lapsed(self, settled: _Petition | None = None) -> None:
        """A phone that was only asleep keeps what it has by waking."""
        for each in list(self._open.values()):
            is_seated = bool(self._phones.now.person_of(each.phone))
            is_rival = settled and (settled.person, settled.for_host) == (each.person, each.for_host)
            if is_seated != each.for_host:
                del self._open[each.phone]
            elif is_rival or self._stage.now >= each.lapses or not self._is_wanted(each.person, each.for_host):
                self._refuse(each)
