from itertools import combinations, product
from pathlib import Path

from tests.conftest import FIRST
from tests.support.crossings import crossed, quickly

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


def test_a_slow_test_keeps_every_case():
    cases = quickly(1, [("a", 1), ("b", 2)])
    assert [(case.values, len(case.marks)) for case in cases] == [(("a", 1), 0), (("b", 2), 1)]


def test_the_files_that_are_started_first_exist():
    assert [name for name in FIRST if not (Path(__file__).parent / name).is_file()] == []
