"""The real page and server in Chromium, showing one seat of a game that runs on the virtual clock."""

from contextlib import closing
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from narrator.controls.phones import PhoneServer
from narrator.controls.phones.frames import phone_of
from narrator.dialogue.loop import Inbox
from narrator.ports.phones import Order, Tap
from tests.support.browser import Phone, chromium
from tests.support.phones import PhoneGame

pytestmark = pytest.mark.slow

# A mask covers the words' box, so a box of another size or in another place still shows.
PRIVATE, TICKING = "#words", "#progress, #table-progress"


class Mirror:
    """Ann's phone."""

    def __init__(self, browser, server, inbox):
        self.server, self.inbox = server, inbox
        self.phone = Phone(browser, f"{server.address}/#{server.code}").sees("A game is on")
        self.page = self.phone.page
        self.id = phone_of(self.page.evaluate("localStorage['narrator.token']"))

    def show(self, room):
        """Returns once the page has drawn it."""
        shown = room.shown
        self.page.evaluate("document.title = ''")
        self.server.apply(replace(shown, handsets={self.id: shown.handsets["Ann"]}, host=self.id))
        expect(self.page).to_have_title(shown.view.title)
        return self.phone

    def sent(self):
        """The next tap or order."""
        while not isinstance(happening := self.inbox.queue.get(timeout=30), Tap | Order):
            pass
        return replace(happening, phone="Ann")

    def pixels(self):
        self.page.evaluate("document.activeElement.blur()")
        # Beside a box that can scroll, Chromium smooths every curve a shade differently.
        self.page.locator(PRIVATE).evaluate("words => { words.style.overflow = 'clip'; }")
        for clock in self.page.locator(TICKING).all():
            clock.evaluate("clock => { clock.style.visibility = 'hidden'; }")
        return self.page.screenshot(mask=[self.page.locator(PRIVATE)], full_page=True)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def mirror(browser):
    inbox = Inbox()
    with closing(PhoneServer(inbox, host="127.0.0.1", port_number=0)) as server:
        mirror = Mirror(browser, server, inbox)
        yield mirror
        mirror.phone.context.close()
    assert not mirror.phone.errors


def village(own, other, **table):
    roles = f"{own} werewolf {other} villager villager villager villager villager"
    return PhoneGame("werewolf", roles, **table).everyone("Ready")


def with_a_spent_potion(own, other):
    room = village(own, other).pass_calls("olves").everyone("Hal").everyone("Yes").pass_calls()
    room.tap("Bob", "Go on").until("Vote on").everyone(room.phone("Bob").buttons[-1].label)
    return room.pass_calls("olves").everyone("Gus")


def dying(own, other):
    return PhoneGame("campus", f"{own} mafioso {other}" + " townsperson" * 4).everyone("Ready").everyone("Ann")


@pytest.mark.parametrize(
    ("play", "barred", "free", "label"),
    [
        (lambda *roles: village(*roles).pass_calls("olves"), "werewolf", "villager", "Bob"),
        (lambda *roles: village(*roles, night="together"), "seer", "villager", "Ann"),
        (with_a_spent_potion, "witch", "villager", "Yes"),
        (dying, "townsperson", "lady-gaga", "Bob"),
    ],
    ids=["the pack", "oneself", "a spent potion", "a last choice"],
)
def test_but_for_the_private_words_a_phone_looks_the_same_whatever_it_may_choose(mirror, play, barred, free, label):
    looks = []
    for own, other in ((barred, free), (free, barred)):
        room = play(own, other)
        (refusal,) = (button.refusal for button in room.phone("Ann").buttons if button.label == label)
        assert bool(refusal) == (own == barred)
        phone = mirror.show(room)
        expect(phone.page.get_by_role("radio").first).to_be_enabled()
        before = mirror.pixels()
        phone.activate("radio", label)
        room.clock.send(mirror.sent())
        expect(mirror.show(room).is_asked(refusal).lit()).to_have_text(label)
        expect(phone.find("button", "Confirm")).to_be_enabled(enabled=not refusal)
        looks.append((before, mirror.pixels()))
    assert looks[0][0] != looks[0][1]
    assert [one == other for one, other in zip(*looks, strict=True)] == [True, True]


def test_a_tap_that_was_meant_for_one_button_does_not_land_on_the_next(mirror):
    room, page = village("villager", "seer").pass_calls(), mirror.page
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)

    def tap(role, name, after):
        page.clock.run_for(after)
        page.get_by_role(role, name=name, exact=True).dispatch_event("click")

    mirror.show(room).is_asked("Go on")
    mirror.show(room.tap("Bob", "Go on").settle())
    tap("button", "Keep talking", after=1000)

    # The host's list gains a button as the vote opens, and the ballot takes the place of the objection.
    tap("button", "Host", after=0)
    mirror.show(room.until("Vote on"))
    tap("button", "Go on without the rest", after=500)
    expect(page.locator("#sure")).to_be_hidden()
    tap("button", "Close", after=0)
    tap("radio", "Bob", after=0)
    page.clock.run_for(100)

    tap("radio", "Cy", after=1000)
    page.clock.run_for(100)
    assert mirror.sent() == Tap("Ann", room.phone("Ann").prompt, 3, "lean")
