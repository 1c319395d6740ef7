import threading
from contextlib import closing, contextmanager

import pytest
from wakepy import keep

from narrator.cli import machine
from tests.support.room import wait_until
from tests.support.stand_ins import StandIns


def test_the_laptop_is_kept_awake_until_the_evening_ends(monkeypatch):
    modes, holding, real = [], threading.Event(), keep.presenting

    @contextmanager
    def watched(**options):
        with real(**options) as mode:
            modes.append(mode)
            holding.set()
            yield

    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    monkeypatch.setattr(keep, "presenting", watched)
    monkeypatch.setattr(machine, "SETTLING_SECONDS", 0)
    with closing(machine.Awake()):
        assert holding.wait(20) and modes[0].active
    wait_until(lambda: not modes[0].active)


def test_the_browser_is_opened_without_a_word_on_the_terminal(tmp_path, monkeypatch, capfd):
    programs = StandIns(tmp_path / "bin")
    monkeypatch.setenv("BROWSER", str(programs.add("browser", "echo chatter; echo chatter >&2")))
    machine.open_in_browser("http://127.0.0.1:1/screen")
    assert wait_until(programs.calls) == ["browser http://127.0.0.1:1/screen"]
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(("names", "there"), [([], False), (["DISPLAY"], True), (["DISPLAY", "SSH_CONNECTION"], False)])
def test_a_desktop_is_one_in_front_of_the_host(monkeypatch, names, there):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SSH_CONNECTION"):
        monkeypatch.setenv(name, "x" * (name in names))
    assert machine.has_desktop() == there
