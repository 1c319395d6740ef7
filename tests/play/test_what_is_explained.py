"""What a table that has read no manual must be told."""

import pytest

from narrator.ports.effects import Say
from tests.support.nights import Night
from tests.support.tables import GameRoom, make_plan
from tests.support.wording import Said

CAMPUS = "mafioso corn" + " townsperson" * 5


def after_a_kill(script, cast, victim, **plan):
    room = Night(script, cast, **plan)
    room.answer("Mafia", victim)
    return room.until_day()


def test_the_dead_hear_their_manners_once_and_corn_is_told_to_sleep():
    room = after_a_kill("campus", CAMPUS, 3).quiet_day()
    room.answer("Mafia", 4)
    room.quiet_day()
    said = Said(line.message for line in room.effects(Say)).keys
    for key in ("event.explain-the-dead", "event.explain-limbo", "dying.explain-come-back", "dying.explain-limit"):
        assert said.count(key) == 1, key


def test_corn_is_not_mentioned_without_a_corn():
    heard = after_a_kill("campus", CAMPUS.replace("corn", "townsperson"), 3).quiet_day().told_of()
    assert "event.explain-the-dead" in heard
    assert not {"event.explain-limbo", "dying.explain-come-back"} & set(heard.keys)


def test_a_dying_player_is_asked_again_before_the_lot():
    heard = after_a_kill("seduction", "mafia postal-worker" + " townsperson" * 5, 2).wait(70).told_of().keys
    assert heard[: heard.index("event.by-lot")].count("dying.revenge") == 2


def test_the_medium_is_asked_for_a_dead_player():
    room = Night("campus", CAMPUS)
    assert room.words.ask("medium") == "Which dead player do you check?"


def test_skipping_the_seat_roll_leaves_the_deck_and_the_keys():
    heard = GameRoom(make_plan("classic", 8)).wait(1).press("-").settle().told_of()
    assert "opening.roll" not in heard
    assert "opening.deck" in heard
    assert "opening.keys" in heard


@pytest.mark.parametrize(
    ("script", "role", "words"),
    [
        ("seduction", "vigilante", "On 4 nights of the game"),
        ("seduction", "silencer", "You are Mafia."),
        ("extended", "boss", "You have the last word."),
        ("extended", "lady-night", "They are safe from the Mafia. Not the same player twice running."),
        ("extended", "maniac", "You win by surviving."),
    ],
)
def test_a_card_gives_a_side_that_is_not_obvious_and_any_limit(script, role, words):
    others = {"seduction": " mafia" + " townsperson" * 5, "extended": " mafioso" + " citizen" * 5}[script]
    assert words in GameRoom(make_plan(script, role + others)).mind(1).card()[-1]
