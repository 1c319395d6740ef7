"""A Pi's evening on an emulated x86-64 machine: the service, a keypad, a power cut and a shutdown."""

import re
import time

import pytest

from tests.support.room import wait_until
from tests.systems import debian
from tests.systems.qemu import Machine

PATIENCE = 1200  # seconds for one step, on a slow host
AS_PI = "setpriv --reuid pi --regid pi --groups audio env HOME=/home/pi XDG_RUNTIME_DIR=/run/user/1000"
OFFERED = 'from narrator.audio.devices import earphones; print(earphones(\\"USB\\"))'

TO_THE_NIGHT = [
    ("How will you play", "3\n"),
    ("How many players", "5\n"),
    ("Which game", "1\n"),
    ("reach the keys", "1\n"),
    ("Is anyone new", "\n"),
    ("Press Enter to deal", "\n"),
    ("when everyone has a card", "\n"),
    *((f"Seat {seat}, key your card", f"{card}\n") for seat, card in enumerate((1, 13, 0, 0, 0), 1)),
    ("Who do you kill", "4\n"),
    ("Who do you check", ""),
]
TO_THE_END = [
    ("was interrupted", "\n"),
    ("Who do you check", "1\n"),
    ("secret number: key", "2\n"),
    ("Who do you accuse", "1\n"),
    ("How many hands", "3\n"),
    ("Enter to confirm", "\n"),
    ("for a rematch", "+"),
    ("shut down", "99\n"),
    ("Enter to confirm", "\n"),
]


def play(machine, steps):
    """Each is answered a moment after it has begun, by the machine's own clock."""
    heard = 0
    for words, keys in steps:
        end = time.monotonic() + PATIENCE
        while not (found := [at for at, line in enumerate(machine.captions) if at >= heard and words in line]):
            assert time.monotonic() < end, f"never heard {words!r}:\n{machine.console[-3000:]}"
            time.sleep(0.2)
        heard = found[0] + 1
        machine.wait(2.5)
        machine.type(keys)


@pytest.mark.parametrize("pipewire", [False, True], ids=["alsa", "pipewire"])
def test_an_evening_with_nobody_logged_in(tmp_path, pipewire):
    disk = tmp_path / "disk"
    root = debian.build(pipewire, disk)
    with Machine(root, disk, tmp_path / "first") as machine:
        machine.shell(f"{AS_PI} /{debian.CLONE}/run service install --speaker USB --yes && rm /etc/sudoers.d/pi")
        play(machine, TO_THE_NIGHT)
        assert not machine.shell("loginctl list-sessions --no-legend")
        holders = machine.shell(
            "ls -l /proc/[0-9]*/fd/* 2>&1 | grep snd/pcm | cut -d/ -f3 | xargs -I@ cat /proc/@/comm"
        )
        assert ("pipewire" in holders) == pipewire, holders
        offered = machine.shell(f'{AS_PI} /{debian.CLONE}/.venv/bin/python -c "{OFFERED}"')
        assert offered != "[]" and "USB" not in offered
    assert machine.tape("usb").holds("Mafia, wake up.")
    assert machine.tape("board").silent

    with Machine(root, disk, tmp_path / "second") as machine:
        play(machine, TO_THE_END)
        wait_until(lambda: machine.process.poll() is not None, PATIENCE)
    assert "Reached target poweroff.target" in machine.console
    assert not any("Who do you kill" in line for line in machine.captions), "the Mafia's choice was lost"
    assert re.search(r"The Mafia .*Seat 4", " ".join(machine.captions), re.IGNORECASE)
    assert machine.tape("usb").holds("Good night.")
    disk.unlink()
