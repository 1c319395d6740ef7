"""The real command, with a real speaker and microphone device."""

import os
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from narrator.controls.hearing.models import fetch_models
from narrator.ports.effects import Levels
from narrator.storage.settings import Settings, save_settings
from narrator.telling.voice import Voice
from tests.support.room import virtual_room
from tests.support.terminal import NARRATOR, Terminal

pytestmark = pytest.mark.slow

SPEED = 1.75
PLAYERS = [
    "--players",
    "Ann,Oliver,Priya,Diego,Stella",
    "--roles",
    "townsperson,mafia,townsperson,townsperson,townsperson",
]


@contextmanager
def playing(*flags, echo=False):
    save_settings(Settings(speed=SPEED))
    with virtual_room(echo=echo) as room, room.record() as tape:
        command = [*NARRATOR, "play", "classic", *PLAYERS, "--seed", "1", "--plain", *flags]
        with Terminal(command, {**room.env, "NARRATOR_HOME": os.environ["NARRATOR_HOME"]}, (400, 200)) as terminal:
            yield room, tape, terminal


def after(terminal, tape, words):
    """Waits until the speaker has said all of the line with these words, as a player would."""
    terminal.wait_for(words)
    line = [line.strip() for line in terminal.screen().splitlines() if words in line][-1]
    start, end = max(tape.seconds - 5, 0), time.monotonic() + 60
    while tape.find(line, Levels(Voice(), SPEED), after=start) is None:
        assert time.monotonic() < end, f"never heard {line!r}"
        time.sleep(0.2)


def test_a_game_is_played_to_its_end_by_keys_and_the_speaker_says_every_line():
    with playing() as (_, tape, terminal):
        for line, keys in [
            ("Who do you kill?", "1\n"),
            ("Who do you accuse?", "2\n"),
            ("It takes 3. How many hands?", "3\n"),
            ("Oliver is executed. Enter to confirm, or key another number.", "\n"),
            ("any last words?", "\n"),
            ("Press Enter for a rematch", "0\n"),
        ]:
            after(terminal, tape, line)
            terminal.type(keys)
        terminal.wait_for("status=0")
        shown = terminal.screen(scroll_back=True).partition("status=")[0]
        time.sleep(0.3)
    lines = [line.strip() for line in shown.splitlines() if line.strip()[-1:] in (".", "?", "!")]
    assert "The winners are Ann, Priya, Diego and Stella." in lines
    assert len(lines) > 30
    heard_until = 0.0
    for line in lines:
        span = tape.find(line, Levels(Voice(), SPEED), after=heard_until)
        assert span, f"{line!r} is not on the tape after {heard_until:.1f} s"
        heard_until = span[1] - 0.05


def test_a_target_is_spoken_into_the_microphone_while_it_hears_the_speaker_too():
    fetch_models(model=Path("small"))  # not the default, which depends on the machine
    with playing("--listen", "--model", "small", echo=True) as (room, tape, terminal):
        terminal.wait_for("Welcome")
        terminal.type("-")
        terminal.wait_for("Whisper")
        after(terminal, tape, "Who do you kill?")
        terminal.type("1\n")
        terminal.wait_for("Talk it over")
        after(terminal, tape, "Who do you accuse?")
        time.sleep(1)
        room.speak("Narrator, I accuse Oliver", voice="en-gb")
        after(terminal, tape, "Oliver. Yes or no?")
        time.sleep(1)
        room.speak("yes")
        terminal.wait_for("Oliver, you stand accused", "When Oliver has answered")
        assert terminal.screen().count("Yes or no?") == 1
