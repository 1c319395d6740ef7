"""The game that newcomers get, and what sets it apart from Classic."""

from dataclasses import replace

import pytest

from narrator.bots.odds import appraise, minutes_for
from narrator.errors import NarratorError
from narrator.game.decks import default_deck
from narrator.game.script_reader import options_from_flags
from narrator.storage.scripts import load_script
from narrator.telling.rules import describe_game
from narrator.telling.words import Words
from tests.support.days import classic, dead, morning
from tests.support.wording import Said

MAFIA = load_script("mafia")


def first_day():
    return morning("mafia", "mafia mafia detective doctor townsperson")


def test_trials_go_on_until_an_execution_and_nobody_can_prove_a_role():
    room = first_day().key("3\n")
    assert "show" not in room.live.question.interruptions
    room.key("2\n\n", "1\n", "3\n\n")
    assert (dead(room), room.live.board.phase) == ((1,), "night")


def test_the_mafia_wins_at_parity_and_beginners_are_told_so():
    room = first_day()
    assert "rules.ending.mafia_wins-parity" in room.told_of()
    assert room.key("3\n", "3\n\n").live.public.result == "mafia"


def test_the_doctor_may_not_save_one_player_two_nights_running():
    assert MAFIA.turns["doctor"].ability.same_target == "not-twice-running"


@pytest.mark.parametrize("players", range(6, 13))
def test_a_small_table_has_a_close_game(players):
    assert 0.35 <= appraise(MAFIA, default_deck(MAFIA, players)).mafia_chance <= 0.65


@pytest.mark.parametrize("players", range(15, 31))
def test_a_big_table_is_done_in_about_45_minutes(players):
    deck = default_deck(MAFIA, players)
    usual = appraise(MAFIA, deck)
    assert usual.minutes <= 46
    assert usual.minutes == minutes_for(MAFIA, deck, MAFIA.options_for(players), usual.rounds)


def test_classic_can_be_played_with_no_card_shown():
    room = classic(options=["show_card=false"]).key("3\n")
    assert "show" not in room.live.question.interruptions
    assert "day.explain-show" not in room.told_of()
    script = load_script("classic")
    rules = Said(describe_game(Words(script), replace(script.options, show_card=False)))
    assert "rules.show_card-false" in rules and "rules.trial.show_card" not in rules


def test_a_game_with_no_card_to_show_lacks_the_option():
    with pytest.raises(NarratorError, match=r"show.card"):
        options_from_flags(MAFIA, ["show_card"])
