"""A Pi's evening on an emulated x86-64 machine: the service, a keypad, a power cut and a shutdown."""

import time

import pytest

from narrator.ports.inputs import Quit
from narrator.telling.phrasebook import Phrasebook
from tests.support.evenings import EveningRoom, pi
from tests.support.room import wait_until
from tests.support.wording import Worded
from tests.systems import debian
from tests.systems.lines import pattern
from tests.systems.qemu import Machine

PATIENCE = 1200  # seconds for one step, on a slow host
AS_PI = "setpriv --reuid pi --regid pi --groups audio env HOME=/home/pi XDG_RUNTIME_DIR=/run/user/1000"
OFFERED = 'from narrator.audio.devices import earphones; print(earphones(\\"USB\\"))'

MICROPHONE = pattern("setup.listen")  # PipeWire shows PortAudio an input even where there is none
CARDS = (1, 13, 0, 0, 0)  # the Mafia, the Detective and three Townspeople
TO_THE_NIGHT = [
    (pattern("language.offer"), "1\n"),
    (pattern("setup.how"), "3\n"),
    (pattern("setup.players-pad"), "5\n"),
    (pattern("setup.children"), "\n"),
    (pattern("setup.game-suggested"), "1\n"),
    (pattern("setup.night"), "1\n"),
    (pattern("setup.practice"), "\n"),
    (pattern("setup.start"), "\n"),
    (pattern("cards.take"), "\n"),
    *((pattern("cards.question", name=f"Seat {seat}"), f"{card}\n") for seat, card in enumerate(CARDS, 1)),
    (pattern("ask.kill"), "4\n"),
    (pattern("ask.investigate"), ""),
]
TO_THE_END = [
    (pattern("setup.resume"), "\n"),
    (pattern("ask.investigate"), "1\n"),
    (pattern("night.number-3"), "2\n"),
    (pattern("day.accuse"), "1\n"),
    (pattern("vote.trial"), "3\n"),
    (pattern("entry.confirm"), "\n"),
    (pattern("setup.again"), "+"),
    (pattern("setup.menu.shut-down"), "99\n"),
    (pattern("entry.confirm"), "\n"),
]


def play(machine, steps):
    for line, keys in steps:
        end = time.monotonic() + PATIENCE
        while not line.search(said := machine.next_caption()):
            assert time.monotonic() < end, f"never heard {line.pattern!r}:\n{machine.console[-3000:]}"
            if MICROPHONE.search(said):
                machine.answer("\n")
        machine.answer(keys)


def check_who_holds_the_card(machine, pipewire):
    assert not machine.shell("loginctl list-sessions --no-legend")
    holders = machine.shell("ls -l /proc/[0-9]*/fd/* 2>&1 | grep snd/pcm | cut -d/ -f3 | xargs -I@ cat /proc/@/comm")
    assert set(holders.split()) == {"pipewire" if pipewire else "python"}, holders


def check_the_choice_outlived_the_cut(captions):
    assert not any(map(pattern("ask.kill").search, captions))
    assert any(map(pattern("closing.struck", names="Seat 4", name="Seat 4").search, captions))


def test_the_steps_of_the_evening_fit_the_dialogue():
    """Takes a second, where the emulator would wait many minutes for a question that is no longer asked."""
    for steps in (TO_THE_NIGHT, TO_THE_END):
        is_new = steps is TO_THE_NIGHT
        room = EveningRoom(pi(outputs=["board"]), seed=None, offers_languages=is_new, rating_chosen=not is_new)
        for line, keys in steps:
            assert line.search(heard := room.settle().heard()), f"{line.pattern!r} is not in {heard!r}"
            room.key(keys)
        room.clock.send(Quit())
    check_the_choice_outlived_the_cut([caption for _, caption in room.transcript])
    assert room.machine.switched_off


@pytest.mark.parametrize("pipewire", [False, True], ids=["alsa", "pipewire"])
def test_an_evening_with_nobody_logged_in(tmp_path, pipewire):
    disk = tmp_path / "disk"
    root = debian.build(pipewire, disk)
    with Machine(root, disk, tmp_path / "first") as machine:
        machine.shell(
            f"{AS_PI} /{debian.CLONE}/run service install --speaker USB --robotic --yes && rm /etc/sudoers.d/pi"
        )
        play(machine, TO_THE_NIGHT)
        check_who_holds_the_card(machine, pipewire)
        offered = machine.shell(f'{AS_PI} /{debian.CLONE}/.venv/bin/python -c "{OFFERED}"')
        assert offered != "[]" and "USB" not in offered
    assert machine.tape("usb").holds(Worded(Phrasebook())("night.wake", call="Mafia"))
    assert machine.tape("board").silent

    with Machine(root, disk, tmp_path / "second") as machine:
        play(machine, TO_THE_END[:1])
        check_who_holds_the_card(machine, pipewire)  # at a boot, the narrator and the sound server race for it
        play(machine, TO_THE_END[1:])
        wait_until(lambda: machine.process.poll() is not None, PATIENCE)
    assert "Reached target poweroff.target" in machine.console
    check_the_choice_outlived_the_cut(machine.captions)
    assert machine.tape("usb").holds(Worded(Phrasebook())("setup.shutting-down"))
    assert machine.tape("board").silent
    disk.unlink()
