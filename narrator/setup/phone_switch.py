"""Switches phones on and off in the course of an evening."""

from collections.abc import Callable
from contextlib import closing
from typing import TypeVar, cast

from narrator.channels.phone.handsets import Phones
from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Prompt
from narrator.dialogue.stage import Routine
from narrator.errors import NarratorError
from narrator.game.forms import YES
from narrator.ports.effects import Backdrop
from narrator.ports.inputs import Input, Key
from narrator.ports.phones import FromPhone
from narrator.setup import company
from narrator.setup.state import Setup

_Answer = TypeVar("_Answer")
_ServedAt = tuple[str | None, int] | None

_SECONDS_BETWEEN_TRIES = 2


class PhoneRelay:
    """Stands at the table for whichever phones the evening has, if any."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup

    def receive(self, happening: FromPhone) -> Input | None:
        return self._setup.phones.receive(happening) if self._setup.phones else None

    def show(self, view: Backdrop) -> None:
        if self._setup.phones:
            self._setup.phones.show(view)


def switch_on(setup: Setup, served_at: _ServedAt = None) -> Routine[bool]:
    """Returns whether they are on. `served_at` is where the phones of a saved game will look."""
    try:
        yield from _open(setup, served_at)
    except NarratorError as error:
        setup.awaits_phones = not setup.host.has_keyboard
        yield from setup.stage.speak(error.text, setup.words("phone.awaited") if setup.awaits_phones else "")
        return False
    return True


def switch_on_to_resume(setup: Setup, served_at: _ServedAt) -> Routine[bool]:
    """After a power cut, a Pi is up sooner than the router."""
    if not setup.awaits_phones and not (yield from switch_on(setup, served_at)) and not setup.awaits_phones:
        return False

    def wait() -> Routine[None]:
        if not setup.phones:
            line, keys = setup.words("phone.awaited-to-resume"), options.ready(setup.words)
            yield from ask(setup.stage, Prompt("network", line, keys, default=YES, discussion=True))

    yield from letting_phones_in(setup, wait, served_at)
    return setup.phones is not None


def letting_phones_in(
    setup: Setup, question: Callable[[], Routine[_Answer]], served_at: _ServedAt = None
) -> Routine[_Answer]:
    """Asks the question. If the phones that are awaited can be served meanwhile, it begins again with them on."""
    stage, menu = setup.stage, setup.stage.menu
    if setup.awaits_phones and not (yield from _have_come(setup, served_at)):
        next_try = stage.now + _SECONDS_BETWEEN_TRIES
        with closing(question()) as asking:
            try:
                wake_by = next(asking)
                while True:
                    # Never in the middle of a sentence, an entry or a menu.
                    is_idle = stage.waiting and stage.menu is menu and not (stage.open and stage.open.entry)
                    may_try = setup.awaits_phones and is_idle and not stage.on_an_errand
                    if may_try and stage.now >= next_try:
                        if (yield from _have_come(setup, served_at)):
                            break
                        next_try = stage.now + _SECONDS_BETWEEN_TRIES
                    happening = yield min(next_try, wake_by or next_try) if may_try else wake_by
                    if isinstance(happening, Key):
                        next_try = stage.now + _SECONDS_BETWEEN_TRIES
                    wake_by = asking.send(happening)
            except StopIteration as answered:
                return cast(_Answer, answered.value)
    return (yield from question())


def switch_off(setup: Setup) -> Routine[None]:
    setup.settings.phones = setup.awaits_phones = setup.eyes_free_awaits_phones = False
    if setup.phones:
        setup.phones = setup.backdrop = None
        yield from setup.stage.errand(setup.host.close_phones)


def _have_come(setup: Setup, served_at: _ServedAt) -> Routine[bool]:
    try:
        yield from _open(setup, served_at)
    except NarratorError:
        return False
    setup.stage.mention(setup.words("phone.can-join"))
    return True


def _open(setup: Setup, served_at: _ServedAt) -> Routine[None]:
    if setup.phones is None:
        served = yield from setup.stage.errand(lambda: setup.host.open_phones(served_at))
        setup.take_phones(Phones(setup.stage, *served))
        yield from company.recall(setup)
    if setup.eyes_free_awaits_phones and not setup.settings.eyes_free:
        setup.settings.eyes_free = True
        setup.stage.mention(setup.words("phone.eyes-free-again"))
    setup.eyes_free_awaits_phones = False
    setup.settings.phones, setup.settings.cards, setup.awaits_phones = True, False, False


def open_big_screen(setup: Setup) -> Routine[None]:
    assert setup.phones is not None
    address = setup.phones.screen_address
    try:
        yield from setup.stage.errand(lambda: setup.host.open_in_browser(address))
    except NarratorError as error:
        yield from setup.stage.speak(error.text)
    else:
        yield from setup.stage.speak(setup.words("setup.big-screen-open"))
