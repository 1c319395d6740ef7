"""Chromium as the table's loudspeaker, recorded in a virtual room."""

import re
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from narrator.audio import sound
from narrator.audio.page_outlet import PageOutlet
from narrator.ports.effects import Ambience, Hush, Say
from narrator.ports.inputs import Found, Lost, Spoken
from tests.support.browser import Phone, chromium
from tests.support.page_speaker import CardlessTable
from tests.support.phone_host import handsets
from tests.support.room import DEFAULT_LEVELS, Tape, virtual_room, wait_until

pytestmark = pytest.mark.slow

LONG = "The piano had been hoisted above the bakery all week, and nobody had thought to ask whose it was."
PLAY, STOP, WAITS = "Play the sound here", "Stop the sound here", "The game waits"
KEEP_THE_CONTEXT = "AudioContext = class extends AudioContext { constructor(o) { super(o); window.context = this; } }"


@pytest.fixture(scope="module")
def room():
    with virtual_room() as room:
        yield room


@pytest.fixture(scope="module")
def launched(room):
    with chromium(room) as browser:
        yield browser


@pytest.fixture
def browser(launched):
    yield launched
    for context in launched.contexts:
        context.close()


def say(line, words):
    return Say(line, words, words)


@pytest.mark.parametrize("sockets", [True, pytest.param(False, marks=pytest.mark.thorough)])
def test_the_big_screen_plays_lines_volume_interruptions_and_ambience(room, browser, sockets):
    with closing(CardlessTable()) as table:
        tv = Phone(browser, f"{table.server.address}/screen", sockets=sockets)
        tv.page.add_init_script(KEEP_THE_CONTEXT)
        tv.page.reload()
        tv.press(PLAY)
        expect(tv.find("button", STOP)).to_be_visible()
        table.expect(Found("speaker"))
        levels = []
        for line, volume in ((1, 0.8), (2, 0.4)):
            with room.record() as tape:
                table.apply(replace(DEFAULT_LEVELS, voice_volume=volume), say(line, "Sheriff, wake up."))
                tv.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
                table.expect(Spoken(line))
                by_then = Tape(tape.samples)
            assert by_then.holds("Sheriff, wake up.")
            levels.append(sound.loudness(tape.samples))
        assert levels[1] / levels[0] == pytest.approx(sound.gain(0.4) / sound.gain(0.8), rel=0.2)

        with room.record() as tape:
            table.apply(DEFAULT_LEVELS, say(3, LONG))
            wait_until(lambda: not tape.silent)
            table.apply(Hush(), say(4, "Seat four.")).expect(Spoken(4))
        assert tape.holds("Seat four.") and not tape.holds(LONG.partition(" above")[0])

        with room.record() as tape:
            table.apply(Ambience(True))
            wait_until(lambda: not tape.silent)

        table.apply(say(5, LONG))
        tv.page.evaluate("context.suspend()")  # as a call or a lock does
        table.expect(Lost("speaker", PageOutlet.gone))
        expect(tv.find("button", "Go on by captions, with no sound")).to_be_visible()
        assert not {Spoken(3), Spoken(5)} & {*table.seen, *table.news()} and not tv.errors


@pytest.mark.thorough
def test_a_page_that_froze_plays_nothing_stale_and_takes_the_sound_back(room, browser):
    with closing(CardlessTable()) as table:
        tv = Phone(browser, f"{table.server.address}/screen")
        tv.press(PLAY)
        table.expect(Found("speaker")).apply(say(1, LONG))
        assert sounds(room, "table")
        tv.page.evaluate("setTimeout(() => { for (const end = Date.now() + 7000; Date.now() < end;); })")
        table.expect(Lost("speaker", PageOutlet.gone))
        with room.record() as tape:
            table.expect(Found("speaker"))
        assert tape.silent and Spoken(1) not in table.seen
        table.apply(say(2, "Wake up.")).expect(Spoken(2))


@contextmanager
def narrator(log, env, port, *flags):
    """Yields once it has said something, by when its pages are served."""
    command = [sys.executable, "-m", "narrator", "play", "classic", "--phones", "--host", "127.0.0.1", "--port", port]
    with log.open("w") as said, subprocess.Popen([*command, *flags], stdin=subprocess.PIPE, stdout=said, env=env) as it:
        try:
            yield wait_until(log.read_text, 60)
        finally:
            it.terminate()


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return str(free.getsockname()[1])


def here(room, tmp_path):
    return room.env | {"NARRATOR_HOME": str(tmp_path / "home")}


def is_silent(room, sink):
    with room.record(sink) as tape:
        wait_until(lambda: tape.seconds > 1)
    return tape.silent


def sounds(room, sink):
    with room.record(sink) as tape:
        return wait_until(lambda: not tape.silent, 30)


def test_the_machines_own_speaker_makes_way_and_takes_over_again(room, browser, tmp_path, port):
    with narrator(tmp_path / "said.txt", here(room, tmp_path), port, "--speaker", "earpiece"):
        tv = Phone(browser, f"http://127.0.0.1:{port}/screen")
        with room.record("table") as tape:
            tv.press(PLAY)
            wait_until(lambda: (tape.samples != 0).sum() > sound.RATE / 4)  # the tap alone may make a click
        assert is_silent(room, "earpiece")
        with room.record("earpiece") as tape:
            tv.page.close()
            wait_until(lambda: not tape.silent)


@pytest.mark.thorough
def test_with_no_sound_card_a_night_waits_for_a_page_and_a_restart_needs_no_tap(room, browser, tmp_path, port):
    (tmp_path / "alsa.conf").write_text('pcm.default { type pulse; server "unix:/nowhere" }\n')
    env = here(room, tmp_path) | {"ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf"), "PULSE_SERVER": "unix:/nowhere"}
    address, log = f"http://127.0.0.1:{port}", tmp_path / "said.txt"
    with ExitStack() as stack:
        stack.enter_context(narrator(log, env, port, "--night", "together"))
        code = wait_until(lambda: re.search(r"code is ((?:\d ?){4})", log.read_text()), 60)[1].replace(" ", "")
        assert "I will play by captions" in log.read_text() and PLAY in log.read_text()
        dial, ann = stack.enter_context(handsets(address)), Phone(browser, f"{address}/#{code}").join("Ann")
        guests = [dial(code).send("join", name=name) for name in ("Bob", "Cy", "Di", "Ed")]
        tv = Phone(browser, f"{address}/screen", viewport={"width": 1280, "height": 720})
        tv.sees("5 at the table").press(PLAY)
        expect(tv.find("button", STOP)).to_be_visible()
        ann.activate("button", "Start the game").sees("Ready")
        for guest in guests:
            guest.answer(1)
        ann.look().activate("button", "Ready").sees("Night 1", "banner")
        assert sounds(room, "table")

        tv.page.close()
        ann.sees(WAITS).audit()
        before = log.read_text()
        assert is_silent(room, "table")
        time.sleep(4)  # longer than a caption of the night's would take
        assert log.read_text() == before

        ann.press(PLAY)
        expect(ann.find("main")).not_to_contain_text(WAITS)
        assert sounds(room, "table")
        ann.as_host("Pause", sure=False).activate("button", "Carry on")
        for guest in guests:
            guest.answer(1)
        ann.choose("Bob")
        wait_until(lambda: log.read_text() != before)
        tv = Phone(browser, f"{address}/screen", viewport={"width": 1280, "height": 720})
        tv.press(PLAY)
        expect(ann.find("button", PLAY)).to_be_visible()
        tv.audit()
    expect(tv.page.locator("#line")).not_to_be_empty()
    with narrator(log, env, port):
        expect(tv.page.locator("#line")).to_be_empty()
        wait_until(lambda: "You will hear me from here" in log.read_text(), 60)
        assert sounds(room, "table")
    assert not ann.errors + tv.errors
