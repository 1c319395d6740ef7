"""The deal with a real pack."""

import re
from dataclasses import replace

import pytest

from narrator.channels.pack import cards_for, instructions
from narrator.game.decks import default_deck
from narrator.telling.words import Words
from tests.support.games import SCRIPTS, SHELF, script_named
from tests.support.tables import GameRoom, make_plan

ACE, KING, QUEEN = "1\n", "13\n", "12\n"


def card_table():
    plan = make_plan("classic", "mafia detective doctor townsperson townsperson", secrets="cards")
    return GameRoom(replace(plan, assigned=False)).until("Press Enter when everyone")


def test_the_roles_are_the_cards_that_were_keyed():
    room = card_table()
    assert "Mafia: an ace. Detective: a king." in room.heard()
    assert re.search(r"a king, you are a Detective\. Each night, learn.*? a king, key 13\.", room.key("\n").heard())
    room.key("0\n", QUEEN, "0\n", ACE, KING)
    assert list(room.live.game.world.roles.values()) == [
        "townsperson",
        "doctor",
        "townsperson",
        "mafia",
        "detective",
    ]


def test_a_wrong_card_sounds_the_same_whoever_keyed_it_and_the_lap_is_held_again():
    one = card_table().key("\n", ACE, ACE, QUEEN, "0\n", "0\n")
    other = card_table().key("\n", "0\n", KING, QUEEN, "0\n", "0\n")
    assert one.transcript == other.transcript and "cards.mismatch" in one.told_of()
    assert one.key(ACE, KING, QUEEN, "0\n", "0\n").live.board.phase == "night"
    assert not any(getattr(effect, "entry", "") for _, effect in one.log)


@pytest.mark.parametrize("keyed", ["7", "2", "11", "99", "1234567", "seven", "j"])
def test_a_plain_card_keyed_by_its_face_sounds_like_any_other_entry_and_is_taken(keyed):
    plain, by_face = (card_table().key("\n", f"{key}\n", QUEEN, "0\n", ACE, "king\n") for key in ("0", keyed))
    assert plain.transcript == by_face.transcript and by_face.live.journal.roles == plain.live.journal.roles
    assert by_face.live.board.phase == "night"


def test_a_player_who_leaves_holds_the_card_that_nobody_keyed():
    room = card_table().key("\n", "0\n", "+", "8\n", "2\n", "\n")
    room.heard()
    said = room.key("0\n", ACE, KING).told_of()
    assert said.has("cards.question", name="Ed") and not said.has("cards.question", name="Bob")
    assert "cards.mismatch" not in said
    assert room.live.journal.roles[1] == "doctor"


@pytest.mark.parametrize("name", [*SCRIPTS, SHELF, "everything-duel"])
def test_every_role_has_a_card_and_a_key_of_its_own(name):
    script = script_named(name)
    for deck in (tuple(script.roles), *((tuple(default_deck(script, 30)),) if name in SCRIPTS else ())):
        cards = cards_for(Words(script), deck, "none")
        assert sum(card.count for card in cards) == len(deck)
        assert len({card.key for card in cards}) == len({card.name for card in cards}) == len(set(deck))
        assert len(instructions(Words(script), cards)) >= len(cards)
