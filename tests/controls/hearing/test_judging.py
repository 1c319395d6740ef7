"""What is made of Whisper's chances."""

from collections import defaultdict
from pathlib import Path

import pytest

from narrator.cli.hear import question_of
from narrator.controls.hearing.expected import Expected
from narrator.controls.hearing.models import fetch_models, load
from narrator.controls.hearing.recogniser import OFFERED, TAKEN
from narrator.controls.hearing.recordings import Player
from narrator.controls.hearing.whisper.judging import judge, pooled
from tests.controls.hearing.real_table import asking
from tests.support.speech import said

BOOK = Expected(question_of("one,five,no,Jo,Jojo,who is alive").choices, {"Jo": (), "Jojo": ()})


def verdict(prompted, unprompted=None):
    return judge(defaultdict(float, prompted), defaultdict(float, unprompted or prompted), BOOK, 1.0)


def of_both(*found):
    hearings = [(defaultdict(float, each),) * 2 for each in found]
    return judge(*pooled(hearings), BOOK, 1.0, apart=hearings)


def meaning(prompted, unprompted=None):
    found = verdict(prompted, unprompted)
    return found.meaning if found.chance >= TAKEN else None


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("five five", "five"),
        ("five five five...", "five"),
        ("who is alive who...", "who is alive"),
        ("jojo", "Jojo"),
        ("11", None),
        ("no no we lost...", None),
        ("five fifty", None),
    ],
)
def test_a_stammer_counts_as_the_answer_and_nothing_else_does(text, meant):
    assert meaning({text: 0.9}) == meant


def test_the_second_opinion_decides_between_taking_offering_and_neither():
    prompted = {"five": 0.7, "hive": 0.1}
    assert meaning(prompted, {"five": 0.6, "hive": 0.1}) == "five"
    assert OFFERED < verdict(prompted, {"five": 0.1, "hive": 0.8}).chance < TAKEN
    assert verdict({"five": 0.1, "hive": 0.8}, {"hive": 0.9}).chance < OFFERED


def test_a_guess_at_a_strange_sentence_needs_the_wake_word_and_is_only_offered():
    called = verdict({"narrator my gut says jojo": 0.8})
    assert (called.meaning, OFFERED <= called.chance < TAKEN) == ("Jojo", True)
    assert verdict({"my gut says jojo": 0.8}).meaning is None


def test_an_answer_is_dropped_if_the_second_opinion_heard_it_ruled_out():
    assert verdict({"its jojo": 0.95}, {"its jojo": 0.3, "its joe joe": 0.4}).chance >= OFFERED
    assert verdict({"its jojo": 0.95}, {"its jojo": 0.3, "its not jojo": 0.4}).meaning is None
    assert verdict({"narrator my gut says jojo": 0.8}, {"narrator anyone but jojo": 0.8}).meaning is None
    assert verdict({"narrator i think jojo is...": 0.8}).meaning is None


def test_a_refusal_in_one_hearing_is_not_offered_as_another_answer():
    assert verdict({"five": 0.7, "hive": 0.1}, {"five": 0.1, "not jojo": 0.8}).meaning is None


def test_a_denial_that_comes_second_makes_the_answer_one_step_less_sure():
    assert meaning({"jojo": 0.6, "not jojo": 0.01}) == "Jojo"
    assert OFFERED <= verdict({"jojo": 0.6, "not jojo": 0.1}).chance < TAKEN
    assert verdict({"jojo": 0.12, "hive": 0.3}).meaning == "Jojo"
    assert verdict({"jojo": 0.12, "hive": 0.3, "not jojo": 0.04}).meaning is None


def test_what_only_the_quick_hearing_found_is_not_offered():
    quick, careful = {"five": 0.6, "hive": 0.1}, {"five": 0.02, "hive": 0.6}
    assert of_both(quick, careful).chance < OFFERED <= of_both(careful, quick).chance


def test_a_faint_answer_that_both_hearings_agree_on_is_offered():
    faint = {"five": 0.12, "hive": 0.3}
    assert OFFERED <= of_both(faint, faint).chance == pytest.approx(verdict(faint).chance)


def test_two_hearings_outvote_one_but_either_may_rule_an_answer_out():
    assert of_both({"one": 0.2, "five": 0.15}, {"five": 0.5, "one": 0.02}).meaning == "five"
    assert of_both({"its jojo": 0.9}, {"its jojo": 0.3, "its not jojo": 0.4}).meaning is None


@pytest.mark.slow
def test_the_model_that_a_pi_gets_hears_a_real_table():
    tiny = load(fetch_models(model=Path("tiny"), quiet=True))
    for phrase in ("repeat", "I accuse Priya"):
        question, meant = asking(8, phrase)
        assert Player(tiny, question).answer(said(phrase)) == meant
