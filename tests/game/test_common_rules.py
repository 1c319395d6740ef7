"""The rules that all the games share."""

import pytest

from narrator.errors import NarratorError
from narrator.game.questions import Move
from tests.support.cast import Cast, accuse, day, night, vote
from tests.support.games import SCRIPTS, shipped


@pytest.mark.parametrize(
    ("script", "first", "second"),
    [
        ("classic", "mafia detective doctor", None),
        ("original", "mafia angel", None),
        ("seduction", "romeo-and-juliet judas prostitute mafia silencer sheriff doctor vigilante",
         "judas prostitute mafia silencer sheriff doctor vigilante"),
        ("extended", "advocate-meeting traitor-meeting lady-night thief mafia maniac scientist sheriff doctor",
         "lady-night thief mafia maniac scientist advocate sheriff doctor"),
        ("campus", "prostitute mafia doctor detective pimp village-idiot lover gun-owner",
         "prostitute mafia doctor detective pimp medium gun-owner"),
    ],
)  # fmt: skip
def test_the_night_order(script, first, second):
    game = Cast(script, " ".join(shipped(script).roles)).play(night(mafia="a"), night())
    assert (game.calls(1), game.calls(2)) == (first.split(), (second or first).split())


def test_only_roles_in_the_deck_are_called():
    assert Cast("seduction", "mafia doctor").play(night()).calls(1) == ["mafia", "doctor"]


@pytest.mark.parametrize(
    ("script", "turns"),
    [
        ("classic", {"mafia", "doctor"}),
        ("original", {"mafia"}),
        ("seduction", {"mafia", "silencer", "doctor"}),
        ("extended", {"mafia", "scientist", "advocate", "doctor"}),
        ("campus", {"mafia", "doctor"}),
    ],
)
def test_who_may_choose_themselves(script, turns):
    game = Cast(script, " ".join(shipped(script).roles)).play(night(), night())
    aimed = ((question.turn, team, question.form.open_to(team)) for question, team in game.teams if question.form.seats)
    assert {turn for turn, team, targets in aimed if set(team.holders) & set(targets)} == turns


def test_holders_of_one_role_take_one_turn_and_cannot_choose_each_other():
    game = Cast("classic", "mafia detective detective").play(night(detective="mafia"))
    assert game.calls(1) == ["mafia", "detective"]
    assert game.inbox("detective")[-1] == game.inbox("detective2")[-1] == "finding mafia mafia"
    with pytest.raises(NarratorError, match="each other"):
        game.play(night(detective="detective2"))


def test_a_detective_checks_one_player_a_night():
    game = Cast("classic", "mafia detective doctor")
    game.reach("detective")
    game.game.play(Move(1))
    assert game.game.question.turn == "doctor"


def test_a_joint_turn_fails_only_if_every_holder_is_blocked():
    game = Cast("extended", "mafioso sheriff sheriff thief lady-night")
    assert game.play(night(thief="sheriff", sheriff="mafioso")).told == ["mafia"]
    assert game.play(night(thief="sheriff", lady_night="sheriff2", sheriff="mafioso")).told == ["blocked"]


def test_mafia_members_learn_of_each_other_and_nobody_else_does():
    game = Cast("seduction", "mafia silencer judas").play(night())
    assert [game.inbox(name) for name in ("mafia", "silencer", "judas", "a")] == [
        ["team silencer"],
        ["team mafia"],
        [],
        [],
    ]


def test_a_player_with_no_turn_is_not_told_of_a_block():
    assert Cast("seduction", "mafia prostitute").play(night(prostitute="a")).inbox("a") == []


def test_a_block_wears_off_and_does_not_shorten_the_night():
    game = Cast("seduction", "mafia prostitute sheriff doctor")
    game.play(night(prostitute="sheriff", sheriff="mafia"), night(sheriff="mafia"))
    assert game.told == ["blocked", "mafia"]
    assert game.calls(1) == game.calls(2)


def test_tonight_s_victim_still_acts():
    game = Cast("seduction", "mafia mafia vigilante").play(night(mafia="vigilante", vigilante="mafia"))
    assert game.heard("died") == ["died mafia vigilante night"]


def test_two_attacks_are_one_death():
    game = Cast("seduction", "mafia vigilante").play(night(mafia="a", vigilante="a"))
    assert game.heard("died", "revealed") == ["died a night", "revealed a as townsperson"]


def test_the_dead_are_dealt_with_in_seat_order_and_an_effect_s_victims_go_last():
    game = Cast("seduction", "baker postal-worker mafia vigilante suicide-bomber")
    game.play(night(mafia="suicide-bomber", vigilante="postal-worker") | {"dying": {"postal-worker": "baker"}})
    assert [line.split()[1] for line in game.heard("revealed")] == [
        "postal-worker",
        "suicide-bomber",
        "baker",
        "vigilante",
        "a",
    ]


def test_no_block_or_save_touches_a_death_effect():
    game = Cast("seduction", "mafia prostitute doctor postal-worker")
    game.play(night(prostitute="postal-worker", mafia="postal-worker", doctor="a") | {"dying": {"postal-worker": "a"}})
    assert game.dead == ["postal-worker", "a"]


def test_the_executed_are_off_every_list():
    game = Cast("classic", "mafia detective doctor").play(day(accuse("a", 5)), day())
    assert not any(game.seat("a") in getattr(question, "offered", ()) for number, question in game.asked if number == 2)


@pytest.mark.parametrize(("reveal", "shown"), [("all", "ab"), ("executed", "b"), ("none", "")])
def test_whose_role_is_announced(reveal, shown):
    game = Cast("classic", "mafia", reveal=reveal).play(night(mafia="a") | day(accuse("b", 3)))
    assert game.heard("revealed") == [f"revealed {name} as townsperson" for name in shown]


def test_each_game_s_defaults():
    scripts = [shipped(name) for name in SCRIPTS]
    assert [script.options.reveal for script in scripts] == ["all", "executed", "none", "all", "all", "none", "all"]
    assert [script.options.discussion for script in scripts] == [5, 0, 0, 5, 0, 0, 0]
    assert [script.min_players for script in scripts] == [5, 5, 5, 6, 7, 6, 5]


@pytest.mark.parametrize(
    ("options", "called"),
    [({"reveal": "none"}, True), ({"reveal": "all"}, False), ({"reveal": "none", "skip_dead_roles": True}, False)],
)
def test_a_dead_role_is_called_until_the_table_knows(options, called):
    game = Cast("classic", "mafia doctor", **options).play(night(mafia="doctor"), night(mafia="a", doctor="a"))
    assert ("doctor" in game.calls(2), game.dead) == (called, ["doctor", "a"])


def test_dying_breath_is_not_for_lady_gaga_or_corn():
    game = Cast("campus", "mafioso lady-gaga corn", reveal="all", dying_breath=True)
    game.play(night(mafia="a"), night(mafia="lady-gaga"), night(mafia="corn"))
    assert game.heard("dying-breath") == ["dying-breath a"]


def test_a_draw_is_offered_after_three_whole_quiet_rounds():
    game = Cast("classic", "mafia").play(night(mafia="a"), day(), day(), day(draw=True))
    assert [number for number, question in game.asked if question.topic == "draw"] == [4]
    assert (game.result, game.winners) == ("draw", [])
    assert game.play(day(), day(), day(), night(mafia="a")).dead == ["a"]


@pytest.mark.parametrize("script", [name for name in SCRIPTS if shipped(name).ending.mafia_wins != "parity"])
def test_no_vote_is_held_with_two_alive(script):
    member = shipped(script).deck.mafia
    game = Cast(script, member, plain="ab").play({"night": {member: "a"}} | day(accuse("b", 2), vote(b=2)))
    assert (game.dead, game.result, game.topics("no-vote")) == (["a"], "playing", ["no-vote"])


def test_a_leaver_is_dead_with_no_claim_and_no_effect():
    game = Cast("seduction", "mafia suicide-bomber baker grave-robber")
    game.play(day({"leave": "suicide-bomber"}, {"leave": "baker"}, rob="baker"))
    assert (game.dead, game.topics("claim"), game.heard("famine-begins")) == (["suicide-bomber", "baker"], [], [])
    assert Cast("campus", "mafioso lover lover").play(day({"leave": "lover"})).dead == ["lover"]


def test_a_leaver_still_passes_on_the_crown_and_ends_the_idiots_plan():
    assert Cast("extended", "boss mafioso").play(day({"leave": "boss"})).roles["mafioso"] == "boss"
    game = Cast("campus", "mafioso village-idiot village-idiot").play(day({"leave": "village-idiot"}))
    assert game.roles["village-idiot2"] == "townsperson"


def test_a_leaver_does_not_end_the_night_and_the_result_waits_for_dawn():
    game = Cast("classic", "mafia detective doctor").play(
        night(mafia="a", detective="b") | {"leave": {"mafia": "detective"}}
    )
    assert (game.dead, game.told, game.result, game.calls(1)[-1]) == (["mafia", "a"], ["innocent"], "town", "doctor")


def test_a_victim_who_leaves_dies_once():
    game = Cast("classic", "mafia doctor").play(night(mafia="a") | {"leave": {"a": "doctor"}})
    assert game.heard("died") == ["died a left"]


def test_a_leaver_changes_how_many_hands_are_needed():
    assert Cast("classic", "mafia doctor").play(day({"leave": "a"}, accuse("mafia", 3))).result == "town"


def test_what_the_table_knows_of_the_deck_is_in_no_seat_order():
    first, second = (Cast("classic", roles).game.world.known for roles in ("mafia doctor", "doctor mafia"))
    assert list(first.deck) == list(second.deck)
