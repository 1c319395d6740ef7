from itertools import combinations, product

from tests.support.crossings import crossed

VALUES = {"script": "abcdefgh", "night": ("called", "lap"), "secrets": ("screen", "earphone", "cards")}
EVERY = list(product(*VALUES.values()))


def without(*marks, **more):
    cases = crossed(**VALUES, **more).args[1]
    return [case.values for case in cases if not any(mark.name in marks for mark in case.marks)]


def meetings(cases, size):
    return {met for case in cases for met in combinations(case, size)}


def test_quick_has_every_value_the_everyday_run_every_pair_and_thorough_every_crossing():
    quick, everyday = without("slow", "thorough"), without("thorough")
    assert (meetings(quick, 1), len(quick)) == (meetings(EVERY, 1), 8)
    assert (meetings(everyday, 2), len(everyday)) == (meetings(EVERY, 2), 24)
    assert without() == EVERY


def test_a_shorter_quick_run_takes_nothing_from_the_everyday_one():
    assert len(without("slow", "thorough", quick=2)) == 2
    assert without("thorough", quick=2) == without("thorough")
