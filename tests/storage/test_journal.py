import errno
import os
import stat
from contextlib import closing
from functools import cache
from random import Random

import pytest

from narrator import folders
from narrator.game.questions import Move
from narrator.ports.effects import Say
from narrator.storage import saves
from narrator.storage.journal import MAX_JOURNAL_BYTES, Journal, JournalInUse, NotAJournal
from narrator.storage.plan import Plan
from tests.support.tables import GameRoom, make_plan
from tests.support.witness import WitnessedRoom, entries_of
from tests.support.wording import Said, refused


def state(journal):
    return journal.moves, journal.notes, journal.narrated, journal.ending


@pytest.fixture
def quick_plans(monkeypatch):
    """Most of the time taken to read a journal goes on checking its script."""
    plan = cache(lambda: make_plan("classic", 7, secrets="cards"))
    monkeypatch.setattr(Plan, "from_json", lambda data, source: plan())


@pytest.mark.slow
def test_a_journal_cut_at_any_byte_keeps_its_whole_entries_and_can_be_added_to(saved_game, quick_plans, quick_disk):
    path = saved_game()
    raw = path.read_bytes()
    for size in range(len(raw) + 1):
        path.write_bytes(raw[:size])
        if b"\n" not in raw[:size]:
            with pytest.raises(NotAJournal):
                Journal.read(path)
            continue
        whole = raw[: raw.rindex(b"\n", 0, size) + 1]
        with closing(Journal.reopen(path)) as journal:
            assert len(journal.moves) == whole.count(b'{"move"')
            journal.note("after", size)
        assert path.read_bytes().startswith(whole)
        assert state(Journal.read(path)) == state(journal)


def test_zeros_that_a_power_cut_leaves_at_the_end_are_dropped(saved_game):
    path = saved_game(4)
    raw, before = path.read_bytes(), state(Journal.read(path))
    for tail in (b"\0" * 4096, b"\0" * 9 + b'"check": 1}\n'):
        path.write_bytes(raw + tail)
        with closing(Journal.reopen(path)) as journal:
            assert state(journal) == before
            journal.move(Move(0))
        assert b"\0" not in path.read_bytes()


def test_a_changed_byte_is_reported_with_its_line_and_the_file_is_kept(saved_game, quick_plans):
    path, chance = saved_game(), Random(1)
    raw = path.read_bytes()
    for place in chance.sample(range(40, len(raw) - 1), 300):
        damaged = raw[:place] + (b"7" if raw[place] != ord("7") else b"8") + raw[place + 1 :]
        path.write_bytes(damaged)
        line = raw.count(b"\n", 0, place) + 1
        with refused("saved.damaged", line=line):
            Journal.reopen(path)
        assert path.read_bytes() == damaged


@pytest.mark.parametrize("order", [[0, 1, 3, 4], [0, 1, 3, 2], [0, 1, 1, 2]], ids=["missing", "swapped", "doubled"])
def test_a_line_out_of_place_is_damage_and_the_cure_that_is_named_works(order, saved_game):
    path = saved_game(4)
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(lines[place] for place in order))
    with refused("saved.damaged", line=3, count=2):
        Journal.read(path)
    path.write_bytes(b"".join(lines[:2]))
    assert Journal.read(path).notes


def test_a_copy_with_other_line_endings_opens(saved_game):
    path = saved_game(4)
    before = state(Journal.read(path))
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    with closing(Journal.reopen(path)) as journal:
        assert state(journal) == before
        journal.note("after", 1)
    assert Journal.read(path).notes["after"] == 1


@pytest.mark.parametrize("key", [b'"version": ', b'"edition": '])
def test_a_newer_version_is_refused(saved_game, key):
    path = saved_game(1)
    path.write_bytes(path.read_bytes().replace(key, key + b"9", 1))
    with refused("saved.newer"):
        Journal.reopen(path)


def test_a_huge_file_is_refused(saved_game):
    path = saved_game(1)
    os.truncate(path, MAX_JOURNAL_BYTES * 100)
    with pytest.raises(NotAJournal):
        Journal.read(path)


def test_a_move_that_the_rules_forbid_is_refused_before_a_word_is_said(saved_game):
    with closing(Journal.reopen(saved_game(3))) as journal:
        journal.move(Move(99))
        with refused("saved.illegal-move"):
            GameRoom(journal, resumed=True)


def test_one_journal_has_one_writer_at_a_time_and_any_number_of_readers(saved_game):
    path = saved_game(3)
    with closing(Journal.reopen(path)) as journal:
        for second in (Journal.reopen, lambda path: Journal.create(journal.plan, path)):
            with pytest.raises(JournalInUse):
                second(path)
        assert Journal.read(path).moves == journal.moves
    Journal.reopen(path).close()


def test_narrators_that_start_together_are_given_different_files(tmp_path):
    assert [saves.new_path().name for _ in range(2)] == ["game-0001.jsonl", "game-0002.jsonl"]
    assert [saves.new_path(tmp_path / "ours.jsonl").name for _ in range(2)] == ["ours-2.jsonl", "ours-3.jsonl"]


def test_only_its_owner_can_read_a_journal(saved_game, tmp_path):
    (made_before := tmp_path / "empty").touch(0o666)
    (copy := tmp_path / "copy").write_bytes(saved_game(1).read_bytes())
    with closing(Journal.reopen(copy)) as journal:
        GameRoom(journal, resumed=True).settle()
    for path in (saved_game(1, saves.new_path()), saved_game(1, made_before), copy):
        assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert stat.S_IMODE(folders.games().stat().st_mode) == 0o700


def test_the_latest_game_is_found_without_the_history(saved_game, tmp_path):
    assert saves.latest() is None
    first = saved_game(1, saves.new_path())
    saves.remember(latest=str(elsewhere := saved_game(1, tmp_path / "elsewhere")))
    assert saves.latest() == elsewhere
    (history := folders.data() / "history.json").rename(tmp_path / "history")
    history.write_text("{")
    assert saves.latest() == first
    (tmp_path / "history").replace(history)
    missed = saved_game(1, saves.new_path())
    assert saves.latest() == missed


@pytest.mark.parametrize(("night", "secrets"), [("called", "cards"), ("lap", "screen"), ("called", "earphone")])
def test_nothing_is_said_or_shown_while_an_answer_is_not_yet_synced(night, secrets, tmp_path, monkeypatch):
    path, synced = tmp_path / "game", [b""]
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(path.read_bytes()))
    with closing(Journal.create(make_plan("extended", 8, night=night, secrets=secrets), path)) as journal:
        room = WitnessedRoom(journal, 3)
        keep, checked = room.clock._seconds_of, set()

        def check_and_keep(effect):
            if room.saved not in checked:
                checked.add(room.saved)
                raw = path.read_bytes()
                assert all("narrated" in entry for entry in entries_of(raw[len(synced[-1]) :]))
                assert raw.count(b'{"move"') == room.live.played
            return keep(effect)

        room.clock._seconds_of = check_and_keep
        room.play_until()
    assert len(checked) > 10


def test_a_disk_that_fills_and_is_freed_is_mentioned_once_and_catches_up(tmp_path, monkeypatch):
    path, write = tmp_path / "game", os.write

    def write_to_a_full_disk(descriptor, data):
        write(descriptor, data[:5])
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with closing(Journal.create(make_plan("classic", 8), path)) as journal:
        room = WitnessedRoom(journal, 1).play_until(lambda: len(journal.moves) == 1)
        with monkeypatch.context() as patch:
            patch.setattr(os, "write", write_to_a_full_disk)
            room.play_until(lambda: len(journal.moves) == 5)
        assert len(Journal.read(path).moves) == 1
        room.play_until()
    assert Said(line.message for line in room.effects(Say)).keys.count("system.enospc") == 1
    assert Journal.read(path).moves == journal.moves
    assert Journal.read(path).ending == "finished"
