from fractions import Fraction
from functools import cache
from random import Random

import pytest

from narrator.bots import Bots
from narrator.bots.simulation import Match, play_out
from narrator.game.machine import Game
from narrator.storage.scripts import load_script

EXTENDED = load_script("extended")
KNOWN = [(1, 7, Fraction(5, 8)), (2, 9, Fraction(27, 32)), (2, 10, Fraction(221, 315)), (3, 11, Fraction(149, 160))]


@cache
def mafia_wins(mafiosi, citizens):
    """The chance from dusk: a Citizen dies, and then anyone does."""
    if not mafiosi or mafiosi > citizens:
        return Fraction(mafiosi > 0)
    citizens -= 1
    if mafiosi > citizens or mafiosi + citizens == 2:
        return Fraction(1)
    caught = Fraction(mafiosi, mafiosi + citizens)
    return caught * mafia_wins(mafiosi - 1, citizens) + (1 - caught) * mafia_wins(mafiosi, citizens - 1)


class EveryWay(Random):
    """Follows one path through the bots' uniform choices, with all seats of one role counted as one branch."""

    def __init__(self, roles, path):
        super().__init__(0)
        self.roles, self.path, self.taken = roles, path, []
        self.chance, self.forks = Fraction(1), []

    def choice(self, seats):
        held = [self.roles[seat - 1] for seat in seats]
        if len(self.taken) < len(self.path):
            role = self.path[len(self.taken)]
        else:
            role, *others = dict.fromkeys(held)
            self.forks += [[*self.taken, other] for other in others]
        self.taken.append(role)
        self.chance *= Fraction(held.count(role), len(held))
        return seats[held.index(role)]


def exact_chance(mafiosi, players):
    roles = ["mafioso"] * mafiosi + ["citizen"] * (players - mafiosi)
    paths, total = [[]], Fraction(0)
    while paths:
        rng, game = EveryWay(roles, paths.pop()), Game(EXTENDED, roles)
        play_out(game, Bots(EXTENDED, roles, EXTENDED.options, rng, "random"))
        paths += rng.forks
        total += rng.chance * (game.world.result == "mafia")
    return total


@pytest.mark.parametrize(("mafiosi", "players", "chance"), KNOWN)
def test_the_recurrence_gives_the_known_chances(mafiosi, players, chance):
    assert mafia_wins(mafiosi, players - mafiosi) == chance


@pytest.mark.parametrize("players", range(7, 14))
@pytest.mark.slow
def test_every_way_that_a_game_can_go_sums_to_the_recurrence_exactly(players):
    for mafiosi in (1, 2, 3):
        assert exact_chance(mafiosi, players) == mafia_wins(mafiosi, players - mafiosi)


@pytest.mark.slow
def test_shuffled_games_come_within_their_interval_of_it():
    tally = Match(EXTENDED, ["mafioso"] * 2 + ["citizen"] * 8, EXTENDED.options, "random").tally(range(800))
    assert tally.chance("mafia") == pytest.approx(221 / 315, abs=0.05)  # three standard errors
    low, high = tally.interval("mafia")
    assert high - low == pytest.approx(0.063, abs=0.004)


@pytest.mark.parametrize("name", ["classic", "original", "seduction", "extended", "campus"])
def test_each_day_with_a_vote_executes_exactly_one(name):
    script = load_script(name)
    match = Match(script, [script.deck.mafia] * 2 + [script.deck.plain] * 9, script.options, "random")
    for number in range(10):
        game = match.play(number)
        deaths = [event for event in game.world.events if event.kind == "died"]
        assert [event.cause for event in deaths[:4]] == ["night", "execution"] * 2
        assert all(game.world.role(event.seats[0]).side == "town" for event in deaths if event.cause == "night")
