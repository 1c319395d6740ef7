"""A theme with headlines is easy to follow by ear, and one without is told as it was written."""

import pytest

from narrator import folders
from narrator.telling.stories import Person, check_theme
from tests.support.stories import write_theme

NEWS = ["News of {names}."]


@pytest.mark.parametrize(
    ("plot", "story"),
    [
        ("{name} fell, and {name} lay.", "Ann, the usher, fell, and Ann lay."),
        ("It fell on {name}.", "It fell on Ann, the usher."),
        ("It hit {name}, hard.", "It hit Ann, the usher, hard."),
        ("{name}'s door fell.", "News of Ann, the usher. Ann's door fell."),
        (
            "late at night, a very big door hit {name}.",
            "News of Ann, the usher. Late at night, a very big door hit Ann.",
        ),
        ("Night. {name} fell.", "News of Ann, the usher. Night. Ann fell."),
        ("A door fell.", "News of Ann, the usher. A door fell."),
    ],
)
def test_the_opening_words_give_the_name_and_the_trade(teller, plot, story):
    assert teller(headlines=NEWS, night_death=[plot]).tell("night-death", [1]) == f"{story} Bye, Ann."
    assert "usher" not in teller(night_death=[plot]).tell("night-death", [1])


def test_a_headline_is_about_those_whose_fate_is_told(teller):
    town = teller(headlines=NEWS)
    assert town.tell("night-deaths", [1, 2]).startswith("News of Ann and Bob. Well.")
    assert town.tell("postal", [1, 3]).startswith("News of Cy, the usher. Well.")
    assert town.tell("quiet-night").startswith("Well.")


@pytest.mark.parametrize(
    ("joke", "story"),
    [
        ("The {trade} and {bystander} hid.", "News of Ann, the usher. The usher and Bob hid."),
        ("{name} and {bystander} hid.", "Ann and Bob hid."),
    ],
)
def test_an_in_joke_keeps_its_words_and_has_a_headline_if_it_is_slow_to_name_its_player(teller, joke, story):
    folders.config().mkdir(parents=True, exist_ok=True)
    (folders.config() / "in-jokes.toml").write_text(f'version = 1\nsave = ["{joke}"]')
    town = teller(headlines=NEWS, people=[Person("Ann"), Person("Bob")])
    assert story in [town.story("save", [1]).text[: len(story)] for _ in range(2)]


@pytest.mark.parametrize("plot", ["Bob's your uncle.", "An usher coughed."])
def test_a_plot_waits_while_a_living_player_has_a_name_or_trade_that_is_in_it(teller, plot):
    people = [Person("Ann"), Person("Bob")]
    for seed in range(8):
        town = teller(seed=seed, people=people, headlines=NEWS, save=["Well.", "Oh.", plot])
        assert plot not in town.tell("save", [1])
        town.remember_gone([2])
        assert plot in town.tell("save", [1]) + town.tell("save", [1])


@pytest.mark.parametrize("callback", ["earlier", "executed", "votes"])
@pytest.mark.parametrize(("nights_later", "recalled"), [(0, False), (1, True), (2, False)])
def test_a_night_story_recalls_only_the_round_before(teller, callback, nights_later, recalled):
    town = teller(headlines=NEWS, save=["Well.", "Oh.", f"Remember {{{callback}}}."])
    town.tell("night-death", [2])
    town.remember_vote(1, 2, carried=False)
    town.remember_vote(3, 3, carried=True)
    town.tell("execution", [3])
    for _ in range(nights_later):
        town.new_round()
    heard = [town.tell("save", [1]) for _ in range(3 if recalled else 2)]
    assert any("Remember" in story for story in heard) == recalled


@pytest.mark.parametrize(("headline", "cure"), [("News.", "Add {names}"), ("{names} and {other}.", "Remove it")])
def test_a_headline_that_cannot_be_told_is_a_mistake(tmp_path, headline, cure):
    [mistake] = check_theme(write_theme(tmp_path / "mine", headlines=[headline]))
    assert cure in mistake


@pytest.mark.parametrize("occasion", ["execution", "acquittal"])
def test_a_verdict_needs_no_headline_if_its_plot_names_the_player(teller, occasion):
    town = teller(headlines=NEWS, **{occasion: ["Noon. {name} stood."]})
    assert town.tell(occasion, [1]).startswith("Noon. Ann, the usher, stood.")
