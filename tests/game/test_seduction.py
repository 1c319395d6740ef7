"""The rules of seduction."""

import pytest

from narrator.errors import NarratorError
from tests.support.cast import Cast, accuse, day, night, vote
from tests.support.wording import against_the_rule


def test_each_judas_decides_alone_and_meets_the_mafia():
    game = Cast("seduction", "mafia judas judas").play(night(judas=["judas2"]))
    assert (game.roles["judas"], game.roles["judas2"]) == ("judas", "mafia")
    assert game.inbox("judas2") == ["new-role judas2 as mafia joined", "team mafia"]
    assert (game.inbox("mafia"), game.inbox("judas")) == (["team judas2"], [])


def test_judas_is_still_called_once_he_has_joined():
    assert Cast("seduction", "mafia judas").play(night(judas=True), night()).calls(2) == ["judas", "mafia"]


def test_blocking_a_judas_who_joined_tonight_stops_the_kill_and_the_whole_team_is_told():
    game = Cast("seduction", "mafia judas prostitute").play(night(judas=True, prostitute="judas", mafia="a"))
    assert game.dead == []
    assert game.inbox("mafia")[-1] == game.inbox("judas")[-1] == "blocked mafia judas blocked"


def test_a_blocked_vigilante_is_told_and_keeps_the_shot():
    game = Cast("seduction", "mafia vigilante prostitute", plain="abcdef")
    game.play(night(prostitute="vigilante", vigilante="f"), *(night(vigilante=name) for name in "abcd"))
    assert (game.dead, game.inbox("vigilante")) == (list("abcd"), ["blocked vigilante blocked"])


def test_dawn_names_the_silenced_and_not_the_saved():
    game = Cast("seduction", "silencer doctor").play(night(mafia="a", doctor="a", silencer="b"))
    assert game.heard("silenced", "saved", "escaped", "died") == ["silenced b"]


def test_romeo_and_juliet_learn_of_each_other():
    game = Cast("seduction", "mafia romeo juliet").play(night())
    assert (game.inbox("romeo"), game.inbox("juliet")) == (["team juliet"], ["team romeo"])


def test_bomb_voyage_kills_three_together_or_all_who_are_left():
    game = Cast("seduction", "mafia bomb-voyage")
    dies = night(mafia="bomb-voyage")
    assert game.play(dies | {"dying": {"bomb-voyage": list("cab")}}).heard("died")[1] == "died a b c bomb"
    for names, rule in (("ab", "1 more living player"), ("aab", "named twice")):
        with pytest.raises(NarratorError, match=rule):
            game.play(dies | {"dying": {"bomb-voyage": list(names)}})
    small = Cast("seduction", "mafia bomb-voyage", plain="a")
    assert small.play(dies | {"dying": {"bomb-voyage": ["a", "mafia"]}}).result == "draw"


def test_the_suicide_bomber_passes_over_those_who_died_with_him():
    game = Cast("seduction", "mafia doctor sheriff suicide-bomber vigilante").play(
        night(mafia="suicide-bomber", vigilante="sheriff")
    )
    assert game.dead == ["doctor", "sheriff", "suicide-bomber", "vigilante"]


def test_the_table_sees_who_claims_a_card_but_not_what_it_is():
    game = Cast("seduction", "mafia grave-robber baker").play(night(mafia="baker") | {"rob": "baker"})
    assert game.heard("robbed", "revealed", "famine-begins") == ["robbed grave-robber baker as grave-robber"]
    assert game.inbox("grave-robber") == ["new-role grave-robber as baker took-card"]


def test_the_robber_claims_once_and_must_be_alive():
    game = Cast("seduction", "mafia grave-robber vigilante doctor")
    assert (
        game.play(night(mafia="a") | {"rob": "a"}, night(mafia="doctor") | {"rob": "doctor"}).roles["grave-robber"]
        == "townsperson"
    )
    assert (
        game.play(night(mafia="doctor", vigilante="grave-robber") | {"rob": "doctor"}).roles["grave-robber"]
        == "grave-robber"
    )


def test_the_robber_gets_the_shots_that_remain():
    game = Cast("seduction", "mafia grave-robber vigilante", plain="abcdef")
    rounds = [
        night(vigilante="a"),
        night(vigilante="b"),
        night(vigilante="c", mafia="vigilante") | {"rob": "vigilante"},
        night(vigilante="d"),
    ]
    assert game.play(*rounds).dead == ["vigilante", *"abcd"]
    with against_the_rule("no-shots"):
        game.play(*rounds, night(vigilante="e"))


def test_a_stolen_death_effect_goes_off_when_the_robber_dies():
    game = Cast("seduction", "mafia suicide-bomber doctor grave-robber")
    game.play(night(mafia="suicide-bomber") | {"rob": "suicide-bomber"}, night(mafia="grave-robber"))
    assert game.dead == ["suicide-bomber", "doctor", "grave-robber", "a"]


def test_a_false_claim_takes_nothing_and_the_robber_may_still_claim():
    game = Cast("seduction", "mafia grave-robber doctor").play(
        night(mafia="doctor") | {"claims": {"doctor": ["a", "grave-robber"]}}
    )
    assert (game.heard("false-claim"), game.roles["a"], game.roles["grave-robber"]) == (
        ["false-claim a"],
        "townsperson",
        "doctor",
    )


def test_a_robber_who_has_not_claimed_counts_for_neither_side():
    game = Cast("seduction", "mafia grave-robber", plain="a")
    assert (game.play(night(mafia="a")).result, game.winners) == ("mafia", ["mafia"])
    assert (game.play(night(mafia="mafia")).result, game.winners) == ("town", ["a"])


def test_famine_counts_the_nights_after_an_execution_aloud():
    game = Cast("seduction", "mafia baker").play(day(accuse("baker", 3), vote(baker=3)), day(), day(), night())
    assert [event.nights for event in game.game.world.events if event.kind.startswith("famine")] == [3, 2, 1]
    assert (game.result, game.dead) == ("mafia", ["baker"])


def test_the_last_night_s_deaths_come_before_the_famine():
    game = Cast("seduction", "mafia baker vigilante")
    assert game.play(night(mafia="baker"), day(), day(), night(vigilante="mafia")).result == "town"
    game = Cast("seduction", "mafia baker prostitute", plain="a")
    assert game.play(night(mafia="baker"), day(), day(), night(mafia="a")).result == "draw"


def test_the_silenced_are_not_voters():
    game = Cast("seduction", "silencer")
    assert game.play(night(silencer="a") | day(accuse("b", 2), vote(b=2))).dead == ["b"]
    with pytest.raises(NarratorError, match="than the 4"):
        game.play(night(silencer="a") | day(accuse("b", 5)))


def test_a_failed_pre_uses_up_nothing():
    pres = [accuse("a", 2), accuse("a", 3), accuse("b", 0), accuse("b", 3), accuse("c", 3)]
    game = Cast("seduction", "mafia").play(day(*pres, vote(a=5, b=4, c=3)))
    assert (game.dead, game.topics("last-minute")) == (["a"], ["last-minute"])


def test_each_pre_is_on_a_different_player():
    with against_the_rule("on-the-stand"):
        Cast("seduction", "mafia").play(day(accuse("a", 3), accuse("a", 3)))


def test_a_post_may_come_at_any_time_after_a_pre():
    game = Cast("seduction", "mafia").play(day(accuse("a", 3), accuse("b", 3), vote(a=2)))
    open_to_a_post = [question.topic for _, question in game.asked if "post" in question.interruptions]
    assert (open_to_a_post, game.dead) == (["pre", "pre-vote", "pre", "last-minute", "evening-vote"], [])
    assert game.play(day(*(accuse(name, 3) for name in "abc"), {"post": "b", "hands": 4})).dead == ["b"]


def test_a_post_on_a_silenced_player_needs_every_voter():
    game = Cast("seduction", "silencer")
    for hands, dead in ((3, []), (4, ["a"])):
        assert game.play(night(silencer="a") | day(accuse("a", 2), {"post": "a", "hands": hands})).dead == dead


def test_the_evening_vote_is_only_on_those_with_a_pre():
    with pytest.raises(NarratorError, match="b is not one of them"):
        Cast("seduction", "mafia").play(day(accuse("a", 3), vote(b=3)))


def test_the_mafia_wins_by_outnumbering_the_town():
    assert Cast("seduction", "mafia silencer", plain="ab").play(night(mafia="a")).winners == ["mafia", "silencer"]


def test_a_robber_who_takes_romeo_s_card_learns_of_juliet_but_not_she_of_him():
    game = Cast("seduction", "mafia romeo juliet grave-robber").play(night(mafia="romeo") | {"rob": "romeo"})
    assert (game.inbox("grave-robber")[-1], game.inbox("juliet")) == ("team juliet", ["team romeo"])
