"""Who wins with whom, whatever the mix of roles. Lovers are made in every game."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from narrator.game.ending import judge, winners
from narrator.game.machine import Game
from narrator.game.questions import Move
from narrator.game.roles.matchmake import Lovers
from narrator.game.world import World
from narrator.telling.board import Board
from narrator.telling.hindsight import retell
from narrator.telling.words import Words
from tests.support.games import random_moves, script_named
from tests.support.tables import NAMES
from tests.support.wording import worded

# Said here a second time, by name, so that the rules are not checked against themselves.
CAMPS = dict.fromkeys(("mafia", "mafioso", "boss", "werewolf", "godfather", "advocate", "traitor"), "mafia")
CAMPS |= {role: role for role in ("serial-killer", "maniac", "scientist", "grave-robber", "village-idiot")}
CAMPS |= {"jester": "jester", "fool": "jester"}
MIXES = {
    "werewolf": "werewolf werewolf godfather serial-killer jester wild-child hunter villager villager",
    "seduction": "mafia mafia judas baker doctor grave-robber serial-killer jester townsperson",
    "extended": "boss mafioso advocate traitor maniac scientist serial-killer citizen citizen",
    "campus": "mafioso mafioso village-idiot village-idiot corn fool serial-killer townsperson",
}


def camp(world, seat):
    return CAMPS.get(world.roles[seat], "town")


def finished_games(name):
    script = script_named(f"shelf-{name}")
    for seed in range(120):
        chance, (member, *cards) = Random(seed), MIXES[name].split()
        deck = ["cupid", member, *chance.sample(cards, chance.randint(3, 6))]
        game = Game(script, deck, replace(script.options, parity=chance.random() < 0.4))
        game.play(Move((lovers := chance.sample(range(1, len(deck) + 1), 2))[0]))
        game.play(Move(lovers[1]))
        list(random_moves(game, chance))
        yield game.world, set(lovers)


@pytest.mark.parametrize("name", MIXES)
@pytest.mark.slow
def test_those_who_win_are_those_who_win_together(name):
    results = Counter()
    for world, lovers in finished_games(name):
        won, living, result = set(winners(world)), set(world.living), world.result
        mixed = lovers if len({camp(world, seat) for seat in lovers}) == 2 else set()
        of = {it: {seat for seat in world.roles if camp(world, seat) == it} for it in ("town", *CAMPS.values())}
        survivors = (of["maniac"] | of["scientist"]) & living - mixed
        starved = any(event.kind == "starved" for event in world.events)
        results[result] += 1
        if result == "idiots":
            assert won - survivors in (of["jester"], of["village-idiot"]) and won - survivors <= world.executed
        elif result == "draw":
            assert not won and not (mixed and living == mixed)
        elif mixed and living == mixed:
            assert (result, won) == ("lovers", mixed)
        elif result == "loner":
            assert won == (living & of["serial-killer"] or survivors) != set()
        else:
            assert result != "lovers" and won == (of[result] - mixed) | survivors
        if result in ("town", "mafia"):
            assert bool(world.side("mafia")) == (result == "mafia")
            assert starved or not living & of["serial-killer"]
        if result == "mafia" and not starved and not living <= of["mafia"]:
            pack = set(world.side("mafia")) - mixed
            assert len(pack) >= len(living & (of["town"] | mixed))
    assert all(results[result] for result in ("town", "mafia", "lovers", "loner")), results


@pytest.mark.parametrize(
    ("name", "living", "result", "won"),
    [
        ("werewolf", "werewolf* villager* werewolf", "playing", ()),
        ("werewolf", "werewolf* villager* werewolf werewolf", "mafia", (3, 4)),
        ("werewolf", "werewolf* werewolf* villager villager", "mafia", (1, 2)),
        ("werewolf", "serial-killer* werewolf*", "lovers", (1, 2)),
        ("werewolf", "serial-killer* serial-killer*", "loner", (1, 2)),
        ("werewolf", "jester* villager* villager", "town", (3,)),
        ("extended", "advocate* boss* citizen", "playing", ()),
        ("extended", "advocate* citizen* boss boss", "mafia", (3, 4)),
        ("extended", "traitor* citizen*", "lovers", (1, 2)),
        ("extended", "maniac* scientist* traitor", "lovers", (1, 2)),
        ("extended", "maniac* citizen* citizen", "town", (3,)),
        ("extended", "maniac* citizen* scientist", "loner", (3,)),
        ("seduction", "mafia* doctor*", "lovers", (1, 2)),
        ("seduction", "mafia* grave-robber* mafia", "playing", ()),
    ],
)
def test_the_last_players_with_parity_and_the_starred_in_love(name, living, result, won):
    script, cards = script_named(f"shelf-{name}"), living.split()
    world = World(script, [card.rstrip("*") for card in cards], replace(script.options, parity=True))
    world.memory(Lovers).couples.append(tuple(seat for seat, card in enumerate(cards, 1) if "*" in card))
    world.result = judge(world)
    assert (world.result, winners(world)) == (result, won)


def played(name, deck, nights, **options):
    """Each night's choices by turn, and days on which nothing is done."""
    script = script_named(f"shelf-{name}")
    game = Game(script, deck.split(), replace(script.options, **options))
    while (question := game.question) and game.world.round <= len(nights):
        choice = nights[game.world.round - 1].get(getattr(question, "turn", ""))
        game.play(Move(choice[question.part] if choice else question.nothing))
    return game, Words(script, NAMES.split()[: len(game.world.roles)])


@pytest.mark.parametrize(
    ("reveal", "told"),
    [("all", ["famine-begins", "famine", "famine-ends"]), ("none", ["famine-begins", *["famine"] * 3, "famine-ends"])],
)
def test_a_famine_ends_with_the_mafia_and_the_count_stops_once_that_gives_nothing_away(reveal, told):
    nights = [{"mafia": [3]}, {"serial-killer": [2]}, {}, {}]
    game, words = played("seduction", "serial-killer mafia baker townsperson townsperson", nights, reveal=reveal)
    assert [event.kind for event in game.public.events if "famine" in event.kind] == told
    assert game.world.result == "playing"
    board = Board(words)
    for event in game.public.events:
        board.note(event)
    assert "food" not in " ".join(worded(board.recap()))


def test_a_serial_killer_who_wins_with_his_lover_is_not_said_to_have_played_alone():
    nights = [{"cupid": [1, 2], "werewolves": [4], "serial-killer": [3]}]
    game, words = played("werewolf", "serial-killer cupid werewolf villager", nights)
    assert game.world.result == "lovers" and "alone" not in " ".join(worded(retell(words, game.hindsight())))
