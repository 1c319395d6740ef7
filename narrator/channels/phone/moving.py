"""Moves a seat, or the host's page, to another phone."""

from typing import Literal

from narrator.channels.phone.handsets import Phones
from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Option, Prompt
from narrator.dialogue.stage import Routine, Stage
from narrator.game.forms import PASS, YES
from narrator.messages import sentences
from narrator.ports.effects import SeatTag
from narrator.ports.phones import Join
from narrator.storage.gathering import Hosts


def move_seat(stage: Stage, phones: Phones, seat: int) -> Routine[bool]:
    """To another phone, or to the host's pad. Returns whether it moved."""
    words, name, private = stage.words, stage.words.name(seat), stage.private
    before = phones.seats.get(seat)
    lines = [
        words("phone.move", name=name),
        phones.invitation(by_scanning=private.carries_words and not private.is_spoken),
    ]
    keys = {YES: Option(words("phone.cancel-move"))}
    if before and private.carries_words:
        keys[PASS] = Option(words("phone.to-the-pad"), read_back=words("phone.to-the-pad"))
        lines.append(words("phone.or-the-pad"))

    def has_moved() -> bool:
        return phones.seats.get(seat) != before

    on_phone = words("phone.move-on-phone", name=name, code=phones.code)
    prompt = Prompt("move", sentences(*lines), keys, lines, default=YES, until=has_moved, on_phone=on_phone)
    with phones.opened(
        _Move(phones, SeatTag(seat, words.players[seat - 1], person=phones.now.seated[seat - 1])),
        stage.surroundings.backdrop,
    ):
        if (yield from ask(stage, prompt)) == PASS:
            phones.unseat(seat, words("phone.farewell.to-the-pad", name=name))
            phones.keep_a_host(not_seat=seat)
    if moved := has_moved():
        stage.hush()
        stage.say(words("phone.moved" if seat in phones.seats else "phone.moved-to-the-pad", count=seat, name=name))
    return moved


class _Move:
    joining: Literal["moving"] = "moving"

    def __init__(self, phones: Phones, tag: SeatTag) -> None:
        self._phones, self._tag = phones, tag

    def free_seats(self) -> tuple[SeatTag, ...]:
        return (self._tag,)

    def join(self, join: Join) -> None:
        self._phones.give(self._tag.person, join.phone)


def choose_host(stage: Stage, phones: Phones) -> Routine[None]:
    words = stage.words
    choices = options.players(words, sorted(phones.seats)) | options.nobody(words)
    seat = yield from ask(stage, Prompt("menu", words("phone.which-host"), choices, harmless=True))
    phones.evening.record(Hosts(phones.now.seated[seat - 1] if seat else None))
    yield from stage.speak(words("phone.hosts", name=words.name(seat)) if seat else words("phone.pad-hosts"))
