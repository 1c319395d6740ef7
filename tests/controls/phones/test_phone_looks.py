"""The real page and server in Chromium, showing one seat of a game that runs on the virtual clock."""

from contextlib import closing
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from narrator.controls.phones import PhoneServer
from narrator.controls.phones.frames import phone_of
from narrator.dialogue.loop import Inbox
from narrator.ports.phones import Caption, Order, Tap
from tests.setup.test_lobby import FIVE, lobby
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

    def show(self, room, **changes):
        """Returns once the page has drawn it."""
        shown = replace(room.shown, **changes)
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


def test_ready_is_offered_only_after_a_look_at_the_role(mirror):
    phone = mirror.show(PhoneGame("classic", "detective mafia townsperson townsperson townsperson").settle())
    expect(phone.find("button", "Ready")).to_have_count(0)
    phone.activate("button", "Show my role").sees("Detective", "dialog").activate("button", "Hide")
    assert not any(isinstance(mirror.inbox.queue.get(), Tap) for _ in range(mirror.inbox.queue.qsize()))
    phone.activate("button", "Ready")
    assert mirror.sent().value == 1


def test_story_is_sent_each_line_once_and_comes_back_whole_after_a_reload(mirror):
    room = village("villager", "seer")
    mirror.show(room)
    phone, said = mirror.show(room.pass_calls()), [text for _, text in room.transcript]
    assert [text for frame in phone.frames if frame["type"] == "said" for _, text in frame["lines"]] == said
    for _ in range(2):
        expect(mirror.page.locator("#transcript li")).to_have_text(said)
        phone.activate("button", "Story").audit().page.reload()


def stop_the_clock(page):
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)


def test_a_tap_that_was_meant_for_one_button_does_not_land_on_the_next(mirror):
    room, page = village("villager", "seer").pass_calls(), mirror.page
    stop_the_clock(page)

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


def test_a_portrait_goes_with_a_player_whatever_the_buttons_words(mirror):
    room = village("villager", "seer", names=["Ann", "Pass", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"])
    for scene in (lambda: room, lambda: room.pass_calls().tap("Cy", "Go on").until("Vote on")):
        mirror.show(scene())
        faces = mirror.page.locator(".choice").evaluate_all("all => all.map(it => !!it.querySelector('.face'))")
        assert faces == [True] * (len(faces) - 1) + [False]


def test_captions_stay_until_they_can_have_been_read_however_soon_they_are_cut(mirror):
    room, page = village("villager", "seer").pass_calls(), mirror.page
    lines = [Caption(number, f"{number} two three four five six") for number in range(1, 8)]  # two seconds each
    stop_the_clock(page)

    def after(milliseconds, said):
        page.clock.run_for(milliseconds)
        mirror.show(room, captions=tuple(lines[:said][-3:]))
        return "".join(text[0] for text in page.locator("#captions p").all_inner_texts())

    assert [after(0, said) for said in (1, 3, 6)] == ["1", "123", "123456"]
    assert [after(1900, 6), after(200, 7), after(4000, 7), after(4000, 7)] == ["123456", "234567", "4567", "567"]


# As in Safari 13.
NO_DIALOGS = """for (const name of ["open", "close", "show", "showModal"]) delete HTMLDialogElement.prototype[name];
delete Element.prototype.replaceChildren; delete Array.prototype.at;"""


@pytest.mark.parametrize("lacking", ["", NO_DIALOGS], ids=["today's browser", "an old one"])
def test_news_is_announced_from_the_sheet_in_front_and_the_focus_is_never_dropped(mirror, lacking):
    room, phone, page = village("villager", "seer"), mirror.phone, mirror.page
    phone.context.add_init_script(lacking)
    page.reload()
    mirror.show(room).activate("button", "Story")
    mirror.show(room.pass_calls())
    heard = phone.find("dialog").locator("[aria-live]")
    expect(heard).to_contain_text("Day 1")
    expect(heard).to_contain_text(room.phone("Ann").question)
    room.order("Ann", "pause")
    mirror.show(
        room, view=replace(room.shown.view, question="Paused."), desk=replace(room.shown.desk, question="Sure?")
    )
    for news in ("Paused.", "Sure?"):
        expect(heard).to_contain_text(news)
    page.keyboard.press("Escape")
    expect(phone.find("dialog")).to_have_count(0)

    mirror.show(room).press("Host")
    phone.activate("button", "Start again")
    page.locator("#sure-yes:not([aria-disabled])").tap()
    assert mirror.sent().verb == "redeal"
    expect(phone.find("button", "Host")).to_be_focused()
    mirror.show(room, desk=replace(room.shown.desk, question="Sure?"))
    page.locator("#pad-heading").focus()
    mirror.show(room)
    expect(page.locator("h1:focus, #ask-heading:focus")).to_be_visible()


def test_no_button_in_the_hosts_lobby_is_half_under_the_bar(mirror):
    room = lobby(*FIVE)
    mirror.page.set_viewport_size({"width": 390, "height": 640})
    phone = mirror.show(room).sees("Start the game", "contentinfo")
    phone.find("button", "Change Bob").evaluate("""(button) => {
        const past = button.getBoundingClientRect().top + 12 - document.querySelector("footer").offsetTop;
        for (const box of [document.querySelector("main"), window]) box.scrollBy(0, past);
    }""")
    phone.audit()


def test_zoom_takes_nothing_away(mirror):
    room = village("villager", "seer").pass_calls().tap("Bob", "Go on").until("Vote on")
    mirror.page.set_viewport_size({"width": 195, "height": 390})
    mirror.show(room)
    expect(mirror.page.locator("#needed")).to_have_text(room.shown.book.needed, use_inner_text=True)
    expect(mirror.page.locator("#seats")).to_be_visible()
    assert mirror.page.locator("#captions").evaluate("box => box.scrollHeight <= box.clientHeight")


def test_a_browser_that_is_too_old_says_so_and_takes_no_seat(mirror):
    mirror.phone.context.add_init_script("delete Array.prototype.flatMap")
    for path in ("/", "/screen"):
        mirror.page.goto(mirror.server.address + path)
        expect(mirror.page.get_by_text("This browser is too old")).to_be_visible()
        assert mirror.page.evaluate("document.querySelector('script[type=module]')") is None
