from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrator.errors import NarratorError
from narrator.game.decks import check_deck, default_deck, describe_deck, parse_deck
from narrator.game.decks.notation import write_deck
from narrator.storage.scripts import load_script
from tests.support.wording import refused

SEDUCTION, CAMPUS = load_script("seduction"), load_script("campus")


@pytest.mark.parametrize(
    "text",
    [
        "mafia=2,sheriff,postal-worker",
        " MAFIA = 2 , Sheriff ,Postal Worker, ",
        "2 Mafia; the inspector; postal_worker",
        "mafioso x2\ndetective\npostal worker:1",
        "mafia 2, sheriff and postal worker, doctor=0",
        "mafia,sheriff,mafia,postal-worker,townspeople=2",
        "2x mafia + sheriff & postal-worker",
    ],
)
def test_a_deck_reads_the_same_however_it_is_typed(text):
    assert Counter(parse_deck(SEDUCTION, text, 7)) == {"mafia": 2, "sheriff": 1, "postal-worker": 1, "townsperson": 3}


@pytest.mark.parametrize(
    "pair", ["romeo", "juliet=1", "Romeo and Juliet", "romeo, juliet", "star-crossed lovers", "Star-Crossed Lovers=2"]
)
def test_a_pair_of_two_roles_is_completed(pair):
    assert Counter(parse_deck(SEDUCTION, f"mafia, {pair}", 6)) == {
        "mafia": 1,
        "romeo": 1,
        "juliet": 1,
        "townsperson": 3,
    }


@pytest.mark.parametrize("pair", ["lover", "lovers", "lover=2", "lover, lover"])
def test_a_pair_of_one_role_is_completed(pair):
    assert parse_deck(CAMPUS, f"mafia, {pair}", 6).count("lover") == 2


def test_with_no_table_the_deck_sets_its_size():
    assert len(parse_deck(SEDUCTION, "mafia=2, judas=2, townsperson=5")) == 9


def test_any_proportions_are_allowed():
    assert parse_deck(SEDUCTION, "mafia=29", 30).count("townsperson") == 1


def test_a_deck_may_be_named():
    assert set(parse_deck(SEDUCTION, " Starter", 9)) == {"mafia", "sheriff", "doctor", "townsperson"}
    assert parse_deck(CAMPUS, "default", 9) == default_deck(CAMPUS, 9)


@pytest.mark.parametrize(
    ("text", "players", "key", "slots"),
    [
        ("mafia, sherif", 8, "deck.no-such-role", {"text": "sherif"}),
        ("mafia, sherif", 8, "suggest.nearest", {"text": "Sheriff"}),
        ("mafia, doctor=3", 8, "deck.too-many-copies", {"role": "Doctor", "count": 3, "most": 1, "other": 2}),
        ("mafia=6, romeo", 7, "deck.cards-over", {"count": 8, "players": 7, "other": 1}),
        ("sheriff", 8, "deck.no-members", {"role": "Mafia"}),
        ("mafia=8", 8, "deck.all-members", {"role": "Townsperson"}),
        *((f"mafia={count}", 8, "deck.bad-count", {"count": 30}) for count in (99999999999999, -1, "two", "")),
        ("mafia," * 100_000, 8, "deck.too-long", {}),
        (" , ", 8, "deck.empty", {}),
        ("mafia=2", 10**12, "deck.too-many-players", {"count": 30}),
        ("mafia=2", None, "deck.too-short", {}),
        ("mafia=20, townsperson=20", None, "deck.too-many-players", {"count": 30}),
        ("starter", None, "deck.needs-table", {}),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_deck_is_refused_with_its_cure(text, players, key, slots):
    with refused(key, **slots):
        parse_deck(SEDUCTION, text, players)


@pytest.mark.parametrize(
    ("script", "deck", "message"),
    [
        (SEDUCTION, ["mafia", "romeo"], "Romeo and Juliet are dealt as a pair. Add Juliet, or take Romeo out."),
        (CAMPUS, ["mafioso", "lover"], "Sweetheart cards are dealt as a pair. Add one, or take one out."),
        (CAMPUS, ["mafioso", "pimp", "pimp"], "The deck has 2 Dentist cards, and may have only one. Take out 1."),
    ],
)
def test_messages_can_be_said_aloud_at_the_tables_rating(script, deck, message):
    with pytest.raises(NarratorError) as refusal:
        check_deck(script, deck + ["townsperson"] * 5, len(deck) + 5, rating="pg")
    assert str(refusal.value) == message


@pytest.mark.parametrize("script", [SEDUCTION, CAMPUS], ids=lambda script: script.id)
def test_a_deck_that_is_written_or_described_reads_back(script):
    for players in (6, 13, 30):
        deck = default_deck(script, players)
        assert parse_deck(script, write_deck(deck)) == deck
        assert parse_deck(script, describe_deck(script, deck, rating="pg")) == deck


@given(st.lists(st.sampled_from([*CAMPUS.roles, *",,,,==: x&2 3²٣-\0", " and ", "0"]), max_size=12).map("".join))
def test_any_text_gives_a_playable_deck_or_a_message(text):
    deck = None
    with suppress(NarratorError):
        deck = parse_deck(CAMPUS, f"mafia,{text}", 9)
    if deck is not None:
        check_deck(CAMPUS, deck, 9)
