import os
import subprocess
import time
from contextlib import closing

import numpy as np
import pytest

from narrator.audio import sound
from narrator.audio.private import DirectStream, Unplugged
from narrator.audio.sound_effects import sting
from narrator.errors import NarratorError
from narrator.ports.effects import Hush, Levels, Whisper
from narrator.ports.inputs import Found, Lost, Spoken
from narrator.telling.voice import Voice
from tests.support.room import wait_until

pytestmark = pytest.mark.slow

SECRET = "You are the Mafia, with Priya and Alexander, and tonight they have both chosen seat seven."


def sounding_seconds(samples):
    heard = np.flatnonzero(np.abs(samples) > 0.002)
    return (heard[-1] - heard[0]) / sound.RATE


def test_secrets_reach_the_earphone_alone_even_if_it_is_unplugged_in_mid_sentence(room, puppet, home):
    puppet.open("speaker")
    puppet.open("earphone", "earpiece")
    with room.record("table") as table, room.record("mic") as other:
        with room.record("earpiece") as ear:
            puppet.apply(Whisper(1, SECRET, 8))
            wait_until(lambda: not ear.silent)
        room.unplug()
        assert puppet.expect(Lost)[0].part == "earphone"
        puppet.apply(Whisper(2, SECRET, 0.2))
        time.sleep(0.6)
        room.replug()
        puppet.expect(Found("earphone"))
        with room.record("earpiece") as ear:
            puppet.apply(Whisper(3, "Sheriff.", 1.3))
            puppet.expect(Spoken(3))
    assert ear.holds("Sheriff.")
    assert sounding_seconds(ear.samples) < 0.8, "the rest of the old secret reached the next holder"
    assert table.seconds > 2 and table.silent and other.silent
    assert not [path for path in home.rglob("*") if path.is_file()]


def test_an_ordinary_stream_would_leak(room):
    """Shows that the recording above can fail."""
    noise = ["pacat", "--latency-msec=50", "-d", "earpiece", "/dev/urandom"]
    with room.record("table") as table, subprocess.Popen(noise, env=room.env) as player:
        try:
            wait_until(lambda: room.pactl("list", "short", "sink-inputs"))
            assert table.silent
            room.unplug()
            wait_until(lambda: not table.silent)
        finally:
            player.kill()


def test_long_words_are_hurried_and_short_ones_wait(room, puppet):
    puppet.open("earphone", "earpiece")
    puppet.apply(Whisper(0, "One.", 0.4))
    puppet.expect(Spoken(0))
    with room.record("earpiece") as ear:
        began = puppet.apply(Whisper(1, SECRET, 1.5))
        assert puppet.expect(Spoken(1))[1] - began >= 1.5
        time.sleep(0.3)
    assert 0.2 < sounding_seconds(ear.samples) < 1.9  # at its own pace it takes five seconds
    began = puppet.apply(Whisper(2, "", 0.5))
    assert puppet.expect(Spoken(2))[1] - began >= 0.5


@pytest.mark.parametrize("cut", [Hush(), Whisper(2, "Two.", 0.6)])
def test_a_whisper_is_cut_off(room, puppet, cut):
    puppet.open("earphone", "earpiece")
    with room.record("earpiece") as ear:
        puppet.apply(Levels(Voice(), voice_volume=1), Whisper(1, SECRET, 30))
        wait_until(lambda: not ear.silent)
        puppet.apply(cut)
        wait_until(lambda: not ear.samples[-sound.RATE // 2 :].any())
    assert sounding_seconds(ear.samples) < 3
    assert Spoken(1) not in puppet.seen


def test_outputs_that_the_table_would_hear_are_refused(room, puppet):
    room.pactl("load-module", "module-remap-sink", "sink_name=relay", "master=table")
    room.pactl("load-module", "module-combine-sink", "sink_name=both", "slaves=table,earpiece")
    for name in ("table", "default", "pulse", "relay", "both", "mic"):
        with pytest.raises(NarratorError, match=r"cannot be the earphone.*Choose from: earpiece\.$"):
            puppet.open("earphone", name)
    with pytest.raises(NarratorError, match=r'no sound output called "tuba"\. Choose from: earpiece'):
        puppet.open("earphone", "tuba")
    with pytest.raises(NarratorError, match="it is the table's speaker"):
        puppet.open("earphone", "earpiece", speaker="EARP")


def test_a_card_is_played_directly_until_it_goes(room, monkeypatch):
    monkeypatch.setattr(os, "environ", room.env)
    with closing(DirectStream("earpiece")) as stream:
        with room.record("earpiece") as ear:
            stream.play(sting("pass"))
            wait_until(lambda: not ear.silent and not ear.samples[-sound.RATE // 5 :].any())
        assert sounding_seconds(ear.samples) >= 0.2
        room.stop_server()
        with pytest.raises(Unplugged):
            wait_until(stream.check)


def test_an_error_on_either_thread_is_a_loss_from_which_it_recovers(puppet):
    puppet.open("speaker")
    puppet.open("earphone", "earpiece")
    for number, (part, method) in enumerate([("speaker", "_feed"), ("earphone", "_serve")]):
        puppet.call("break_once", number, method)
        assert puppet.expect(Lost)[0].part == part
        puppet.expect(Found(part))
