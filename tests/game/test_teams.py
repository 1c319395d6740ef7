"""How a team's answers combine when its members choose one by one, as on a lap."""

import pytest

from tests.support.cast import Cast

A, B = 8, 9


def at(cast, turn, **choices):
    cast.reach(turn, **choices)
    return cast.game


@pytest.mark.parametrize(
    ("script", "choices", "answer"),
    [
        ("classic", (A, A, B), A),
        ("classic", (A, B, 0), 0),
        ("classic", (A, 0, 0), 0),
        ("classic", (A, B), 0),
        ("classic", (A,), A),
        ("classic", (), 0),
        ("classic", (99, 99, A), 0),
        ("seduction", (A, A, A), A),
        ("seduction", (A, A, B), 0),
        ("seduction", (A, A, 0), 0),
    ],
)
def test_majority_and_unanimity(script, choices, answer):
    game = at(Cast(script, "mafia mafia mafia", plain="abcdef"), "mafia")
    assert game.combine(dict(enumerate(choices, 1)) | {5: B}) == answer


@pytest.mark.parametrize(
    ("blocks", "answer"),
    [({}, B), ({"thief": "boss"}, A), ({"lady_night": "boss"}, A), ({"lady_night": "boss", "thief": "mafioso"}, A)],
)
def test_the_boss_has_the_last_word_if_he_is_free(blocks, answer):
    game = at(Cast("extended", "boss mafioso mafioso thief lady-night"), "mafia", **blocks)
    assert game.combine({1: B, 2: A, 3: A}) == answer


def test_the_vote_of_a_member_who_does_not_know_he_is_blocked_comes_to_nothing():
    game = at(Cast("campus", "mafioso mafioso prostitute", plain="abcdef"), "mafia", prostitute="mafioso")
    assert game.combine({1: B, 2: A}) == A


def test_the_choice_of_a_player_who_would_have_been_told_of_a_block_is_dropped():
    game = at(Cast("seduction", "mafia prostitute vigilante"), "vigilante", prostitute="vigilante")
    assert game.combine({3: 1}) == 0


def test_a_judas_who_joins_tonight_first_votes_tomorrow():
    game = Cast("seduction", "mafia judas judas", plain="abcdef")
    on_the_lap = {question.turn: game.game.woken(question).asked for question in game.game.rest_of_the_night()}
    assert on_the_lap == {"judas": (2, 3), "mafia": (1,)}
    joiners = game.game.combine({2: 1, 3: 0, 4: 1})
    assert joiners == (2,)
    assert at(game, "mafia", judas=joiners).combine({1: A}) == A
