"""The rules of extended."""

import pytest

from narrator.errors import NarratorError
from tests.support.cast import Cast, day, night, vote
from tests.support.wording import against_the_rule


def test_who_meets_whom():
    game = Cast("extended", "boss advocate traitor maniac").play(night())
    assert game.inbox("boss") == ["ally advocate"]
    assert game.inbox("advocate") == game.inbox("traitor") == ["shown-mafia boss"]
    assert game.inbox("maniac") == []


def test_the_thief_s_victim_is_told_and_spends_nothing():
    game = Cast("extended", "mafioso thief doctor").play(
        night(thief="doctor", doctor="doctor"), night(doctor="doctor", mafia="doctor")
    )
    assert (game.inbox("doctor"), game.dead) == (["blocked doctor blocked"], [])


def test_the_thief_protects_nobody():
    assert Cast("extended", "mafioso thief").play(night(thief="a", mafia="a")).dead == ["a"]


def test_lady_night_s_guest_is_not_told_and_their_choice_is_spent():
    game = Cast("extended", "mafioso lady-night doctor")
    wasted = night(lady_night="doctor", doctor="a", mafia="a")
    assert (game.play(wasted).dead, game.inbox("doctor")) == (["a"], [])
    with against_the_rule("self-once"):
        game.play(night(lady_night="doctor", doctor="doctor"), night(), night(doctor="doctor"))


def test_a_sheriff_who_is_the_guest_just_gets_blocked():
    game = Cast("extended", "mafioso lady-night sheriff").play(night(lady_night="sheriff", sheriff="mafioso"))
    assert game.inbox("sheriff") == ["finding mafioso blocked"]


def test_the_thief_cannot_undo_lady_night_s_visit():
    assert (
        Cast("extended", "mafioso lady-night thief").play(night(lady_night="a", thief="lady-night", mafia="a")).dead
        == []
    )


@pytest.mark.parametrize("turn", ["lady-night", "thief", "doctor"])
def test_a_night_with_no_choice_clears_two_nights_running(turn):
    game, same = Cast("extended", f"mafioso {turn}"), night(**{turn: "a"})
    assert game.play(same, night(), same).result == "playing"
    with against_the_rule("twice-running"):
        game.play(same, same)


def test_nothing_but_a_block_stops_the_maniac():
    game = Cast("extended", "mafioso lady-night doctor maniac")
    assert game.play(night(lady_night="a", doctor="a", maniac="a")).dead == ["a"]
    assert game.play(night(lady_night="maniac", maniac="a")).dead == []


def test_the_doctor_dies_with_lady_night_only_if_the_mafia_kills_her():
    game = Cast("extended", "mafioso lady-night doctor maniac")
    assert game.play(night(lady_night="doctor", maniac="lady-night")).dead == ["lady-night"]
    assert game.play(night(lady_night="a", mafia="lady-night")).dead == ["lady-night"]


def test_the_doctor_s_own_save_holds():
    assert Cast("extended", "mafioso doctor").play(night(mafia="doctor", doctor="doctor")).dead == []


def test_poison_gives_no_warning_and_needs_no_vote():
    game = Cast("extended", "mafioso scientist", plain="a").play(night(mafia="scientist", scientist="mafioso") | day())
    assert (game.result, game.inbox("mafioso"), game.heard("died")[-1]) == ("town", [], "died mafioso poison")


def test_poison_does_not_work_once_the_game_is_over():
    game = Cast("extended", "mafioso scientist").play(night(scientist="scientist") | day(vote(mafioso=4)))
    assert (game.dead, game.winners) == (["mafioso"], ["scientist", *"abcd"])


def test_the_executed_do_not_die_again_of_poison():
    assert Cast("extended", "mafioso scientist").play(night(scientist="a") | day(vote(a=4))).heard("died") == [
        "died a execution"
    ]


def test_the_advocate_s_protection_is_announced_only_when_the_vote_falls_on_it():
    game = Cast("extended", "mafioso advocate scientist")
    assert game.play(night(), night(advocate="a") | day(vote(a=4))).heard("protected", "died") == ["protected a"]
    assert game.play(night(), night(advocate="a", scientist="a") | day()).heard("protected", "died") == []


def test_the_advocate_protects_for_one_day_and_not_at_night():
    game = Cast("extended", "mafioso advocate")
    assert game.play(night(), night(advocate="a", mafia="a")).dead == ["a"]
    assert game.play(night(), night(advocate="a"), day(vote(a=4))).dead == ["a"]


def test_the_advocate_never_takes_a_client_twice():
    with against_the_rule("chosen-before"):
        Cast("extended", "mafioso advocate").play(night(), night(advocate="a"), night(), night(advocate="a"))


def test_the_mafioso_in_the_lowest_seat_succeeds_and_only_he_is_told():
    game = Cast("extended", "advocate mafioso boss mafioso").play(day(vote(boss=5)))
    assert [name for name, role in game.roles.items() if role == "boss"] == ["mafioso", "boss"]
    assert [name for name in game.names if any("promoted" in line for line in game.inbox(name))] == ["mafioso"]


def test_an_heir_who_dies_with_the_boss_is_passed_over():
    game = Cast("extended", "boss mafioso advocate maniac sheriff").play(
        night(mafia="boss", maniac="mafioso"), night(sheriff="advocate")
    )
    assert (game.roles["mafioso"], game.roles["advocate"], game.told) == ("mafioso", "boss", ["mafia"])
    assert game.calls(2)[:2] == ["advocate", "mafia"]


def test_full_succession_reaches_the_thief_who_then_wins_with_the_mafia():
    game = Cast("extended", "boss thief", plain="ab", full_succession=True)
    assert game.play(day(vote(boss=3)), night(mafia="a"), night(mafia="b")).winners == ["boss", "thief"]


def test_town_wins_though_the_traitor_was_the_last_to_go():
    game = Cast("extended", "mafioso traitor maniac", plain="").play(night(mafia="maniac", maniac="mafioso"))
    assert (game.result, game.dead) == ("town", ["mafioso", "traitor", "maniac"])


def test_an_advocate_with_no_boss_to_succeed_loses_with_the_mafia():
    assert Cast("extended", "mafioso advocate").play(day(vote(mafioso=4))).winners == list("abcd")


def test_allies_and_loners_count_against_the_mafia_s_majority():
    game = Cast("extended", "boss mafioso advocate maniac", plain="a")
    assert game.play(night(mafia="a")).result == "playing"
    assert game.play(night(mafia="a", maniac="advocate")).winners == ["boss", "mafioso", "advocate", "maniac"]


def test_a_five_way_tie_kills_nobody():
    even = vote(mafioso=1, a=1, b=1, c=1, d=1)
    game = Cast("extended", "mafioso").play(day(even, even))
    assert (game.dead, game.topics("poll", "run-off")) == ([], ["poll", "run-off"])


@pytest.mark.parametrize(
    ("votes", "rule"), [([vote(a=2, b=2), vote(a=2, c=3)], "among the tied"), ([vote(a=3, b=3)], "more hands")]
)
def test_forbidden_votes(votes, rule):
    with pytest.raises(NarratorError, match=rule):
        Cast("extended", "mafioso").play(day(*votes))
