"""The real command in a real terminal."""

import subprocess
import time

import pytest
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from narrator.controls.terminal.layout import draw
from narrator.ports.effects import Confide, SeatTag, View
from tests.support.terminal import NARRATOR, Terminal

GAME = [*NARRATOR, "play", "classic", "--no-sound", "--players", "Ann,[bold]Bob,Cy,Di,Ed"]
ROLES = ["--roles", "mafia,detective,doctor,townsperson,townsperson"]


def first_card(terminal):
    terminal.wait_for("Welcome to Mafia")
    terminal.type("-")
    terminal.wait_for("Ann: press Enter")
    while "Kill one player" not in terminal.screen():
        time.sleep(0.6)
        terminal.type("\n")
        time.sleep(0.3)


@pytest.mark.slow
@pytest.mark.parametrize(("key", "status"), [("C-c", 130), ("C-d", 0)])
def test_stopping_leaves_the_terminal_as_it_was_and_no_secret_in_scroll_back(key, status):
    with Terminal(GAME + ROLES) as terminal:
        first_card(terminal)
        assert "2 [bold]Bob" in terminal.screen()
        terminal.tmux("send-keys", key)
        terminal.wait_for("echoctl")
        left = terminal.screen(scroll_back=True)
        assert terminal.tmux("display", "-p", "#{alternate_on}#{cursor_flag}").strip() == "01"
    assert f"status={status}" in left
    assert "The game is saved" in left
    assert {"icanon", "echo", "ixon"} <= set(left.split())
    assert not any(word in left for word in ("Kill", "Mafia", "Traceback"))


@pytest.mark.slow
def test_with_no_sound_device_it_says_so_and_plays_by_captions(tmp_path, monkeypatch):
    (tmp_path / "alsa.conf").write_text('pcm.default { type pulse; server "unix:/nowhere" }\n')
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    done = subprocess.run(NARRATOR, input="", capture_output=True, text=True, timeout=90)
    assert (done.returncode, done.stderr) == (0, "")
    assert "play by captions" in done.stdout
    assert "Which game?" in done.stdout


@pytest.mark.parametrize("size", [(80, 24), (40, 12), (200, 60), (10, 3)])
def test_a_frame_fits_the_terminal_so_that_nothing_scrolls(size):
    console = Console(width=size[0], height=size[1], force_terminal=True)
    seats = tuple(SeatTag(n, f"名前 {n}", n % 4 > 0, "silenced" * (n == 3)) for n in range(1, 31))
    view = View("Night 12", True, seats, "Who do you kill?", hint="number, Enter")
    frame = draw(console, view, Confide((1,), ("Awake: Ann and Bob.",), "3"), ["A long story. " * 30], 61)
    rows = [Text.from_ansi(row).plain for row in frame.split("\r\n")]
    assert len(rows) <= size[1]
    assert max(map(cell_len, rows)) < size[0]
    if size[0] >= 80:
        assert all(text in "".join(rows) for text in ("1:01", "Who do you kill?", "Awake", "名前 30", "(silenced)"))
