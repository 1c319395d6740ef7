import json
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from narrator.audio.child import ChildFailed
from narrator.audio.engines import Engine
from narrator.audio.workers.quick import SystemVoice, choose

LINES = [("Night falls.", "en-us", 175), ("So be it.", "en-us+m3", 120), ("This just in.", "en-us+f5", 260)] * 2


@pytest.mark.parametrize(
    ("driver", "voices"), [("nsss", ["Samantha", "Daniel", "Karen"]), ("sapi5", ["David", "David", "Zira"])]
)
def test_every_phrase_sounds_in_its_personas_english_voice_on_a_foreign_machine(driver, voices):
    requests = [{"text": text, "voice": voice, "rate": rate} for text, voice, rate in LINES]
    command = [sys.executable, "-m", "tests.audio.system_stand_ins", driver, json.dumps(requests)]
    letters, said = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2], timeout=60))
    assert letters == [len(text) for text, _, _ in LINES]
    assert [voice.rpartition(".")[2] for voice, _ in said] == voices * 2
    assert said[1][1] < said[0][1] < said[2][1]


def test_an_english_default_is_kept_and_with_no_english_voice_any_is_better_than_none():
    hazel, david, hedda = SystemVoice("h", "en-GB", "Female"), SystemVoice("d", "en-US", "Male"), ("g", "de", "Female")
    assert choose("en-us", [david, hazel], default="h") == "h"
    assert choose("en-us+f5", [SystemVoice(*hedda)], default="g") == "g"


class Mute:
    """A worker that gives an empty file until it has been replaced so many times."""

    def __init__(self, lives):
        self.lives = lives

    def ask(self, _request):
        return {"rate": 22050}, b"" if self.lives else b"\0\x10" * 2000

    def stop(self):
        self.lives -= 1

    warm_up = close = lambda _: None


def test_empty_audio_is_a_failure_that_a_fresh_worker_may_mend():
    with closing(Engine(Mute(1))) as engine:
        assert len(engine.speak("Wake up.", "en-us", 175))
    with pytest.raises(ChildFailed):
        Engine(Mute(2)).speak("Wake up.", "en-us", 175)
    assert not len(Engine(Mute(2)).speak("李雷", "en-us", 175))
