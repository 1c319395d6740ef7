"""A season, at a table with no phones, and `narrator scores`."""

import csv
import shutil

import pytest

from narrator import folders
from narrator.cli.main import main
from narrator.storage import seasons
from narrator.storage.gathering import Finished, Outing
from narrator.storage.journal import Journal
from narrator.storage.roster import Player, save_roster
from tests.support.evenings import EveningRoom

FIVE = "Ann, Bob, Cy, Di, Ed"


def count(game, *names, evening="one"):
    """The first of them wins, as the Mafia."""
    players = [Player(name, person=person) for person, name in enumerate(names, 1)]
    cast = (Outing(n, name, "Doctor" if n > 1 else "Mafia", "", n == 1, True) for n, name in enumerate(names, 1))
    return seasons.count_game(Finished(game, "", tuple(cast)), players, evening)


def totals(season):
    return {row.name: (row.wins, row.games) for row in season.standings()}


def test_a_game_counts_once_however_often_it_is_resumed_and_the_leader_is_named(tmp_path, quick_disk):
    room = EveningRoom(None, "classic", FIVE).settle()
    shutil.copy(room.live.journal.path, tmp_path / "copy.jsonl")
    room.play_game()
    room = EveningRoom(resume=Journal.reopen(tmp_path / "copy.jsonl")).settle().play_game()
    assert [row.games for row in seasons.load_seasons()[0].standings()] == [1] * 5
    room.key("\n").play_game()
    room.lineup.seed = None
    count("earlier", "Ed", "Di", "Cy")
    room.setup.seasons = seasons.load_seasons()
    said = [key.rpartition("-")[2] for key in room.key("0\n").told_of().keys if key.startswith("season.")]
    assert [each for each in said if each != "season.wins"][-2:] == ["tonight", "season"]


def test_a_season_outlasts_a_new_name_and_a_change_of_company_and_another_group_has_its_own():
    count("a", "Ann", "Bob", "Cy", "")
    count("b", "Anna", "Bob", "Cy", "")
    count("c", "Ann", "Xi", "Yu", "Zoe", evening="two")
    friends, strangers = count("d", "bob", "Anna", "Gus", evening="three")
    assert totals(friends) == {"Anna": (2, 3), "bob": (1, 3), "Cy": (0, 2), "Gus": (0, 1)}
    assert totals(strangers)["Ann"] == (1, 1)


def test_the_command_prints_a_groups_season_and_closes_it(capsys):
    assert main(["scores"]) == 0 and "No game" in capsys.readouterr().out
    count("a", "Ann", "Bob")
    count("b", "Xi", "Yu", evening="two")
    for group in ("bob", save_roster([Player("Ann"), Player("Bob")])):
        assert main(["scores", group]) == 0
        assert "Ann: won 1 of 1. Played Mafia once." in capsys.readouterr().out
    assert main(["scores", "nobody"]) == 2 and main(["scores", "--close"]) == 0
    assert [len(season.games) for season in count("c", "Xi", "Yu", evening="two")] == [1, 1, 1]


def test_names_stay_text_in_a_spreadsheet(tmp_path):
    count("a", "=1+1", "@Zoë", "-Bo, Jr", "+Cy", "Di;=2")
    path = tmp_path / "season.csv"
    assert main(["scores", "--csv", str(path)]) == 0
    rows = list(csv.reader(path.read_text("utf-8-sig").splitlines()))
    assert rows[:2] == [["season", "name", "games", "wins", "Doctor", "Mafia"], ["1", "'=1+1", "1", "1", "0", "1"]]
    assert [row[1] for row in rows[2:]] == ["'@Zoë", "'-Bo, Jr", "'+Cy", "Di;'=2"]


@pytest.mark.parametrize(("text", "kept_as"), [('{"version": 2}', "seasons.json"), ('{"vers', "seasons.damaged")])
def test_a_newer_or_damaged_file_is_told_of_and_never_lost(text, kept_as, capsys, quick_disk):
    folders.data().mkdir(parents=True)
    (folders.data() / "seasons.json").write_text(text)
    assert main(["scores"]) == 2 and "seasons.json" in capsys.readouterr().err
    said = EveningRoom(None, "classic", FIVE).settle().play_game().told_of().keys
    assert sum(key in ("season.newer", "season.damaged") for key in said) == 1
    assert (folders.data() / kept_as).read_text() == text
