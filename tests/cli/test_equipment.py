"""What set-up is told of the machine's real devices."""

import subprocess
import sys
from argparse import Namespace

import pytest

from narrator.cli.choices import override
from narrator.cli.equipment import Equipment
from narrator.storage.settings import Settings
from tests.support.room import virtual_room

ASK = """from types import SimpleNamespace
from narrator.cli.equipment import Equipment
print(Equipment(SimpleNamespace(screenless=True, language=None)).has_microphone())"""


@pytest.mark.slow
def test_a_copy_of_the_speaker_s_sound_is_not_taken_for_a_microphone():
    def has_microphone():
        return subprocess.check_output([sys.executable, "-c", ASK], env=room.env, text=True).strip()

    with virtual_room() as room:
        assert has_microphone() == "True"
        room.pactl("set-default-source", "table.monitor")
        assert has_microphone() == "False"


@pytest.mark.parametrize(
    ("flag", "variable", "saved", "wanted"),
    [
        (None, "", True, "best"),
        (None, "", False, "plain"),
        (None, "piper", False, "piper"),
        ("natural", "", False, "natural"),
        ("plain", "piper", True, "plain"),
    ],
)
def test_a_flag_for_the_engine_beats_the_variable_which_beats_the_setting(monkeypatch, flag, variable, saved, wanted):
    monkeypatch.setenv("NARRATOR_ENGINE", variable)
    equipment = Equipment(Namespace(screenless=True, language=None, engine=flag))
    equipment.equip(Settings(natural=saved))
    assert equipment.voices.choice.wanted == wanted


def test_the_robotic_voice_is_not_saved_for_later_evenings():
    assert override(Settings(), Namespace(engine="plain", voice=None, language=None, theme=None)).natural
