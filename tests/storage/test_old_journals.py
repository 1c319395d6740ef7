"""The files in journals/ were saved by version 1. Never make them afresh: every later release must open them."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from narrator.cli.main import main
from narrator.storage.journal import Journal
from tests.support.crossings import quickly
from tests.support.fumbling import finish_somehow, open_taps, room_at
from tests.support.witness import WitnessedRoom

KEPT = Path(__file__).with_name("journals")

# The table, the phase, the seat that is asked or voted on next, and the phones that have yet to answer.
STOPS = {
    "deal-screen": ("screen-called", "The deal", 4, []),
    "deal-cards": ("cards-called", "The deal", 4, []),
    "deal-phones": ("phones", "The deal", 0, ["Cy", "Di", "Ed", "Gus"]),
    "called-earphone": ("earphone-called", "Night 2", 0, []),
    "called-cards": ("cards-called", "Night 1", 0, []),
    "called-phones": ("phones", "Night 2", 0, ["Bob", "Cy", "Di", "Ed", "Flo"]),
    "called-phones-and-earphone": ("phones-and-earphone", "Night 1", 2, ["Ann", "Cy", "Di"]),
    "lap-screen": ("screen-lap", "Night 2", 5, []),
    "lap-earphone": ("earphone-lap", "Night 1", 4, []),
    "lap-cards": ("cards-lap", "Night 1", 3, []),
    "vote-keypad": ("screen-called", "Day 1", 6, []),
    "vote-hands": ("screen-called", "Day 1", 5, []),
    "vote-phones": ("phones", "Day 1", 0, ["Cy", "Di", "Gus"]),
}


def test_a_finished_game_is_exported(capsys, tmp_path):
    assert main(["export", str(KEPT / "v1-finished.jsonl")]) == 0
    (record := tmp_path / "record.toml").write_text(capsys.readouterr().out)
    assert main(["replay", str(record), "--json"]) == 0
    outcome = json.loads(capsys.readouterr().out)
    assert (outcome["result"], outcome["dead"]) == ("mafia", ["Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"])


def test_an_unfinished_game_goes_on_from_the_middle_of_its_lap(tmp_path):
    with closing(Journal.reopen(Path(shutil.copy(KEPT / "v1-unfinished.jsonl", tmp_path)))) as journal:
        moves, notes = list(journal.moves), dict(journal.notes)
        room = WitnessedRoom(journal, resumed=True).settle()
        assert room.told_of().has("recap.now", text="Night 2")
        assert (room.live.living, room.stage.prompt.seat) == ([1, 2, 4, 5, 6, 8], 6)
        room.play_until()
    assert (journal.ending, journal.moves[: len(moves)]) == ("finished", moves)
    assert {key: journal.notes[key] for key in notes} == notes


@pytest.mark.parametrize("name", quickly(4, STOPS))
def test_a_game_goes_on_from_where_it_stopped(name, tmp_path, quick_disk):
    table, *place = STOPS[name]
    with closing(Journal.reopen(Path(shutil.copy(KEPT / f"v1-{name}.jsonl", tmp_path)))) as journal:
        moves = list(journal.moves)
        room = room_at(table, journal, resumed=True).settle()
        prompt, phones = room.stage.prompt, sorted({tap.phone for tap in open_taps(room)})
        assert [room.view.title, prompt.seat or prompt.about, phones] == place
        finish_somehow(room)
    assert (journal.ending, journal.moves[: len(moves)]) == ("finished", moves)


# The result and the winners as it was played, then the result of its record.
ENDINGS = {
    "lovers-play-on": ("draw", (), "lovers"),
    "lover-wins-with-town": ("town", (2, 4, 5, 6), "town"),
    "parity": ("mafia", (2,), "playing"),
    "famine": ("mafia", (2,), "playing"),
    "lone-martyr": ("mafia", (5, 6), "idiots"),
}


@pytest.mark.parametrize("name", ENDINGS)
def test_a_game_ends_as_it_was_played_and_its_record_by_the_present_rules(name, capsys, tmp_path):
    path = KEPT / f"v1-ending-{name}.jsonl"
    over = Journal.read(path).replay().hindsight()[-1]
    assert main(["export", str(path)]) == 0
    (record := tmp_path / "record.toml").write_text(capsys.readouterr().out)
    assert main(["replay", str(record), "--json"]) == 0
    assert (over.result, over.seats, json.loads(capsys.readouterr().out)["result"]) == ENDINGS[name]


def test_a_game_that_the_present_rules_would_have_ended_is_played_on(tmp_path, quick_disk):
    lines = (KEPT / "v1-ending-lovers-play-on.jsonl").read_bytes().splitlines(keepends=True)
    (path := tmp_path / "game.jsonl").write_bytes(b"".join(lines[:-3]))
    with closing(Journal.reopen(path)) as journal:
        journal.mark_narrated(len(journal.moves))
        room = WitnessedRoom(journal, resumed=True).settle()
        assert (room.live.living, room.live.public.result) == ([3, 4], "playing")
        room.play_until()
    assert Journal.read(path).replay().public.result == "draw"


def test_a_new_game_is_saved_under_the_present_rules(tmp_path):
    old = Journal.read(KEPT / "v1-ending-parity.jsonl")
    with closing(Journal.create(old.plan, tmp_path / "game.jsonl")) as journal:
        for move in old.moves:
            journal.move(move)
    assert Journal.read(tmp_path / "game.jsonl").replay().public.result == "playing"
