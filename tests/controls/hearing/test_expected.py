import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrator.controls.hearing.expected import WOKEN, Expected
from narrator.controls.hearing.spelling import name_in
from narrator.ports.hearing import SpokenAnswer
from tests.support.speech import THIRTY_NAMES, day_question

DAY = day_question()
BOOK = Expected(DAY.choices, dict.fromkeys(THIRTY_NAMES, ()) | {"Niamh": ("Neeve",)})


def book_of(*words, **spellings):
    return Expected([SpokenAnswer(word, (word,)) for word in words], spellings)


@pytest.mark.parametrize(
    ("transcript", "meaning"),
    [
        (" I accuse Priya.", "accuse Priya"),
        ("Seat 12!", "accuse Fatima"),
        ("seat twenty-one", "accuse Oscar"),
        ("5 hands", "hands 5"),
        ("for hands", "hands 4"),
        ("Who's alive?", "who is alive"),
        ("No body", "nobody"),
        ("JOSE", "accuse José"),
        ("post on Neave", "post Niamh"),
        ("I accuse Karlos", "accuse Carlos"),
        ("Narrator, undo.", "undo"),
        ("Narrator?", WOKEN),
        ("1, 2", None),
        ("tree", None),
        ("Bib", None),
        ("I accuse", None),
        ("I don't accuse Priya", None),
        ("I accuse Priya of nothing", None),
        ("hands five", None),
        ("", None),
    ],
)
def test_what_a_transcript_means(transcript, meaning):
    assert BOOK.read(transcript).meaning == meaning


def test_every_phrase_means_its_own_choice():
    for choice in DAY.choices:
        assert {BOOK.read(phrase).meaning for phrase in choice.phrases} == {choice.meaning}


def test_words_that_fit_two_players_mean_neither():
    assert book_of("Sean", "Shawn", Sean=["Shawn"], Shawn=[]).read("Shawn").meaning is None
    assert book_of("Cathy", "Kathie", Cathy=[], Kathie=[]).read("Kathy").meaning is None


def test_a_learnt_spelling_does_not_take_over_a_command():
    assert book_of("pause", "Paz", Paz=["pause"]).read("pause").meaning == "pause"


def test_a_player_may_be_called_narrator_or_post():
    assert book_of("Narrator", Narrator=[]).read("narrator").meaning == "Narrator"
    assert book_of("post on Bob", "Post", Post=[], Bob=["Bobby"]).read("post on Bobby").meaning == "post on Bob"


def test_the_start_of_a_phrase_is_unfinished():
    texts = ("I accuse", "Narrator, post on", "seat", "five", "I", "nonsense")
    assert [BOOK.is_unfinished(text) for text in texts] == [True, True, True, False, False, False]


def test_the_name_in_a_choice():
    assert [name_in(text) for text in ("I accuse Mary Ann", "seat twelve", "sheila")] == ["Mary Ann", "", "sheila"]


@given(st.text(max_size=20), st.text(max_size=20))
def test_any_name_and_any_transcript(name, transcript):
    book = Expected([SpokenAnswer("it", (f"I accuse {name}",))], {name: ()})
    assert book.read(f"I accuse {name}").meaning == "it"
    assert book.read(transcript).meaning in (None, "it", WOKEN)


def test_a_long_vowel_may_be_spelt_with_a_silent_e():
    assert book_of("Niamh", Niamh=["Neeve"]).read("Neve").meaning == "Niamh"
