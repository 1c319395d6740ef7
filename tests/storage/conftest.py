from contextlib import closing

import pytest

from narrator.storage.journal import Journal
from tests.support import tables
from tests.support.witness import WitnessedRoom


@pytest.fixture
def saved_game(tmp_path, quick_loading):
    """Saves a game of Classic that has been played for this many moves, or to its end."""

    def save(moves=None, path=tmp_path / "saved.jsonl"):
        with closing(Journal.create(tables.make_plan("classic", 7, secrets="cards"), path)) as journal:
            WitnessedRoom(journal, 1).play_until(lambda: moves is not None and (journal.narrated or 0) >= moves)
        return path

    return save


@pytest.fixture(autouse=True)
def compiled_once(monkeypatch, tmp_path_factory):
    """These tests start the narrator some eighty times."""
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.getbasetemp() / "bytecode"))
