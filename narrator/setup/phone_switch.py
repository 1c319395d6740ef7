"""Switches phones on and off in the course of an evening."""

from narrator.channels.phone.handsets import Phones
from narrator.dialogue.stage import Routine
from narrator.errors import NarratorError
from narrator.ports.effects import View
from narrator.ports.inputs import Input
from narrator.ports.phones import FromPhone
from narrator.setup import lobby
from narrator.setup.arrangements import Setup


class PhoneRelay:
    """Stands at the table for whichever phones the evening has, if any."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup

    def receive(self, happening: FromPhone) -> Input | None:
        return self._setup.phones.receive(happening) if self._setup.phones else None

    def show(self, view: View) -> None:
        if self._setup.phones:
            self._setup.phones.show(view)


def switch_on(setup: Setup, served_at: tuple[str | None, int] | None = None) -> Routine[bool]:
    """Returns whether they are on. `served_at` is where the phones of a saved game will look."""
    if setup.phones is None:
        try:
            setup.phones = Phones(
                setup.stage, *(yield from setup.stage.errand(lambda: setup.host.open_phones(served_at)))
            )
        except NarratorError as error:
            yield from setup.stage.speak(str(error))
            return False
        yield from lobby.recall(setup)
    setup.settings.phones, setup.settings.cards = True, False
    return True


def switch_off(setup: Setup) -> Routine[None]:
    setup.settings.phones = False
    if setup.phones:
        setup.phones = setup.backdrop = None
        yield from setup.stage.errand(setup.host.close_phones)


def open_big_screen(setup: Setup) -> Routine[None]:
    assert setup.phones is not None
    address = setup.phones.screen_address
    try:
        yield from setup.stage.errand(lambda: setup.host.open_in_browser(address))
    except NarratorError as error:
        yield from setup.stage.speak(str(error))
    else:
        yield from setup.stage.speak(setup.words("setup.big-screen-open"))
