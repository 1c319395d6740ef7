import time

import pytest

from narrator.audio.speaker import NoSoundDevice
from narrator.errors import NarratorError
from narrator.ports.effects import Ambience, Cue, Hush, Prepare, Say
from narrator.ports.inputs import Found, Lost, Spoken
from tests.support.room import wait_until

pytestmark = pytest.mark.slow

LONG = "The piano had been hoisted above the bakery all week, and nobody had thought to ask whose it was."


def say(line, words):
    return Say(line, words, words)


def test_lines_are_heard_whole_and_in_turn_over_the_ambience(room, puppet):
    lines = ["Sheriff, wake up.", "Dawn. Ann is gone."]
    puppet.open("speaker")
    with room.record() as tape:
        puppet.apply(Ambience(True), Prepare(tuple(lines)), Cue(0, "pass"))
        puppet.expect(Spoken(0))
        for number, words in enumerate(lines, 1):
            puppet.apply(say(number, words))
            _, ended = puppet.expect(Spoken(number))
            start, end = wait_until(lambda words=words: tape.find(words))
            assert ended - puppet.call("meter").first_sample(number) > end - start
    assert tape.find(lines[0])[1] + 0.1 < tape.find(lines[1])[0]
    assert not tape.holds("Doctor, wake up.")


def test_a_hushed_line_stops_and_is_never_reported(room, puppet):
    puppet.open("speaker")
    with room.record() as tape:
        puppet.apply(say(1, LONG))
        wait_until(lambda: not tape.silent)
        puppet.apply(Hush(), say(2, "Seat four."))
        puppet.expect(Spoken(2))
        puppet.apply(say(3, "..."))
        puppet.expect(Spoken(3))
    assert tape.holds("Seat four.")
    assert not tape.holds(LONG.partition(" and")[0])


def test_both_outputs_come_back_after_the_sound_server_restarts(room, puppet):
    puppet.open("speaker")
    puppet.open("earphone", "earpiece")
    puppet.apply(Ambience(True), say(1, LONG))
    wait_until(lambda: puppet.call("meter").first_sample(1))
    room.stop_server()
    assert {puppet.expect(Lost)[0].part for _ in range(2)} == {"speaker", "earphone"}
    room.start_server()
    assert {puppet.expect(Found)[0].part for _ in range(2)} == {"speaker", "earphone"}
    with room.record() as tape:
        wait_until(lambda: not tape.silent)  # the ambience resumes by itself
        puppet.apply(say(2, "Wake up."))
        puppet.expect(Spoken(2))
    assert tape.holds("Wake up.")


def test_a_speaker_that_is_absent_at_the_start_is_an_error_or_is_waited_for(room, puppet):
    room.stop_server()
    with pytest.raises(NoSoundDevice, match="Plug in a speaker"):
        puppet.open("speaker")
    puppet.open("speaker", wait_for_device=True)
    assert puppet.expect(Lost)[0].part == "speaker"
    room.start_server()
    puppet.expect(Found("speaker"))
    puppet.apply(say(1, "Hello."))
    puppet.expect(Spoken(1))


def test_the_game_does_not_go_on_in_the_earphone_when_the_speaker_is_unplugged(room, puppet):
    room.unplug("mic")
    puppet.open("speaker")
    puppet.open("earphone", "earpiece")
    room.unplug("table")
    assert {puppet.expect(Lost)[0].part for _ in range(2)} == {"speaker", "earphone"}
    time.sleep(0.7)
    assert puppet.queue.empty()
    room.replug("table")
    assert {puppet.expect(Found)[0].part for _ in range(2)} == {"speaker", "earphone"}


def test_a_card_with_one_rate_and_one_channel(room, puppet):
    puppet.call("fix_rate", 48000)
    puppet.open("speaker")
    with room.record() as tape:
        puppet.apply(say(1, "Seat nine."))
        puppet.expect(Spoken(1))
    assert tape.holds("Seat nine.")


def test_names(puppet):
    assert puppet.call("names") == (["table", "earpiece", "default"], ["earpiece"])
    assert puppet.call("names", "earpiece")[1] == ["table"]
    with pytest.raises(NarratorError, match=r'no sound output called "tuba"\. Choose from: table, earpiece, default'):
        puppet.open("speaker", device="tuba")
    with pytest.raises(NarratorError, match="more than one"):
        puppet.open("speaker", device="l")
    puppet.open("speaker", device=" EARP")
    assert puppet.call("names")[1] == ["table"]
