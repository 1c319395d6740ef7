from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.bots import Bots
from narrator.bots.common_knowledge import CommonKnowledge
from narrator.bots.simulation import Match
from narrator.game.day_questions import Vote
from narrator.game.decks import default_deck, parse_deck
from narrator.game.decks.limits import fault_in, with_partners
from narrator.game.machine import Game
from narrator.game.questions import Move
from narrator.storage.scripts import load_script
from tests.support.games import SHELF, script_named

SCRIPTS = {name: load_script(name) for name in ("classic", "original", "seduction", "extended", "campus", "werewolf")}


def games(name, deck, players, count=60, kind="sensible"):
    script = SCRIPTS[name]
    match = Match(script, parse_deck(script, deck, players), script.options, kind)
    return [match.play(number) for number in range(count)]


def seated(name, roles, seed):
    game, bots = Game(SCRIPTS[name], roles), Bots(SCRIPTS[name], roles, None, Random(seed))
    bots.watch(game)
    return game, bots


def play(game, bots, move):
    game.play(move)
    bots.watch(game)


def until_night(game, bots, number):
    while game.question and game.world.round < number:
        play(game, bots, bots.move(game.question))


def wins(played, result):
    return sum(game.world.result == result for game in played)


@st.composite
def tables(draw):
    script = draw(st.sampled_from([*SCRIPTS.values(), script_named(SHELF), script_named("shelf-werewolf")]))
    cards = [script.deck.mafia, script.deck.plain]
    for role in draw(st.lists(st.sampled_from(list(script.roles)), min_size=3, max_size=16)):
        larger = with_partners(script.roles, [*cards, role])
        cards = cards if fault_in(script.roles, script.deck, larger, len(larger)) else larger
    names = ("skip_dead_roles", "several_executions", "full_succession", "first_kill", "parity", "mayor")
    flags = {name: draw(st.booleans()) for name in names if name in script.option_names}
    options = replace(script.options, reveal=draw(st.sampled_from(["all", "executed", "none"])), **flags)
    return script, cards + [script.deck.plain] * (script.min_players - len(cards)), options


@settings(max_examples=250)
@given(tables(), st.sampled_from(["sensible", "random"]), st.integers(0, 999), st.booleans())
@pytest.mark.slow
def test_any_game_ends_by_legal_moves_even_if_seats_choose_one_by_one_and_players_leave(table, kind, seed, one_by_one):
    script, roles, options = table
    rng = Random(seed)
    rng.shuffle(roles)
    game, bots = Game(script, roles, options), Bots(script, roles, options, rng, kind)
    bots.watch(game)
    while question := game.question:
        assert game.public.round < 200
        move = bots.move(question)
        if rng.random() < 0.01 and question.interruptions.get("leave"):
            move = Move(rng.choice(question.interruptions["leave"]), "leave")
        elif one_by_one and isinstance(question, Vote):
            votes = [bots._crowd.votes(question, [seat])[0] for seat in question.voters]
            assert set(votes) <= {0, *question.candidates}
            move = Move(tuple(map(votes.count, question.candidates)))
        elif one_by_one and question.topic == "turn":
            move = Move(game.combine({seat: bots.choice(seat, question) for seat in game.world.living}))
        play(game, bots, move)
    assert game.world.result != "playing"


def test_a_member_who_is_found_out_is_voted_out_and_the_doctor_guards_the_finder():
    roles = ["mafioso", "mafioso", "sheriff", "doctor", *["citizen"] * 8]
    executed = guarded = 0
    for seed in range(40):
        game, bots = seated("extended", roles, seed)
        for answer in (12, 1, 4):
            play(game, bots, Move(answer))
        until_night(game, bots, 2)
        if 1 not in game.world.living:
            executed += 1
            play(game, bots, Move(11))
            assert bots.choice(3, game.question) != 1
            play(game, bots, Move(0))
            guarded += bots.choice(4, game.question) == 3
    assert executed >= 24
    assert guarded >= 0.9 * executed


@pytest.mark.slow
def test_an_investigator_is_worth_something_to_sensible_bots_alone():
    sensible, random = (
        wins(games("original", "mafia=2, angel=2", 12, 150, kind), "town") for kind in ("sensible", "random")
    )
    assert sensible > random + 20


def test_the_mafia_lies_and_the_town_does_not(monkeypatch):
    claims, note = [], CommonKnowledge.note
    monkeypatch.setattr(CommonKnowledge, "note", lambda common, claim: (claims.append(claim), note(common, claim)))
    said = Counter()
    for number in range(40):
        claims.clear()
        match = Match(SCRIPTS["original"], ["mafia"] * 2 + ["angel"] + ["villager"] * 7, SCRIPTS["original"].options)
        roles = match.play(number).world.roles
        said.update((roles[claim.seat], claim.role) for claim in claims)
    assert set(said) == {("angel", "angel"), ("mafia", "angel")}
    assert said["mafia", "angel"] >= 10


def test_the_mafia_agrees_and_spares_its_own():
    roles = ["mafia", "mafia", "silencer", *["townsperson"] * 6]
    for seed in range(20):
        game, bots = seated("seduction", roles, seed)
        (target,) = {bots.choice(seat, game.question) for seat in (3, 1, 2)}
        assert target > 3


def test_judas_joins_when_that_wins_the_game_and_not_when_the_mafia_is_weak():
    for plain, joins in ((3, 1), (12, 0)):
        for seed in range(10):
            game, bots = seated("seduction", ["judas", "mafia", "mafia", *["townsperson"] * plain], seed)
            assert bots.choice(1, game.question) == joins


def test_idiots_vote_for_their_own_execution_and_loners_against_theirs():
    for name, role, expected in (("campus", "village-idiot", 1), ("extended", "maniac", 0)):
        script = SCRIPTS[name]
        roles = with_partners(script.roles, [role]) + ["mafioso"] + [script.deck.plain] * 6
        for seed in range(10):
            game, bots = seated(name, roles, seed)
            while not isinstance(game.question, Vote):
                topic = game.question.topic
                play(game, bots, Move({"suspect": 1, "second-suspect": 5}.get(topic, 0)))
            assert (bots._crowd.votes(game.question, [1]) == [1]) == expected


def test_a_witch_always_heals_herself_and_a_wolf_never_eats_its_lover():
    for seed in range(10):
        game, bots = seated("werewolf", ["werewolf", "witch", "cupid", "villager", "villager"], seed)
        for answer in (1, 4, 0):
            play(game, bots, Move(answer))
        assert bots.move(game.question).value not in (0, 4)
        play(game, bots, Move(2))
        assert bots.move(game.question) == Move(1)


def test_a_growl_turns_the_village_on_the_tamer_s_neighbours():
    for seed in range(10):
        game, bots = seated("werewolf", ["werewolf", "bear-tamer", *["villager"] * 7], seed)
        play(game, bots, Move(6))
        until_night(game, bots, 2)
        claims_a_role = 1 in bots._common.claims
        assert claims_a_role or set(game.public.dead) in ({1, 6}, {3, 6})


@pytest.mark.parametrize("name", SCRIPTS)
@pytest.mark.slow
def test_most_days_get_somewhere(name):
    events = [event for game in games(name, "default", 12, 25) for event in game.world.events]
    kinds = Counter(event.kind for event in events)
    executions = sum(event.cause == "execution" for event in events if event.kind == "died")
    assert executions > 0.55 * kinds["day"]
    assert kinds["acquitted"] + kinds["pre-failed"] + kinds["post-failed"] + kinds["tie"] < 0.45 * kinds["day"]


@pytest.mark.parametrize(("name", "move"), [("classic", "show"), ("seduction", "post"), ("campus", "admit")])
def test_bots_break_in_where_the_rules_allow(name, move):
    script = SCRIPTS[name]
    roles = parse_deck(script, "mafia=2, stump", 8) if move == "admit" else default_deck(script, 10)
    made = set()
    for seed in range(25):
        game, bots = seated(name, roles, seed)
        while game.question:
            made.add((chosen := bots.move(game.question)).interruption)
            play(game, bots, chosen)
    assert made == {"", move}


def test_a_draw_is_declined_while_there_is_a_game_to_play():
    game, bots = seated("classic", ["mafia", *["townsperson"] * 5], 0)
    while game.question.topic != "draw":
        play(game, bots, Move(game.question.nothing))
    assert bots.move(game.question) == Move(0)


def test_a_draw_is_taken_when_the_last_two_are_stuck():
    drawn = [game for game in games("classic", "mafia=2, doctor", 5, 80) if game.world.result == "draw"]
    assert drawn
    assert all({game.world.roles[seat] for seat in game.world.living} == {"mafia", "doctor"} for game in drawn)
