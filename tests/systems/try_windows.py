"""Whole games on Windows' own Python, under Wine. Wine has no system voice, so they go by captions."""

import json
import os
import re
import shlex
import shutil
import time
from contextlib import suppress

import pytest

from tests.support.phone_host import handsets
from tests.support.room import virtual_room
from tests.support.terminal import Terminal
from tests.systems import wine
from tests.systems.lines import pattern
from tests.systems.workshop import call

PATIENCE = 300
NAMES = ["Zoë", "Bob", "Cy", "Di", "Ed"]
TABLE = ["classic", "--players", ",".join(NAMES), "--roles", "townsperson,mafia,townsperson,townsperson,townsperson"]
SECRET = pattern("rules.kill.brief")
SOUND = """
import json, time
from narrator.audio import devices, portaudio, sound_effects
from narrator.audio.private import DirectStream
from narrator.audio.speaker import Speaker
from narrator.cli.checkups.speaking import Inbox
from narrator.ports.effects import Cue
from narrator.ports.inputs import Spoken
speaker = Speaker(inbox := Inbox())
listed = [each["name"] for each in portaudio.library().query_devices() if each["max_output_channels"]]
print(json.dumps([listed, devices.earphones(), devices.in_use["speaker"]]), flush=True)
input()
earphone = DirectStream(devices.find_earphone("earp").name)
earphone.play(sound_effects.sting("dawn"))
time.sleep(3)
earphone.check()
print("whispered", flush=True)
input()
while not inbox.empty():
    inbox.get()
speaker.apply(Cue(1, "death"))
while inbox.get(timeout=60) != Spoken(1):
    pass
print("rang", flush=True)
"""


@pytest.fixture(scope="module", autouse=True)
def installed():
    assert wine.build().startswith("narrator ")
    yield
    call("wineserver", "--kill", env=wine.environment())  # that of this prefix alone


@pytest.fixture(autouse=True)
def new_user():
    shutil.rmtree(wine.HOME / "AppData/Local/narrator", ignore_errors=True)


def console(*words, by_hand=False, beside=os.environ):
    """By run.cmd, or by Python itself: cmd answers Ctrl-C with a question of its own."""
    program = [str(wine.PYTHON)] if by_hand else ["cmd", "/c", "run.cmd"]
    command = f"cd {shlex.quote(str(wine.CLONE))}; {shlex.join(['wine', *program, *words])}"
    return Terminal(command, wine.environment(beside, by_hand), (110, 40))


def shows(screen, line):
    """Wine counts escape codes as letters, and so breaks lines in mid-word."""
    wanted = re.escape(line) if isinstance(line, str) else line.pattern
    return re.search(wanted.replace("\\ ", ""), "".join(screen.split()), re.IGNORECASE)


def see(terminal, line):
    end = time.monotonic() + PATIENCE
    while not shows(terminal.screen(), line):
        assert time.monotonic() < end, f"never saw {line!r}:\n{terminal.screen()}"
        time.sleep(0.5)


def answer(terminal, *steps):
    for key, keys in steps:
        see(terminal, pattern(key))
        time.sleep(2)  # an Enter that comes sooner is taken for a stray one
        terminal.type(keys)


def deal(terminal):
    for name in NAMES:
        see(terminal, pattern("lap.take", name=name))
        answer(terminal, ("lap.take", "\n"))
        if name == "Bob":
            see(terminal, SECRET)
        answer(terminal, ("deal.hide", "\n"))


def test_a_game_by_keys_is_stopped_resumed_and_won():
    with console("-m", "narrator", "play", *TABLE, "--no-sound", "--night", "called", by_hand=True) as terminal:
        deal(terminal)
        see(terminal, pattern("ask.kill"))
        terminal.tmux("send-keys", "C-c")
        see(terminal, pattern("setup.flags.saved"))
        left = terminal.screen(scroll_back=True)
    assert not shows(left, SECRET) and "[?" not in left
    assert list((wine.HOME / "AppData/Local/narrator").rglob("games/*"))
    with console("resume") as terminal:
        answer(terminal, ("ask.kill", "3\n"), ("ask.kill", "\n"))
        answer(terminal, ("day.accuse", "2\n"), ("vote.trial", "3\n"), ("entry.confirm", "\n"))
        answer(terminal, ("setup.again", "0\n"))
        see(terminal, "status=0")


def test_a_game_by_phones():
    with console("play", *TABLE, "--no-sound", "--plain", "--phones", "--host", "127.0.0.1", "--port", "0") as terminal:
        see(terminal, "127.0.0.1")
        time.sleep(5)
        address = re.search(r"127\.0\.0\.1:\d+", terminal.screen())[0]
        code = "".join(re.search(r"code\D+(\d)\W*(\d)\W*(\d)\W*(\d)", terminal.screen()).groups())
        with handsets(f"http://{address}") as dial:
            phones = [dial(code).send("join", name=name) for name in NAMES]
            phones[-1].next("seat")
            phones[0].order("start")
            end, tapped = time.monotonic() + 3 * PATIENCE, set()
            while not (won := pattern("event.winners").search(terminal.screen(scroll_back=True))):
                assert time.monotonic() < end, terminal.screen()
                for phone in phones:
                    tap_against_bob(phone, tapped)
            assert "Zoë" in won[0] and "Bob" not in won[0]


def tap_against_bob(phone, tapped):
    with suppress(TimeoutError):
        while True:
            frame = json.loads(phone.socket.recv(0.2))
            phone.latest[frame["type"]] = frame
    own = phone.latest.get("seat", {}).get("own", {})
    buttons = [button for button in own.get("buttons", []) if not button.get("refusal")]
    if buttons and (phone, own["prompt"]) not in tapped:
        tapped.add((phone, own["prompt"]))
        liked = [button for button in buttons if re.search("Bob|Cy|Yes|Guilty|Execute", button["label"])]
        phone.tap((liked or buttons)[0]["value"])


def test_each_output_is_offered_once_and_the_earphone_is_not_heard_at_the_table():
    (wine.CLONE / "sound.py").write_text(SOUND)
    with virtual_room() as room, console("sound.py", by_hand=True, beside=room.env) as terminal:
        see(terminal, "]")
        listed, offered, speaker = json.loads(re.search(r"\[\[.*\]", terminal.screen().replace("\n", ""))[0])
        assert sum("earpiece" in name for name in listed) > 1 == sum("earpiece" in name for name in offered)
        assert speaker not in offered
        with room.record("table") as table, room.record("earpiece") as ear:
            terminal.type("\n")
            see(terminal, "whispered")
        assert table.silent and not ear.silent
        with room.record("table") as table:
            terminal.type("\n")
            see(terminal, "rang")
        assert not table.silent
