import errno
import os
import queue
import subprocess
import sys
import threading
from contextlib import ExitStack, closing
from pathlib import Path

import evdev
import pytest
from evdev import ecodes as e
from hypothesis import given
from hypothesis import strategies as st

from narrator.controls.pads import reading, watching
from narrator.controls.pads.finding import Keypad
from narrator.controls.pads.keys import Keys
from narrator.controls.pads.watching import Pads
from narrator.errors import NarratorError
from narrator.ports.inputs import BACKSPACE, ENTER, Found, Key, Lost
from tests.support.pads import PipePad, change, event, tap
from tests.support.wording import worded


class Port:
    stamp = 7

    def __init__(self):
        self.posted = queue.Queue()
        self.post = self.posted.put

    def next(self):
        return self.posted.get(timeout=10)

    def keys_before_enter(self):
        return [happening.key for happening in iter(self.next, Key(ENTER, self.stamp))]


class Bench:
    """Pads that can be plugged in, with the kernel's part of grabbing played by PipedDevice."""

    def __init__(self, folder, stack):
        self.folder, self.stack = folder, stack
        self.port = Port()
        self.keypads = []
        self.grabbed, self.lit, self.down = set(), set(), []
        self.refusal = None
        self.looked = threading.Semaphore(0)

    def plug(self, name="pad", is_pad=True):
        pad = self.stack.enter_context(PipePad(self.folder / name))
        self.keypads.append(Keypad(pad.path, name, is_pad))
        return pad

    def find(self):
        self.looked.release()
        return [keypad for keypad in self.keypads if keypad.path.exists()]

    def start(self, **options):
        return self.stack.enter_context(closing(Pads(self.port, finder=self.find, **options)))

    def settle(self):
        while self.looked.acquire(blocking=False):
            pass
        for _ in range(3):
            assert self.looked.acquire(timeout=10)


class PipedDevice(evdev.InputDevice):
    def __init__(self, path, bench):
        self.path, self.bench = path, bench
        self.fd = os.open(path, os.O_RDONLY | os.O_NONBLOCK)

    def active_keys(self):
        return self.bench.down

    def grab(self):
        if self.bench.refusal:
            raise OSError(self.bench.refusal, "refused")
        self.bench.grabbed.add(self.path.name)

    def set_led(self, led, value):
        self.bench.lit.add((led, value))


@pytest.fixture
def bench(tmp_path, monkeypatch):
    monkeypatch.setattr(watching, "LOOK_EVERY_SECONDS", 0.01)
    with ExitStack() as stack:
        yield Bench(tmp_path, stack)


@pytest.fixture
def kernel(bench, monkeypatch):
    monkeypatch.setattr(reading, "open_device", lambda path: PipedDevice(path, bench))


def chord(modifier, *codes):
    return change(modifier, 1) + b"".join(map(tap, codes)) + change(modifier, 0)


def taps(names):
    return b"".join(tap(e.ecodes[f"KEY_{name}"]) for name in names.split())


EVENTS = {
    "digits": (taps("KP0 KP1 KP2 KP3 KP4 KP5 KP6 KP7 KP8 KP9"), list("0123456789")),
    "top-row digits": (taps("0 1 2 3 4 5 6 7 8 9"), list("0123456789")),
    "its own NumLock off": (taps("INSERT END DOWN PAGEDOWN LEFT RIGHT HOME UP PAGEUP"), list("012346789")),
    "signs": (taps("KPASTERISK KPSLASH KPPLUS KPMINUS SLASH MINUS"), list("*/+-/-")),
    "shifted signs": (chord(e.KEY_LEFTSHIFT, e.KEY_8, e.KEY_EQUAL, e.KEY_9) + taps("8"), list("*+8")),
    "clearing": (taps("BACKSPACE KPDOT DELETE DOT KPCOMMA"), [BACKSPACE] * 5),
    "fake NumLock taps": (taps("NUMLOCK KP4 NUMLOCK NUMLOCK KP2 NUMLOCK"), ["4", "2"]),
    "fake NumLock held": (chord(e.KEY_NUMLOCK, e.KEY_KP4), ["4"]),
    "auto-repeat": (tap(e.KEY_KP3, repeats=30), ["3"]),
    "one key twice": (taps("KP1 KP1"), ["1", "1"]),
    "an Alt code": (chord(e.KEY_LEFTALT, e.KEY_KP6, e.KEY_KP1) + taps("KP5"), ["5"]),
    "a lost release": (change(e.KEY_LEFTALT, 1) + event(e.EV_SYN, e.SYN_DROPPED, 0) + taps("KP5"), ["5"]),
    "other keys and lights": (taps("TAB CALC A ESC") + event(e.EV_LED, e.KEY_1, 1), []),
}


@pytest.mark.parametrize(("events", "keys"), EVENTS.values(), ids=EVENTS)
def test_events_become_keys(bench, events, keys):
    pad = bench.plug()
    bench.start()
    pad.send(events + taps("KPENTER"))
    assert bench.port.keys_before_enter() == keys


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 130), st.integers(0, 2))))
def test_only_a_key_going_down_gives_a_key_and_only_one_of_the_grammar(events):
    keys = Keys()
    for kind, code, value in events:
        allowed = {*"0123456789*/+-", ENTER, BACKSPACE} if (kind, value) == (e.EV_KEY, 1) else set()
        assert keys.read(kind, code, value) in {None, *allowed}


def test_a_key_carries_the_prompt_that_was_open(bench):
    pad = bench.plug()
    bench.start()
    for stamp in (1, 2):
        bench.port.stamp = stamp
        pad.type("5")
        assert bench.port.next() == Key("5", stamp)


def test_lost_only_when_the_last_pad_goes_and_found_when_one_returns(bench):
    first, second = bench.plug("first"), bench.plug("second")
    bench.start()
    first.type("1")
    second.type("2")
    assert {bench.port.next().key, bench.port.next().key} == {"1", "2"}
    first.unplug()
    bench.settle()
    second.type("3")
    assert bench.port.next() == Key("3", 7)
    second.unplug()
    assert bench.port.next() == Lost("pad", watching.UNPLUGGED)
    first.plug()
    first.type("4")
    assert [bench.port.next(), bench.port.next()] == [Found("pad"), Key("4", 7)]


def test_a_laptop_with_no_pad_hears_nothing_of_it_and_can_add_one(bench):
    bench.start()
    bench.settle()
    bench.plug().type("1")
    assert bench.port.next() == Key("1", 7)


def test_a_screenless_table_is_told_once_that_it_has_no_pad(bench):
    bench.start(screenless=True)
    bench.settle()
    bench.plug()
    assert [bench.port.next(), bench.port.next()] == [Lost("pad", watching.NO_PAD), Found("pad")]


def test_a_named_pad_is_waited_for(bench, tmp_path):
    bench.start(paths=[str(tmp_path / "later")])
    assert bench.port.next() == Lost("pad", watching.NO_PAD)
    with PipePad(tmp_path / "later") as pad:
        pad.type("9")
        assert [bench.port.next(), bench.port.next()] == [Found("pad"), Key("9", 7)]


@pytest.mark.parametrize("screenless", [False, True])
def test_a_keyboard_is_never_grabbed_and_is_read_only_with_no_terminal(bench, kernel, screenless):
    pad, keyboard = bench.plug(), bench.plug("keyboard", is_pad=False)
    bench.start(screenless=screenless)
    keyboard.type("1")
    bench.settle()
    pad.type("\n")
    assert bench.port.keys_before_enter() == (["1"] if screenless else [])
    assert (bench.grabbed, bench.lit) == ({"pad"}, {(e.LED_NUML, 1)})


def test_a_pad_that_claims_to_be_a_keyboard_is_grabbed_when_named_by_any_link(bench, kernel, tmp_path):
    (tmp_path / "link").symlink_to(bench.plug("cheap", is_pad=False).path)
    bench.start(paths=[tmp_path / "link"], screenless=True)
    bench.settle()
    assert bench.grabbed == {"cheap"}


def test_a_pad_is_not_grabbed_while_a_key_is_down(bench, kernel):
    bench.down = [e.KEY_KPENTER]
    bench.plug()
    bench.start()
    bench.settle()
    assert not bench.grabbed
    bench.down = []
    bench.settle()
    assert bench.grabbed == {"pad"}


@pytest.mark.parametrize(("refusal", "cure"), [(errno.EBUSY, "Stop that program"), (errno.EACCES, "input group")])
def test_a_refused_pad_gives_the_cure_and_is_tried_again(bench, kernel, refusal, cure):
    bench.refusal = refusal
    bench.plug()
    bench.start(screenless=True)
    assert cure in worded(bench.port.next().reason)
    bench.refusal = None
    assert bench.port.next() == Found("pad")


def test_without_evdev_the_cure_is_given(bench, monkeypatch):
    monkeypatch.setitem(sys.modules, reading.__name__, None)
    bench.plug()
    bench.start(screenless=True)
    assert "evdev" in worded(bench.port.next().reason)


def test_a_path_that_is_no_pad_is_refused(bench, tmp_path):
    for path in (tmp_path, __file__):
        with pytest.raises(NarratorError, match="not a number pad"):
            bench.start(paths=[path])
    bench.start(paths=[os.devnull])
    assert "not a number pad" in worded(bench.port.next().reason)


def test_closing_leaves_no_thread_or_open_file(bench):
    bench.plug()
    before = set(Path("/proc/self/fd").iterdir()), set(threading.enumerate())
    pads = bench.start()
    bench.settle()
    pads.close()
    assert set(Path("/proc/self/fd").iterdir()) <= before[0]
    assert set(threading.enumerate()) <= before[1]


def test_evdev_is_not_loaded_until_there_is_a_pad():
    code = (
        "import sys; from narrator.controls.pads.watching import Pads;"
        "from narrator.controls.pads.finding import find_keypads;"
        "Pads(None, finder=list).close(); find_keypads(); sys.exit('evdev' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
