"""The page in real Chromium, on loopback."""

import json
import re
import shlex

import pytest
from playwright.sync_api import expect

from narrator.channels.phone.channel import SERVED_AT
from narrator.storage import saves
from narrator.storage.journal import Journal
from tests.support.browser import Phone, chromium
from tests.support.phone_host import handsets, hosting
from tests.support.terminal import NARRATOR, Terminal

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)>"
ROLES = "mafia,mafia,detective,doctor,townsperson,townsperson,townsperson"


@pytest.fixture(scope="module")
def running_browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def browser(running_browser):
    yield running_browser
    for context in running_browser.contexts:
        context.close()


def guests(dial, code, count):
    seated = [dial(code) for _ in range(count)]
    for number, guest in enumerate(seated, 1):
        guest.send("join", name=f"Guest {number}", seat=0).next("seat")
    return seated


def role_of(phone):
    phone.press("Open role")
    role = phone.find("group", "Role and results").inner_text()
    phone.press("Hide")
    return role


def announced(phone):
    return phone.page.locator("[aria-live], [role=status], [role=alert]").all_inner_texts()


def test_seven_phones_play_a_whole_game_by_accessible_names_alone(browser):
    with hosting(roles=ROLES) as host:
        ann = Phone(browser, host.server.address).sees("Find your table")
        ann.find("textbox", "Table code").fill("1")
        ann.press("Continue")
        ann.sees("not this table's code", "alert").audit().find("textbox", "Table code").fill(host.server.code)
        ann.press("Continue")
        ann.sees("Take a seat").audit().join("Ann")
        names = ["Bob", "Cy", "Di", "Ed", "Flo", MARKUP]
        phones = [ann, *(Phone(browser, host.link).join(name) for name in names)]
        _, bob, cy, di, ed, flo, gus = phones
        ann.sees(MARKUP).audit()
        host.asked("lobby").press("\n")

        def night(living, victim, suspect):
            for phone in living:
                phone.choose(victim)
            living[0].sees("Detective, wake up", "region", "The narrator")
            for phone in living:
                phone.choose(suspect)
            cy.is_asked(f"{suspect} is Mafia.").audit()
            for phone in living:
                phone.activate("button", "Go on")
            for phone in living:
                phone.choose("Pass")

        def day(living, accused):
            cy.is_asked("accuse").choose(accused)
            for phone in living:
                phone.is_asked(f"{accused}?").choose("Yes")

        assert role_of(ann.is_asked("Look at your role").audit()).startswith("Mafia, with Bob.")
        for phone in phones:
            phone.activate("button", "Ready")
        ann.is_asked("Who do you kill?").find("radio", "Ed").tap()
        bob.is_asked("Ann suggests Ed.").audit()
        night(phones, "Ed", "Ann")
        ed.sees("out", "banner").audit()
        cy.is_asked("accuse").find("radio", "Ann").tap()
        cy.audit()
        day([ann, bob, cy, di, flo, gus], "Ann")
        ed.sees("Night 2", "banner").audit()
        expect(ed.find("button")).to_have_text(["Screen reader"])
        night([bob, cy, di, flo, gus], "Flo", "Bob")
        assert "Night 2: Bob is Mafia." in role_of(cy.is_asked("accuse"))
        day([bob, cy, di, gus], "Bob")
        host.asked("start")
        assert host.evening.live.game.world.result == "town"
        gus.audit()

        secrets = {
            "Mafia, with": {ann, bob},
            "Who do you kill?": {ann, bob},
            "Ann suggests": {bob},
            "Ann is Mafia.": {cy},
            "Who do you save?": {di},
        }
        for phone in phones:
            # The closing story tells all, so it is left out.
            frames = [frame for frame in phone.frames if re.match("Night|Day|The deal", frame.get("title", ""))]
            sent = json.dumps([{**frame, "captions": ()} for frame in frames])
            assert {text for text in secrets if text in sent} == {text for text in secrets if phone in secrets[text]}
            assert all(url.startswith((host.server.address, "data:")) for url in phone.requests)
            assert not phone.errors
            expect(phone.page.locator("img")).to_have_count(0)


def test_a_secret_is_neither_seen_from_afar_nor_announced_unasked(browser):
    with hosting(roles=ROLES) as host, handsets(host.server.address) as dial:
        phones = ann, bob, cy = [Phone(browser, host.link).join(name) for name in ("Ann", "Bob", "Cy")]
        bob.press("Screen reader")
        bob.page.get_by_role("checkbox", name="Announce my secrets").check()
        bob.audit().press("Close")
        others = guests(dial, host.server.code, 4)
        host.asked("lobby").press("\n")

        assert "with Bob" not in ann.is_asked("Look").page.content()
        looks = []
        for phone in (ann, cy):
            expect(phone.find("button", "Ready")).to_be_enabled()  # it lights up a moment after it appears
            phone.find("button", "Hold to see role").hover()
            phone.page.mouse.down()
            looks.append(phone.sees("For your eyes only", "dialog").from_a_distance())
            phone.page.mouse.up()
            expect(phone.find("dialog")).to_have_count(0)
        assert max(abs(one - other) for one, other in zip(*looks, strict=True)) < 12
        assert "with Bob" not in ann.page.content()

        for guest in others:
            guest.answer(1)
        for phone in phones:
            phone.press("Ready")
        expect(bob.page.locator("[aria-live]")).to_contain_text("Who do you kill? With Ann.")
        expect(ann.find("heading", "Everyone answers")).to_be_focused()
        bob.find("radio", "Guest 1").tap()
        bob.press("Confirm")
        assert not re.search("kill|Bob", " ".join(announced(ann.is_asked("Bob chose Guest 1."))))
        looks = [phone.sees("1 of 7").from_a_distance() for phone in (ann, cy)]
        assert max(abs(one - other) for one, other in zip(*looks, strict=True)) < 6
        assert max(looks[0]) < 50
        assert ann.find("radio", "Pass").bounding_box() == cy.find("radio", "Pass").bounding_box()


def test_keys_alone_play_at_double_size_and_a_seat_moves_to_a_new_phone(browser):
    roles = "mafioso,tree-stump" + ",townsperson" * 4
    with hosting("campus", roles=roles) as host, handsets(host.server.address) as dial:
        zoomed = {"viewport": {"width": 195, "height": 390}, "has_touch": False, "color_scheme": "dark"}
        others = guests(dial, host.server.code, 1)
        old = Phone(browser, host.link, **zoomed)
        keys = old.page.keyboard

        def tab_to(role, name):
            for _ in range(20):
                if old.find(role, name).evaluate("element => element === document.activeElement"):
                    return keys
                keys.press("Tab")
            raise AssertionError(f"Tab never reaches {name}")

        expect(old.find("heading", "Take a seat")).to_be_focused()
        tab_to("textbox", "Your name").type("Wolfeschlegelsteinhausen\n")
        old.sees("seat 2", "banner")
        others += [dial(host.server.code).send("join", name=name, seat=0) for name in ("Cy", "Di", "Ed", "Flo")]
        for guest in others[1:]:
            guest.next("seat")
        host.asked("lobby").press("\n")
        old.is_asked("Look")
        tab_to("button", "Hold to see role").down(" ")
        old.sees("Tree Stump", "dialog")
        keys.up(" ")
        expect(old.find("dialog")).to_have_count(0)
        tab_to("button", "Open role").press("Enter")
        old.sees("Tree Stump", "dialog").audit()
        keys.press("Escape")
        expect(old.find("button", "Open role")).to_be_focused()
        tab_to("button", "Ready").press("Enter")
        for value in (1, 0):
            for guest in others:
                guest.answer(value)
        old.is_asked("Not your turn").audit()
        tab_to("radio", "Guest 1").press("ArrowDown")
        expect(old.find("button", "Confirm")).to_be_enabled()
        tab_to("button", "Confirm").press("Enter")
        old.sees("Day 1", "banner").sees("Own up").audit()

        new = Phone(browser, host.link).sees("Joining is closed").audit()
        host.asked("answer").press("+15\n")
        host.asked("menu").press("2\n")
        new.sees("Move a seat to this phone").audit().press("Join")
        assert role_of(new.sees("Own up")).startswith("Tree Stump")
        assert "Tree Stump" not in old.sees("Joining is closed").page.content()
        new.press("Own up")
        new.audit().press("Confirm")
        new.sees("out", "banner")


def test_a_seat_outlasts_a_reload_a_second_tab_a_lost_signal_and_a_restart(browser):
    flags = shlex.split("classic --roles detective,mafia,townsperson,townsperson,townsperson --phones --no-sound")
    with Terminal([*NARRATOR, "play", *flags, "--host", "127.0.0.1", "--port", "0"], size=(120, 50)) as terminal:
        terminal.wait_for("number of players")
        place, code = re.search(
            r"open (\S+)\. The table code is ([\d ]+)", " ".join(terminal.screen().split())
        ).groups()
        address, code = f"http://{place}", code.replace(" ", "")
        assert terminal.screen().count("▀") > 40  # the QR code
        ann = Phone(browser, f"{address}/#{code}").join("Ann")
        with handsets(address) as dial:
            others = guests(dial, code, 4)
            terminal.type("\n")
            ann.sees("The deal", "banner")
            terminal.type("-")
            ann.is_asked("Look").page.reload()
            assert role_of(ann).startswith("Detective")
            first, ann.page = ann.page, ann.new_tab(address)
            ann.press("Ready")
            expect(first.get_by_role("button", name="Done")).to_be_visible()
            first.close()
            ann.context.set_offline(True)
            ann.sees("Looking for the host", "status").audit()
            others[0].answer(1)
            ann.context.set_offline(False)
            expect(ann.sees("2 of 5").find("status")).to_have_text("")
        terminal.tmux("send-keys", "C-c")
        terminal.wait_for("status=130")
    ann.sees("Looking for the host", "status")
    assert Journal.read(saves.latest()).notes[SERVED_AT] == ["127.0.0.1", int(place.partition(":")[2])]
    runs = {frame["run"] for frame in ann.frames if "run" in frame}
    with Terminal([*NARRATOR, "resume", "--no-sound"]) as terminal, handsets(address) as dial:
        ann.sees("We carry on").sees("Ann", "banner")
        assert role_of(ann.is_asked("Look").sees("2 of 5")).startswith("Detective")
        dial(token=others[1].token).answer(1)
        ann.sees("3 of 5")
    assert ann.frames[-1].get("run") not in runs
    assert not ann.errors
