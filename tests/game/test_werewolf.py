import pytest

from narrator.errors import NarratorError
from narrator.game.day_questions import CastingVote, HeirChoice, Lot
from narrator.game.machine import Game
from narrator.game.questions import Meeting, Move
from narrator.telling.confidant import Confidant
from narrator.telling.words import Words
from tests.support.cast import Cast, day, night, vote
from tests.support.wording import Worded, against_the_rule


def village(roles, plain="abcd", **options):
    return Cast("werewolf", roles, plain, **options)


def test_the_first_night_has_three_calls_that_later_ones_lack():
    game = village("werewolf witch defender seer wild-child cupid hunter bear-tamer").play(night(), night())
    later = ["seer", "defender", "werewolves", "witch", "witch"]
    assert (game.calls(1), game.calls(2)) == (["cupid", "cupid", "lovers", "wild-child", *later], later)


def test_the_witch_is_told_the_victim_even_a_defended_one_and_that_her_heal_is_gone():
    game = village("werewolf witch defender")
    game.play(night(), night(defender="a", werewolves="a", witch={"heal": True}), night(werewolves="b"))
    assert game.inbox("witch") == ["no-victim", "victim", "victim-no-heal"]
    assert game.dead == ["b"]


def test_poison_kills_the_player_whom_she_has_just_healed_and_there_is_only_one():
    game = village("werewolf witch")
    first = night(werewolves="a", witch={"heal": True, "poison": "a"})
    assert game.play(first).dead == ["a"]
    with against_the_rule("no-shots"):
        game.play(first, night(witch={"poison": "b"}))


def test_a_witch_who_dies_tonight_still_poisons_and_may_poison_herself():
    assert village("werewolf witch").play(night(werewolves="witch", witch={"poison": "a"})).dead == ["witch", "a"]
    assert village("werewolf witch").play(night(witch={"poison": "witch"})).dead == ["witch"]


def test_a_victim_who_has_left_costs_no_heal():
    game = village("werewolf witch")
    first = night(werewolves="a", witch={"heal": True}) | {"leave": {"a": "witch"}}
    assert game.play(first, night(werewolves="b", witch={"heal": True})).dead == ["a"]


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"cupid": ["a", "a"]}, "named twice"),
        ({"cupid": "a"}, "list of 2"),
        ({"cupid": ["a", "b", "c"]}, "list of 2"),
        ({"witch": "a"}, "takes a table"),
        ({"witch": {"heel": True}}, "heal"),
        ({"witch": {"heal": "a"}}, "true or false"),
        ({"wild-child": "wild-child"}, "themselves"),
        ({"seer": "seer"}, "themselves"),
    ],
)
def test_a_forbidden_choice_is_refused(choices, message):
    with pytest.raises(NarratorError, match=f"round 1.*{message}"):
        village("werewolf witch cupid wild-child seer").play({"night": choices})


def test_only_the_lovers_are_told_and_they_learn_no_role():
    game = village("werewolf cupid").play(night(cupid=["werewolf", "a"]))
    assert [game.inbox(name) for name in ("werewolf", "a", "cupid", "b")] == [["in-love"], ["in-love"], [], []]


def test_the_lovers_are_called_though_cupid_passed_or_has_left():
    assert village("werewolf cupid").play(night()).calls(1).count("lovers") == 1
    game = village("werewolf cupid").play(night(cupid=["a", "b"]) | {"leave": {"cupid": "lovers"}})
    assert Worded(Confidant(Words(game.script, game.names), game.game.view(3))).tonight("lovers") == [
        "a and b, you are in love."
    ]


def test_half_a_pair_makes_no_lovers():
    assert village("werewolf cupid").play(night(cupid=["a", False], werewolves="a")).dead == ["a"]


def test_a_lover_who_leaves_takes_nobody_along_and_frees_the_other():
    game = village("werewolf werewolf cupid")
    rounds = [night(cupid=["werewolf", "a"]) | day({"leave": "werewolf"}, vote(werewolf2=3))]
    assert (game.play(*rounds).result, game.winners) == ("town", ["cupid", "a", "b", "c", "d"])


def test_grief_comes_before_the_change_and_the_change_before_the_shot():
    game = village("werewolf hunter wild-child cupid")
    first = {"night": {"cupid": ["hunter", "wild-child"], "wild-child": "hunter", "werewolves": "hunter"}}
    assert game.play(first | {"dying": {"hunter": "werewolf"}}).result == "town"
    assert game.roles["wild-child"] == "wild-child"
    with against_the_rule("dead"):
        game.play(first | {"dying": {"hunter": "wild-child"}})
    first["night"]["cupid"] = ["a", "b"]
    assert game.play(first | {"dying": {"hunter": "wild-child"}}).heard("revealed")[-1].endswith("as werewolf")


def test_a_poisoned_hunter_must_shoot():
    game = village("werewolf witch hunter", reveal="none")
    with pytest.raises(NarratorError, match="must name 1"):
        game.play(night(witch={"poison": "hunter"}))
    assert game.play(night(witch={"poison": "hunter"}) | {"dying": {"hunter": "a"}}).dead == ["hunter", "a"]


def test_a_wild_child_who_turns_meets_the_pack_and_the_bear_smells_it_that_morning():
    game = village("werewolf seer wild-child bear-tamer")
    game.play({"night": {"wild-child": "b", "werewolves": "b"}})
    assert game.inbox("wild-child") == ["new-role wild-child as werewolf model-died", "team werewolf"]
    assert game.inbox("werewolf") == ["team wild-child"]
    assert game.heard("growl") == ["growl"]
    assert game.game.public.might_be_promoted_to("werewolf")


def test_a_dead_tamer_s_bear_is_silent():
    assert village("werewolf bear-tamer").play(night(werewolves="bear-tamer")).heard("growl") == []


def test_a_pair_becomes_mixed_when_one_of_them_turns():
    game = village("werewolf cupid wild-child", "ab")
    first = {"night": {"cupid": ["wild-child", "a"], "wild-child": "werewolf", "werewolves": "b"}}
    game.play(first | day(vote(werewolf=3)), night(werewolves="cupid"))
    assert (game.result, game.winners) == ("lovers", ["wild-child", "a"])


def test_two_wolves_in_love_win_with_the_pack_and_a_mixed_wolf_does_not():
    game = village("werewolf werewolf cupid", "a")
    game.play(night(cupid=["werewolf", "werewolf2"], werewolves="a"), night(werewolves="cupid"))
    assert (game.result, game.winners) == ("mafia", ["werewolf", "werewolf2"])
    game.play(night(cupid=["werewolf", "a"], werewolves="cupid"), night(werewolves="a"))
    assert (game.result, game.winners) == ("mafia", ["werewolf2"])


def test_the_mayor_s_vote_counts_twice():
    game, elect = village("werewolf", mayor=True), {"elect": "a"}
    assert game.play(day(elect, vote(b=6))).dead == ["b"]
    with pytest.raises(NarratorError, match="Mayor counted twice"):
        game.play(day(elect, vote(b=7)))
    with against_the_rule("too-many-hands"):
        game.play(day(vote(b=6)))


@pytest.mark.parametrize(
    ("rounds", "message"),
    [
        ([day({"elect": "a"}, vote(b=2, c=2), vote(b=3))], "in place of the run-off"),
        ([day({"elect": "a"}, vote(b=2, c=2), {"decide": "d"})], "among the tied"),
        ([day(vote(b=2, c=2), {"decide": "b"})], "only a Mayor"),
        ([day(), day({"elect": "a"})], "start of day 1"),
        ([night(werewolves="a") | day({"elect": "a"})], "is dead"),
        ([day({"elect": "a", "votes": {"a": 1, "b": 2}})], "most votes"),
        ([day({"elect": "a"}, vote(a=3))], "living heir"),
        ([day({"elect": "a"}, vote(a=3), heirs=["a"])], "is dead"),
    ],
)
def test_the_mayor_s_rules_are_kept(rounds, message):
    with pytest.raises(NarratorError, match=message):
        village("werewolf", mayor=True).play(*rounds)


def test_no_election_is_held_without_the_option():
    with pytest.raises(NarratorError, match="no Mayor"):
        village("werewolf").play(day({"elect": "a"}))


def test_an_heir_is_named_after_the_last_death_and_only_if_the_game_goes_on():
    game = village("werewolf hunter", mayor=True)
    first = day({"elect": "hunter"}, vote(hunter=4), dying={"hunter": "a"}, heirs=["b"])
    assert game.play(first).topics("last-shot", "heir") == ["last-shot", "heir"]
    assert game.game.public.mayor == game.seat("b")
    assert game.play(first | {"dying": {"hunter": "werewolf"}}).topics("heir") == []


def test_lots_settle_a_tied_election_and_the_heir_of_a_mayor_who_leaves():
    game = village("werewolf", mayor=True).game
    game.play(Move(0))
    game.play(Move((0, 2, 2, 1, 0)))
    assert isinstance(game.question, Lot) and game.question.legal == (2, 3)
    game.play(Move(3))
    assert not game.may_undo
    game.play(Move(0))
    game.play(Move((0, 3, 0, 3, 0)))
    game.play(Move(3, "leave"))
    assert isinstance(game.question, Lot) and not isinstance(game.question, HeirChoice)
    game.play(Move(5))
    assert isinstance(game.question, CastingVote) and (game.question.speaker, game.question.targets) == (5, (2, 4))


def test_with_no_first_kill_the_pack_only_meets():
    cast = village("werewolf werewolf witch", first_kill=False)
    assert isinstance(Game(cast.script, cast.deck, cast.options).question, Meeting)
    assert cast.play(night(werewolves="a"), night(werewolves="b")).dead == ["b"]
    assert cast.inbox("witch") == ["no-victim", "victim"]
