"""What is made of Whisper's chances."""

from collections import defaultdict
from pathlib import Path

import pytest

from narrator.cli.hear import question_of
from narrator.controls.hearing import fetch_models
from narrator.controls.hearing.expected import Expected
from narrator.controls.hearing.loading import load
from narrator.controls.hearing.recordings import Player
from narrator.controls.hearing.whisper.recogniser import judge
from tests.controls.hearing.real_table import asking
from tests.support.speech import said

BOOK = Expected(question_of("one,five,no,Jo,Jojo,who is alive").choices)


def meaning(prompted, unprompted=None):
    return judge(defaultdict(float, prompted), defaultdict(float, unprompted or prompted), BOOK).meaning


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("fivefive", "five"),
        ("fivefivefive...", "five"),
        ("whoisalivewho...", "who is alive"),
        ("jojo", "Jojo"),
        ("11", None),
        ("nonoithink...", None),
        ("fivefifty", None),
    ],
)
def test_a_stammer_counts_as_the_answer_and_nothing_else_does(text, meant):
    assert meaning({text: 0.9}) == meant


def test_a_short_word_is_not_taken_against_a_firm_second_opinion():
    assert meaning({"five": 0.7}, {"five": 0.3, "hive": 0.4}) == "five"
    assert meaning({"five": 0.7}, {"five": 0.1, "hive": 0.8}) is None


@pytest.mark.slow
def test_the_model_that_a_pi_gets_hears_a_real_table():
    tiny = load(fetch_models(model=Path("tiny"), quiet=True))
    for phrase in ("repeat", "I accuse Priya"):
        question, meant = asking(8, phrase)
        assert Player(tiny, question).answer(said(phrase)) == meant
