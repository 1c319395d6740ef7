"""The rules of campus."""

import pytest

from narrator.errors import NarratorError
from tests.support.cast import Cast, day, night, vote
from tests.support.wording import against_the_rule


def test_dawn_names_the_saved_whether_or_not_they_needed_it():
    game = Cast("campus", "mafioso doctor pimp").play(night(mafia="a", doctor="b", pimp="c"))
    assert game.heard("saved", "died", "silenced") == ["saved b", "died a night", "silenced c"]


@pytest.mark.parametrize("turn", ["doctor", "pimp", "mafia"])
def test_a_blocked_choice_comes_to_nothing_unheard_and_visits_nobody(turn):
    holder = turn.replace("mafia", "mafioso")
    game = Cast("campus", "mafioso doctor pimp prostitute gun-owner")
    game.play(night(prostitute=holder, gun_owner=True, **{turn: "gun-owner"}))
    assert (game.heard("saved", "died", "silenced"), game.inbox(holder)) == ([], [])
    assert game.inbox("gun-owner") == ["no-visitors"]


def test_the_doctor_saves_from_the_gun_but_not_from_the_vote():
    game = Cast("campus", "mafioso doctor pimp gun-owner")
    shooting = night(pimp="gun-owner", doctor="pimp", gun_owner=True)
    assert game.play(shooting).dead == []
    assert game.play(shooting | day(vote(pimp=5, a=1))).dead == ["pimp"]


def test_the_gun_owner_learns_that_someone_came_but_not_who_and_may_hold_fire():
    game = Cast("campus", "mafioso pimp gun-owner").play(night(pimp="gun-owner", gun_owner=False))
    assert (game.inbox("gun-owner"), game.dead) == (["visitors"], [])


def test_a_doctor_who_saves_the_gun_owner_is_shot_with_the_mafioso():
    game = Cast("campus", "mafioso mafioso doctor gun-owner").play(
        night(mafia="gun-owner", doctor="gun-owner", gun_owner=True)
    )
    assert game.dead == ["mafioso", "doctor"]


def test_the_shot_cannot_hit_a_blocked_mafioso():
    game = Cast("campus", "mafioso mafioso prostitute gun-owner")
    with pytest.raises(NarratorError, match="unblocked"):
        game.play(night(prostitute="mafioso", mafia="gun-owner", gun_owner=True) | {"shot": "mafioso"})


def test_the_medium_is_called_once_anyone_is_dead_and_can_be_blocked():
    game = Cast("campus", "mafioso medium prostitute")
    game.play(night(mafia="a", medium="a"), night(medium="a"), night(medium="a", prostitute="medium"))
    assert game.told == ["innocent", "blocked"]


def test_every_hidden_death_gets_the_same_pause():
    game = Cast("campus", "mafioso lady-gaga corn").play(
        night(mafia="a"), night(mafia="lady-gaga"), night(mafia="corn")
    )
    assert game.topics("last-choice", "take-along", "come-back") == ["last-choice"] * 3
    assert game.heard("revealed", "exposed") == []


def test_lovers_meet_die_together_and_are_named():
    game = Cast("campus", "mafioso lover lover").play(day(vote(lover2=4, a=1)))
    assert game.inbox("lover") == ["team lover2"]
    assert game.heard("died", "exposed")[1:] == [
        "died lover lovers",
        "exposed lover2 as lover",
        "exposed lover as lover",
    ]


def test_corn_learns_the_new_role_on_returning_and_the_dead_keep_theirs():
    game = Cast("campus", "mafioso mafioso corn").play(
        day(vote(mafioso=4, a=1)), night(mafia="corn") | {"dying": {"corn": "mafioso"}}
    )
    assert game.inbox("corn") == ["new-role corn as mafioso took-card", "team mafioso2"]
    assert (game.dead, game.roles["mafioso"]) == (["mafioso"], "mafioso")


def test_corn_may_decline_and_may_not_pick_the_living():
    game = Cast("campus", "mafioso corn")
    assert game.play(night(mafia="a"), night(mafia="corn"), night(mafia="b")).dead == ["corn", "a", "b"]
    with against_the_rule("alive"):
        game.play(night(mafia="a"), night(mafia="corn") | {"dying": {"corn": "b"}})


def test_corn_returns_from_limbo_after_the_next_death_s_own_effect():
    game = Cast("campus", "mafioso corn lady-gaga").play(
        night(mafia="corn"), night(mafia="lady-gaga") | {"dying": {"lady-gaga": "a"}}
    )
    assert game.heard("died", "returned")[2:] == ["died a take-along", "returned corn lady-gaga as corn"]
    assert game.roles["corn"] == "lady-gaga"


def test_corn_in_limbo_keeps_the_mafia_alive_and_counts_as_dead_till_then():
    assert Cast("campus", "mafioso corn").play(night(mafia="corn") | day(vote(mafioso=4, a=1))).result == "playing"
    game = Cast("campus", "mafioso mafioso corn", plain="").play(night(mafia="corn"))
    assert game.result == "mafia"


@pytest.mark.parametrize("role", ["lover", "village-idiot"])
def test_half_of_a_pair_makes_corn_a_townsperson(role):
    game = Cast("campus", f"mafioso corn {role} {role}").play(night(mafia="corn"), night(mafia=role))
    assert (game.roles["corn"], "corn" in game.dead) == ("townsperson", False)


def test_a_silenced_corn_comes_back_silenced():
    game = Cast("campus", "mafioso corn pimp tree-stump").play(
        night(mafia="corn", pimp="corn") | day({"admit": "tree-stump"})
    )
    assert (game.silenced, game.heard("silenced")) == (["corn"], ["silenced corn"])


def test_corn_uses_names_in_order_over_two_deaths():
    game = Cast("campus", "mafioso corn lady-gaga")
    game.play(
        night(mafia="lady-gaga"), night(mafia="corn") | day(vote(corn=4, a=1), dying={"corn": ["lady-gaga", "b"]})
    )
    assert game.dead == ["corn", "lady-gaga", "b"]


def test_the_idiots_lose_if_the_second_dies_another_way():
    game = Cast("campus", "mafioso village-idiot village-idiot")
    game.play(day(vote(village_idiot=4, a=1)), night(mafia="village-idiot2") | day(vote(mafioso=4, a=1)))
    assert (game.result, game.winners) == ("town", list("abcd"))


def test_the_surviving_idiot_is_told_in_private_and_wins_with_the_town():
    game = Cast("campus", "mafioso village-idiot village-idiot lady-gaga")
    game.play(night(mafia="lady-gaga") | day(vote(mafioso=4, a=1), dying={"lady-gaga": "village-idiot"}))
    assert game.inbox("village-idiot2")[-1] == "new-role village-idiot2 as townsperson plan-failed"
    assert game.winners == ["village-idiot2", "lady-gaga", *"abcd"]


def test_the_tree_stump_may_own_up_with_two_alive_and_a_false_claim_does_nothing():
    game = Cast("campus", "mafioso tree-stump", plain="a")
    game.play(night(mafia="a") | day({"admit": "mafioso"}, vote(mafioso=2, tree_stump=0), {"admit": "tree-stump"}))
    assert (game.heard("false-claim"), game.result) == (["false-claim mafioso"], "mafia")


def test_sparing_both_is_offered_after_the_third_tie():
    game, tie = Cast("campus", "mafioso"), vote(a=2, b=2)
    assert game.play(day(tie, tie, tie, {"spare": True}, vote(a=3, b=2))).dead == []
    assert game.play(day(tie, tie, tie, vote(a=3, b=2))).dead == ["a"]
    with pytest.raises(NarratorError, match="only after repeated ties"):
        game.play(day(tie, tie, {"spare": True}))


def test_a_tie_lets_the_table_change_its_suspects():
    assert Cast("campus", "mafioso").play(day(vote(a=2, b=2), vote(a=2, c=3))).dead == ["c"]


@pytest.mark.parametrize("hands", [{"a": 3}, {"a": 1, "b": 1, "c": 3}])
def test_a_vote_is_between_two(hands):
    with pytest.raises(NarratorError, match="between two"):
        Cast("campus", "mafioso").play(day(vote(**hands)))


def test_a_draw_when_the_last_two_shoot_each_other():
    game = Cast("campus", "mafioso gun-owner", plain="a").play(
        night(mafia="a"), night(mafia="gun-owner", gun_owner=True)
    )
    assert (game.result, game.winners) == ("draw", [])


@pytest.mark.parametrize("reveal", ["all", "none"])
def test_corn_is_refused_their_own_card_for_being_their_own(reveal):
    game = Cast("campus", "mafioso corn", reveal=reveal)
    with against_the_rule("self"):
        game.play(night(mafia="a"), night(mafia="corn") | {"dying": {"corn": ["corn"]}})
