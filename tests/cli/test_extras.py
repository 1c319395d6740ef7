import sys

import pytest

from narrator.cli import machine
from narrator.errors import NarratorError


@pytest.fixture
def clone(tmp_path, monkeypatch):
    (tmp_path / ".venv/installed").mkdir(parents=True)
    monkeypatch.setattr(sys, "prefix", str(tmp_path / ".venv"))
    return tmp_path


def with_run(clone, body):
    (clone / "run").write_text(f"#!/bin/sh\n{body}\n")
    (clone / "run").chmod(0o755)


def test_a_clone_adds_piper_by_its_own_script(clone):
    with_run(clone, f"echo $@ > '{clone}/asked'")
    machine.add_piper()
    assert (clone / "asked").read_text() == "add-piper\n"


def test_a_failed_install_is_explained(clone):
    with_run(clone, "exit 1")
    with pytest.raises(NarratorError, match="could not be installed"):
        machine.add_piper()


def test_any_other_install_is_told_the_command(clone):
    with pytest.raises(NarratorError, match="pip install piper-tts"):
        machine.add_piper()
