"""The prompt is paid for at every answer, so at a real table it must stay short and yet hold every name."""

from pathlib import Path

import pytest

from narrator.controls.hearing.expected import Expected
from narrator.controls.hearing.models import fetch_models
from narrator.controls.hearing.spelling import spoken_language
from narrator.controls.hearing.whisper.vocabulary import Vocabulary, prompts_for
from tests.controls.hearing.real_table import asking

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def vocabulary():
    return Vocabulary(fetch_models(model=Path("small"), quiet=True).folder / "vocab.json", 51_865)


@pytest.mark.parametrize("wake_word", [False, True])
@pytest.mark.parametrize("players", [8, 12, 30])
def test_each_name_and_small_number_stands_in_a_short_prompt(vocabulary, players, wake_word):
    question, _ = asking(players, "I accuse Priya")
    book = Expected(question.choices, dict.fromkeys(question.names, ()), wake_word)
    prompt, second = prompts_for(book, vocabulary)
    words = prompt.replace(".", "").split()
    assert [words.count(name) for name in question.names] == [1] * players
    assert {number.title() for number in spoken_language().numbers[: min(players, 12) + 1]} <= set(words)
    assert "I accuse" in prompt
    assert len(vocabulary.spell(prompt)) <= 100
    assert ("Narrator" in prompt, "Narrator" in second) == (wake_word, wake_word)
    assert not any(book.read(word).meaning for word in second.replace("Narrator", "").split())
