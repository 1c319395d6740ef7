"""The killers, the case that runs through a game, the lesser parts, and the beats of a story."""

import pytest

from narrator.telling.stories import Person, Story

CASE = {
    "sleuths": ["Pud", "Dim"],
    "calling_cards": ["a sock", "an egg"],
    "case_opens": ["Opens: {sleuth}, {calling-card}."],
    "case_continues": [f"Goes on {n}: {{sleuth}}, {{calling-card}}." for n in range(3)],
    "case_tightens": ["Tightens: {sleuth}, {calling-card}."],
    "case_solved": ["Solved."],
    "case_lost": ["Lost to {killers}."],
    "case_dropped": ["Dropped."],
}


def dawn(town, seat, living, dealt=20):
    town.new_round()
    town.tell("night-death", [seat])
    return town.case_at_dawn(living, dealt)


@pytest.mark.parametrize(
    ("names", "known", "story"),
    [
        ({}, True, "The Mafia struck, as the Mafia does."),
        ({}, False, "Somebody struck, as the Mafia does."),
        ({"killers": "the wolves"}, True, "The wolves struck, as the wolves do."),
        ({"killers": "the wolves", "side": "the Mob"}, True, "The Mob struck, as the Mob does."),
        ({"side": "the wolves", "unknown_killers": "something"}, False, "Something struck, as the wolves do."),
    ],
)
def test_the_killers_are_named_only_when_the_table_knows(teller, names, known, story):
    town = teller(night_death=["{killers} struck, as {mafia} {mafia.does/do}."], **names)
    assert town.tell("night-death", [1], killers_known=known) == f"{story} Bye, Ann."


def test_the_killers_are_unknown_unless_the_caller_says_otherwise(teller):
    assert teller(night_death=["{killers} struck."]).tell("night-death", [1]) == "Somebody struck. Bye, Ann."


def test_the_usual_ending_names_the_game_s_side(teller):
    assert teller().tell("ending-mafia") == "Well. The Mafia has won the game."
    assert teller(side="the wolves").tell("ending-mafia") == "Well. The wolves have won the game."


@pytest.mark.parametrize("name", ["killers", "mafia", "sleuth", "calling-card", "bystander", "mayor", "sleuths"])
def test_a_stored_theme_s_own_list_of_the_same_name_still_wins(teller, name):
    town = teller(ending_mafia=[f"{{{name}.hat}} and {{{name}}}."], words={name: [{"name": "Al", "hat": "fez"}]})
    assert town.tell("ending-mafia") == "Fez and Al. The Mafia has won the game."


def test_the_first_death_is_a_deed_and_accidents_never_get_ahead(teller):
    plots = [f"Accident {n}." for n in range(20)] + [f"{{killers}} struck {n}." for n in range(3)]
    for seed in range(10):
        town = teller(seed=seed, night_death=plots)
        deeds = ["struck" in town.tell("night-death", [seat]) for seat in range(1, 6)]
        assert all(2 * sum(deeds[:count]) >= count for count in range(1, 6))


def test_the_case_opens_goes_on_and_tightens_with_one_sleuth_and_one_card(teller):
    town = teller(**CASE)
    heard = [dawn(town, seat, living).split(": ") for seat, living in enumerate((19, 11, 10, 8), 1)]
    assert [stage.rstrip(" 012") for stage, _ in heard] == ["Opens", "Goes on", "Tightens", "Goes on"]
    assert len({cast for _, cast in heard}) == 1


def test_a_small_table_s_case_tightens_at_five(teller):
    town = teller(**CASE)
    assert [dawn(town, seat, living, 8)[:4] for seat, living in enumerate((7, 6, 5), 1)] == ["Open", "Goes", "Tigh"]


def test_the_case_is_told_once_and_only_at_a_dawn_with_a_death(teller):
    town = teller(**CASE)
    town.tell("execution", [5])
    assert town.case_at_dawn(4, 5) == town.case_at_end("town") == ""
    assert dawn(town, 1, 3)
    assert town.case_at_dawn(3, 5) == ""
    town.new_round()
    town.tell("escape", [2])
    assert town.case_at_dawn(3, 5) == ""


@pytest.mark.parametrize(
    ("winner", "words"), [("town", "Solved."), ("mafia", "Lost to the Mafia."), ("draw", "Dropped.")]
)
def test_the_ending_pays_the_case_off(teller, winner, words):
    town = teller(**CASE)
    dawn(town, 1, 4)
    assert town.case_at_end(winner) == words


def test_a_theme_with_no_case_says_nothing_of_one(teller):
    town = teller()
    assert dawn(town, 1, 4) == dawn(town, 2, 3) == town.case_at_end("town") == ""


def test_a_plot_with_the_sleuth_waits_for_the_case_to_open(teller):
    town = teller(**CASE, quiet_night=["Well.", "{sleuth} dozed."])
    assert "dozed" not in town.tell("quiet-night") + town.tell("quiet-night")
    dawn(town, 1, 4)
    assert "dozed" in town.tell("quiet-night")


def test_the_next_game_of_an_evening_has_another_sleuth_and_another_card(teller):
    for seed in range(6):
        told = set()
        heard = " ".join(dawn(teller(seed=seed, told=told, **CASE), 1, 4) for _ in range(2))
        assert all(word in heard for word in ("Pud", "Dim", "sock", "egg"))


def test_the_living_take_turns_as_bystander_and_nobody_else_does(teller):
    for seed in range(8):
        town = teller(seed=seed, escape=["Oh.", *(f"{{bystander}} {n}." for n in range(4))])
        town.tell("night-death", [1])
        town.remember_gone([2])
        heard = [first for _ in range(5) if (first := town.tell("escape", [3]).split()[0]) != "Oh."]
        assert sorted(heard[:2]) == sorted(heard[2:]) == ["Dee", "Eve"]


def test_a_bystander_s_plot_waits_when_nobody_is_free(teller):
    town = teller(people=[Person("Ann")], escape=["Well.", "{bystander} yawned."])
    assert "yawned" not in town.tell("escape", [1]) + town.tell("escape", [1])


def test_optional_occasions_fall_back(teller):
    town = teller(take_along=["Along."])
    assert town.tell("last-shot", [1, 2]) == "Along. Bob is dead too."
    assert town.tell("ending-jester") == "Well. The Jester has won the game, alone."
    assert town.tell("mayor", [3]) == "Cy is now the Mayor."


def test_a_story_knows_where_its_turn_and_its_verdict_begin(teller):
    people = [Person("Mr. T"), Person("Dr. No. 2")]
    town = teller(people=people, night_death=["Well.", "{bystander} sat. {killers} came. Mr. Big fell."])
    story = town.story("night-death", [1], lambda words: words.replace("came", "came along"))
    assert story.text == "Dr. No. 2 sat. Somebody came along. Mr. Big fell. Bye, Mr. T."
    assert [story.text[place:] for place in story[1:3]] == ["Mr. Big fell. Bye, Mr. T.", "Bye, Mr. T."]


def test_a_story_lacks_the_beats_that_it_has_no_words_for(teller):
    town = teller(**CASE)
    assert town.story("ending-draw") == Story("Well. The game is a draw.", turn=None, verdict=6, outcome=None)
    assert town.story("case-solved") == Story("Solved.")
