"""Secrets through the real command: with real sound devices, in a real terminal."""

import time

import pytest

from tests.support.room import virtual_room, wait_until
from tests.support.terminal import NARRATOR, Terminal, press_enter_until

pytestmark = pytest.mark.slow

ROLES = "doctor,townsperson,detective,mafia,mafia"
GAME = ["play", "classic", "--players", "Ann,Bob,Cy,Di,Ed", "--roles", ROLES, "--seed", "1"]
# The opening tells everyone what a Doctor does, but not this.
ANN, BOB = "It may be you.", "Find the Mafia, and vote them out."


def skip_the_seat_roll(terminal):
    terminal.wait_for("Welcome to Mafia")
    terminal.type("-")


def pass_the_earphone_check(room, terminal):
    """The number is drawn at random, so it has to be picked out of what the earphone plays."""
    terminal.wait_for("Press Enter when you are ready")
    with room.record("earpiece") as ear:
        press_enter_until(terminal, lambda: "Key the number that you hear" in terminal.screen())
        wait_until(lambda: any(ear.holds(f"The number is {number}.") for number in range(1, 10)), 30)
        time.sleep(0.5)
    number = max(range(1, 10), key=lambda number: ear.likeness(f"The number is {number}."))
    terminal.type(f"{number}\n")
    terminal.wait_for("did you hear that number too")
    terminal.type("0\n")


def last_line(terminal):
    return terminal.screen().strip().splitlines()[-1]


def test_secrets_reach_the_earphone_alone_and_the_game_waits_while_it_is_unplugged():
    command = [*NARRATOR, *GAME, "--eyes-free", "--earphone", "earpiece", "--plain"]
    with virtual_room() as room, room.record("table") as speaker, Terminal(command, room.env) as terminal:
        pass_the_earphone_check(room, terminal)
        skip_the_seat_roll(terminal)
        wait_until(lambda: last_line(terminal) == "Ann, press Enter.", 60)
        deal = speaker.seconds
        with room.record("earpiece") as ear:
            press_enter_until(terminal, lambda: not ear.silent)
            began = len(speaker.samples)
            time.sleep(1.5)
            assert not speaker.samples[began + 4000 :].any(), "the speaker sounded during a secret"
            wait_until(lambda: last_line(terminal) == "Bob, press Enter.")
        assert ear.holds(ANN)

        with room.record("earpiece") as ear:
            press_enter_until(terminal, lambda: not ear.silent)
        room.unplug()
        terminal.wait_for("The earphone has stopped working")
        waiting = "To stop this game instead, press plus."
        wait_until(lambda: speaker.holds(waiting))
        time.sleep(0.5)
        paused = speaker.seconds
        terminal.type("\n")
        wait_until(lambda: speaker.find(waiting, after=paused), 30)
        assert not ear.holds(BOB), "it was not unplugged in mid-sentence"
        assert last_line(terminal).endswith(waiting), "Enter only has the notice said again"

        room.replug()
        terminal.wait_for("The earphone is working again. Bob, press Enter.")
        with room.record("earpiece") as ear:
            press_enter_until(terminal, lambda: not ear.silent)
            wait_until(lambda: last_line(terminal) == "Cy, press Enter.")
        assert ear.holds(BOB) and not ear.holds(ANN)
        printed = terminal.screen(scroll_back=True)
    assert not speaker.holds(ANN) and not speaker.holds(BOB)
    for role in ("Doctor.", "Townsperson."):
        assert speaker.holds(role), "the deck is public, and is read out before the deal"
        assert speaker.find(role, after=deal) is None
    assert "It may be you" not in printed and "Find the Mafia" not in printed


def test_a_secret_on_the_screen_is_wiped_and_never_reaches_scroll_back():
    with Terminal([*NARRATOR, *GAME, "--no-sound"]) as terminal:
        skip_the_seat_roll(terminal)
        terminal.wait_for("Ann: press Enter")
        press_enter_until(terminal, lambda: ANN in terminal.screen())
        press_enter_until(terminal, lambda: "Bob: press Enter" in terminal.screen())
        assert ANN not in terminal.screen(scroll_back=True)
        press_enter_until(terminal, lambda: BOB in terminal.screen())
        terminal.tmux("send-keys", "C-c")
        terminal.wait_for("status=130")
        assert BOB not in terminal.screen(scroll_back=True)


def test_plain_mode_deals_playing_cards_and_echoes_no_secret_key():
    with Terminal([*NARRATOR, "play", "classic", "--players", "Ann,Bob,Cy,Di,Ed", "--no-sound", "--plain"]) as terminal:
        skip_the_seat_roll(terminal)
        terminal.wait_for("You need 5 playing cards")
        press_enter_until(terminal, lambda: "Look at your card" in terminal.screen())
        terminal.type("-")
        terminal.wait_for("Pass the keypad round")
        terminal.type("-")
        asked = [f"{name}, key your card's number." for name in ("Ann", "Bob")]
        wait_until(lambda: last_line(terminal) == asked[0], 60)
        press_enter_until(terminal, lambda: asked[1] in terminal.screen(), after="13")
        since = terminal.screen().partition(asked[0])[2]
        assert set(since.strip().splitlines()) <= set(asked)
