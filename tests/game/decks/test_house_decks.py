"""Copies of a script, changed as a table might change them, with the [deck] tables left alone."""

import re

import pytest

from narrator import folders
from narrator.errors import NarratorError
from narrator.game.decks import check_deck, default_deck
from narrator.storage.scripts import load_script


@pytest.fixture
def house(tmp_path):
    def load(name, change):
        path = tmp_path / "house.toml"
        path.write_text(change((folders.shipped("scripts") / f"{name}.toml").read_text()))
        return load_script(str(path))

    return load


def decks_of(script):
    decks = {players: default_deck(script, players) for players in range(script.min_players, 31)}
    for players, deck in decks.items():
        check_deck(script, deck, players)
    return decks


def members(script, deck):
    return sum(script.roles[card].side == "mafia" for card in deck)


def without_decks(text):
    return text[: text.index("[deck]")]


@pytest.mark.parametrize("name", ["classic", "original", "seduction", "extended", "campus"])
def test_a_script_with_no_deck_table_gets_decks(house, name):
    script = house(name, without_decks)
    shipped = load_script(name).deck
    assert (script.deck.plain, script.deck.mafia) == (shipped.plain, shipped.mafia)
    decks = decks_of(script)
    assert members(script, decks[12]) == 3
    assert set(decks[30]) == set(script.roles)


@pytest.mark.parametrize("name", ["classic", "seduction"])
def test_a_borrowed_role_is_dealt(house, name):
    def borrow(text):
        return text.replace("night = [", 'night = ["maniac", ') + '\n[roles.maniac]\nborrow = "extended"\n'

    script, shipped = house(name, borrow), load_script(name)
    for players, deck in decks_of(script).items():
        assert deck.count("maniac") == 1
        assert set(script.deck.always) <= set(deck)
        assert members(script, deck) == members(shipped, default_deck(shipped, players))


def test_a_removed_role_leaves_a_plain_card(house):
    script = house("seduction", lambda text: re.sub(r"\[roles\.baker\][^\[]*", "", text))
    shipped = default_deck(load_script("seduction"), 30)
    assert decks_of(script)[30].count("townsperson") == shipped.count("townsperson") + 1


@pytest.mark.parametrize(("old", "new"), [("doctor", "healer"), ("townsperson", "peasant"), ("mafia", "wolf")])
def test_a_renamed_role_takes_the_old_ones_place(house, old, new):
    def rename(text):
        text = text.replace(f"[roles.{old}]", f"[roles.{new}]")
        return text.replace("[turns.doctor]", f'[turns.doctor]\nheld_by = "{new}"') if old == "doctor" else text

    shipped = decks_of(load_script("classic"))
    for players, deck in decks_of(house("classic", rename)).items():
        # The Doctor is kept from the smallest table by name, which a renamed one no longer has.
        assert (new in deck) == (old in shipped[players] or old == "doctor")


def test_a_role_that_may_no_longer_be_repeated_is_dealt_once(house):
    script = house("original", lambda text: text.replace('card = "king"\nseveral = true', 'card = "king"'))
    assert {deck.count("angel") for deck in decks_of(script).values()} == {1}


def test_a_deck_that_the_table_wrote_is_dealt_as_it_is(house):
    script = house("classic", lambda text: without_decks(text) + '[deck.default]\n6 = "Mafia=2, medic"')
    assert decks_of(script)[6] == ["mafia", "mafia", "doctor", "townsperson", "townsperson", "townsperson"]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ('[deck.default]\n6 = "mafia, docter"', r'line \d+, deck.default.6: .*Did you mean "doctor"'),
        ('[deck.default]\n6 = "mafia=7"', "7 cards for 6 players"),
        ('[deck.default]\n6 = "mafia=lots"', "deck.default.6: .*number of cards"),
        ('[deck.default]\nsix = "mafia"', "number of players from 3 to 30"),
        ('[deck]\nplain = "mafia"', "is a Mafia member"),
        ('[deck]\nmafia = "doctor"', "is not a Mafia member"),
        ("[deck]\none_mafia_per = 4", 'Did you mean "one_mafia_in"'),
    ],
)
def test_a_mistake_in_the_deck_table_is_explained(house, table, message):
    with pytest.raises(NarratorError, match=message):
        house("classic", lambda text: without_decks(text) + table)
