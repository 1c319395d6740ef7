import cProfile
import pstats
import re

import pytest

from narrator.cli.main import main
from narrator.messages import RATINGS
from narrator.telling.stories import OCCASIONS, load_theme, theme_names
from tests.support.ratings import unfit_for_pg
from tests.support.stories import write_theme


@pytest.fixture
def stories(capsys):
    def run(*flags):
        assert main(["stories", *flags]) == 0
        return capsys.readouterr().out.splitlines()

    return run


def test_it_prints_one_story_a_line_and_a_seed_repeats_them(stories):
    flags = ("--count", "20", "--players", "Ann, Bob,", "--rating", "PG")
    lines = stories(*flags, "--seed", "1")
    assert len(set(lines)) == 20
    assert all(("Ann" in line or "Bob" in line) and not unfit_for_pg(line) for line in lines)
    assert lines == stories(*flags, "--seed", "1") != stories(*flags, "--seed", "2")


def test_it_goes_over_all_themes_unless_one_is_named(stories, home):
    write_theme(home / "config" / "story_templates" / "mine")
    assert 0 < sum(line.startswith("Well.") for line in stories("--count", "10")) < 10
    assert all(line.startswith("Well.") for line in stories("--theme", "Mine"))


@pytest.mark.parametrize("rating", RATINGS)
@pytest.mark.parametrize("theme", theme_names())
@pytest.mark.slow
def test_at_least_half_of_the_night_stories_name_the_killers_however_few_are_printed(stories, theme, rating):
    killers = "the wolves" if theme == "forest" else "the mafia"
    deeds = [
        killers in line.lower()
        for line in stories("--theme", theme, "--rating", rating, "--count", "60", "--seed", "1")
    ]
    assert all(2 * sum(deeds[:count]) >= count for count in range(1, 61))


def test_each_theme_names_its_own_killers_when_all_are_printed(stories):
    named = {
        found.lower() for line in stories("--count", "10") for found in re.findall("[Tt]he (?:Mafia|wolves)", line)
    }
    assert named == {load_theme(name).killers.lower() for name in theme_names()} == {"the mafia", "the wolves"}


@pytest.mark.slow
def test_ten_times_the_stories_take_no_more_than_ten_times_the_work(stories, tmp_path):
    folder = str(write_theme(tmp_path / "mine", night_death=[f"Plot {letter}." for letter in "ABC"]))

    def calls(count):
        with cProfile.Profile() as profile:
            stories("--theme", folder, "--count", str(count), "--players", "Ann", "--seed", "1")
        return pstats.Stats(profile).total_calls

    stories("--theme", folder)
    assert calls(1200) <= 10 * calls(120)


@pytest.mark.parametrize("name", ["{victim}", "[[x]]", "<b>", "Dr: No"])
def test_a_name_stays_text(stories, name):
    assert all(name in line for line in stories("--players", name, "--theme", "noir"))


def test_pronouns_follow_a_colon(stories, tmp_path):
    folder = write_theme(tmp_path / "mine", night_death=["{they} fell."], facts={"night-death": ["{name}."]})
    assert stories("--theme", str(folder), "--players", "Ann:She/Her", "--count", "1") == ["She fell. Ann."]


def test_players_are_written_as_they_are_for_a_game(stories):
    assert all("Niamh" in line and "Neeve" not in line for line in stories("--players", "Niamh (she)=Neeve"))
    assert all("Seat " in line for line in stories("--players", "8"))


def test_every_occasion_can_be_sampled(stories, tmp_path):
    folder = str(write_theme(tmp_path / "mine", **dict.fromkeys(OCCASIONS, "Well.")))
    for occasion in OCCASIONS:
        assert len(stories("--theme", folder, "--occasion", occasion, "--count", "3", "--players", "A,B")) == 3


def test_an_occasion_that_the_theme_leaves_out_is_named(capsys, tmp_path):
    assert main(["stories", "--theme", str(write_theme(tmp_path / "mine")), "--occasion", "growl"]) == 2
    assert 'no story for "growl"' in capsys.readouterr().err


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--count -1", "from 0 to 100,000"),
        ("--count 100001", "from 0 to 100,000"),
        ("--rating r", "standard, pg13, pg"),
        ("--theme nior", 'Did you mean "noir"'),
        ("--occasion executon", 'Did you mean "execution"'),
        ("--players ,", "No players are named"),
        ("--players Ann --occasion lovers", "2 to 30 players"),
        ("--players Ann,ANN", "Two players"),
    ],
)
def test_bad_flags_get_one_clear_message(capsys, flags, message):
    assert main(["stories", *flags.split()]) == 2
    assert message in capsys.readouterr().err
