"""A slot's order is uniform whatever the answer, by enumerating every lot that the table can draw."""

from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest

from narrator.channels import slots
from tests.support.nights import Night, answer_at

TABLE = "mafia detective townsperson townsperson townsperson"
BLOCKABLE = "mafioso detective prostitute townsperson townsperson"  # so the result must go by slot


class EveryLot:
    """Draws by a list of picks, and says how likely that run of picks was."""

    def __init__(self, picks):
        self.picks, self.sizes = list(picks), []

    def choice(self, options):
        self.sizes.append(len(options))
        self.picks += [0] * (len(self.sizes) - len(self.picks))
        return options[self.picks[len(self.sizes) - 1]]

    def randint(self, low, high):
        return self.choice(range(low, high + 1))


def chances(play):
    """The exact chance of each outcome of `play(lots)`."""
    found, waiting = Counter(), [[]]
    while waiting:
        lots = EveryLot(start := waiting.pop())
        outcome, chance = play(lots), Fraction(1)
        for place, size in enumerate(lots.sizes):
            chance /= size
            waiting += [[*lots.picks[:place], pick] for pick in range(1, size) if place >= len(start)]
        found[outcome] += chance
    return found


def reading_of(room):
    return next(words for _, words in reversed(room.transcript) if "If 2, " in words)


@pytest.mark.parametrize("answers", [("free", "blocked"), ("innocent", "mafia", "no-answer")])
def test_over_all_numbers_each_order_is_true_once_for_every_answer(answers):
    for truth in answers:
        numbers = range(1, len(answers) + 1)
        assert sorted(order for n in numbers for order in slots.orders(answers, truth, n)) == sorted(
            permutations(answers)
        )
    assert slots.orders(answers, "", 1) == slots.orders(answers, answers[0], 0) == list(permutations(answers))


@pytest.mark.parametrize(("checked", "truth"), [(1, "Mafia"), (3, "innocent"), (0, "no answer"), (None, "")])
@pytest.mark.slow
def test_a_lap_s_reading_is_uniform_for_every_answer_and_for_a_dead_holder(checked, truth):
    def play(lots):
        room = Night("campus", BLOCKABLE, "screen", "lap")
        room.lap({1: 2} if checked is None else {})
        room.live.lots = lots
        room.quiet_day()
        told = room.lap({2: checked})
        assert not truth or room.result("Detective", told[2]) == truth
        return reading_of(room)

    assert list(chances(play).values()) == [Fraction(1, 6)] * 6


@pytest.mark.parametrize(("checked", "truth"), [(1, "Mafia"), (3, "innocent")])
def test_a_keyed_number_that_is_chosen_at_random_gives_a_uniform_reading(checked, truth):
    def play(lots):
        room, number = Night("classic", TABLE, "cards"), lots.randint(1, 3)
        room.live.lots = lots
        room.answer("Mafia", 0)
        assert room.answer("Detective", checked, number) == truth
        return reading_of(room)

    assert list(chances(play).values()) == [Fraction(1, 6)] * 6


def test_a_repeat_reads_the_same_order():
    room = Night("classic", TABLE, "cards", "lap")
    for seat, choice in enumerate((0, 1, 0, 0, 0), 1):
        room.take(seat).enter(choice).enter(2)
    while "Detective. If" not in room.heard():
        assert room.clock.step()
    first = reading_of(room)
    assert room.press("/").settle().heard().startswith(first)
    assert first in room.key("+", "3\n").heard() and answer_at(first, 2) == "Mafia"


def test_the_menu_cannot_cut_the_readings_short():
    room = Night("seduction", "mafia prostitute sheriff doctor townsperson townsperson", "screen", "lap")
    for seat in range(1, 7):
        room.take(seat).enter(0)
    while "Mafia. Blocked" not in room.heard():
        assert room.clock.step()
    said = room.press("+").until("Menu").heard()
    assert said.index("Doctor. Blocked") < said.index("Menu")
