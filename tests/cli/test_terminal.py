"""The real command in a real terminal."""

import subprocess

import pytest

from narrator.storage.settings import Settings, save_settings
from tests.support.terminal import NARRATOR, Terminal, press_enter_until

GAME = [*NARRATOR, "play", "classic", "--no-sound", "--players", "Ann,[bold]Bob,Cy,Di,Ed"]
ROLES = ["--roles", "mafia,detective,doctor,townsperson,townsperson"]


@pytest.fixture(autouse=True)
def quick_captions(home):
    save_settings(Settings(speed=2))


def first_card(terminal):
    terminal.wait_for("Welcome to Mafia")
    terminal.type("-")
    terminal.wait_for("Ann: press Enter", "Ann, press Enter")
    press_enter_until(terminal, lambda: "Kill" in terminal.screen())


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
    assert "How will you play?" in done.stdout


@pytest.mark.slow
def test_a_pasted_list_is_seated():
    with Terminal([*NARRATOR, "play", "classic", "--no-sound"]) as terminal:
        terminal.wait_for("How will you play")
        terminal.type("1\n")
        terminal.wait_for("Who is playing")
        terminal.paste("*Friday*\n1. Ann\n2. Bob\n3. Cy\n4. Di\n5. Ed\n6. Flo\n7.\n")
        terminal.wait_for("6 Flo")
        assert "Friday" not in terminal.screen()


@pytest.mark.slow
def test_a_window_too_small_for_a_secret_pauses_the_deal_and_the_secret_is_given_afresh(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")  # as some shells export it
    with Terminal(GAME + ROLES, size=(26, 20)) as terminal:
        first_card(terminal)
        terminal.resize(11, 20)
        terminal.wait_for("cannot show")
        terminal.type("\n")
        terminal.resize(80, 24)
        terminal.wait_for("Ann: press Enter")
        assert "Kill" not in terminal.screen()
