"""Whatever goes wrong, the command says one thing that a host can act on."""

import os
import shlex
import subprocess
import threading
from queue import SimpleQueue

import pytest

from narrator import folders
from narrator.cli import stories
from narrator.cli.main import main
from narrator.faults import start_thread, watching
from tests.support.terminal import NARRATOR

LONG = "n" * 300


def shell(rest):
    return subprocess.run(f"{shlex.join(NARRATOR)} {rest}", shell=True, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize(
    "command",
    [
        f"check {LONG}",
        f"replay {LONG}",
        f"export {LONG}",
        f"resume {LONG}",
        f"rules {LONG}.toml",
        f"stories --theme a/{LONG}",
        f"demo classic --no-sound --roster {LONG}",
        f"demo classic --no-sound --voice {LONG}.toml",
    ],
    ids=lambda command: command.replace(LONG, ""),
)
def test_a_name_too_long_for_a_file_is_refused(command, capsys):
    assert main(command.split()) == 2
    assert "nnnn" in capsys.readouterr().err


def test_a_configuration_folder_that_cannot_be_entered_is_taken_for_an_empty_one(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("NARRATOR_HOME", str(tmp_path / LONG))  # which stops even root
    assert main(["stories", "--count", "1", "--theme", "space"]) == main(["check", "classic"]) == 0
    assert capsys.readouterr().err == ""


def test_check_does_not_wait_on_a_pipe(tmp_path, capsys):
    os.mkfifo(tmp_path / "pipe")
    assert main(["check", str(tmp_path / "pipe")]) == 2
    assert "is a pipe" in capsys.readouterr().err


def test_a_full_disk_is_named():
    done = shell("--help >/dev/full")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "No space left" in done.stderr


@pytest.mark.parametrize(("rest", "status"), [("--help <&- >&-", 0), ("what 2>&-", 2), ("what 2>/dev/full", 2)])
def test_closed_streams_change_nothing(rest, status):
    done = shell(rest)
    assert (done.returncode, done.stdout, done.stderr) == (status, "", "")


def test_the_details_of_an_unforeseen_error_go_to_a_file(monkeypatch, capsys):
    monkeypatch.setattr(stories, "run", lambda _: {}["Ann is the Godfather"])
    assert main(["stories"]) == 1
    said, log = capsys.readouterr().err, folders.data() / "errors.log"
    assert "Godfather" not in said
    assert str(log) in said
    assert "KeyError: 'Ann is the Godfather'" in log.read_text()
    assert log.stat().st_mode & 0o077 == 0


def test_a_thread_is_tried_again_and_then_its_failure_is_reported():
    tries, failures = [], []
    start_thread("test", lambda: tries.append(1) or 1 / 0, failures.append, tries=3).join()
    assert (len(tries), [type(error) for error in failures]) == (3, [ZeroDivisionError])
    assert (folders.data() / "errors.log").read_text().count("ZeroDivisionError") == 3


def test_any_other_thread_that_dies_is_noticed(capsys):
    with watching((failures := SimpleQueue()).put):
        start_thread("test", lambda: 1 / 0)
        threading.Timer(0, lambda: 1 / 0).start()
        assert {type(failures.get(timeout=10)) for _ in range(2)} == {ZeroDivisionError}
    assert capsys.readouterr().err == ""
