"""Werewolf's turns at every table and in every kind of night."""

import re

import pytest

from narrator.channels.seating import rulings
from tests.support.nights import Night
from tests.support.phones import PhoneGame
from tests.support.tables import make_plan
from tests.support.wording import worded

PRIVATE = ["screen", "earphone"]
EVERY_OUTPUT = [*PRIVATE, "cards"]
DECK = "werewolf seer witch cupid wild-child villager villager villager"
PLAIN = "werewolf wild-child villager villager villager villager"
IN_LOVE = "Flo and Gus, you are in love."


def tell_the_lovers(room):
    """Returns what each seat was told in private."""
    told = {}
    while room.settle().stage.prompt.purpose in ("take", "call", "touch"):
        if room.stage.prompt.purpose == "call":
            told[room.stage.prompt.seat] = room.told()
        room.whispered()
        room.key("\n")
    return told


@pytest.mark.parametrize("secrets", EVERY_OUTPUT)
def test_every_role_acts_in_a_called_night(secrets):
    room = Night("werewolf", DECK, secrets)
    told = tell_the_lovers(room.woken("Cupid").enter(6).enter(7))
    if secrets == "cards":
        assert re.search("Cupid, quietly touch.* If you were touched.* Lovers, wake up", room.heard())
    else:
        assert [seat for seat in told if IN_LOVE in told[seat]] == [6, 7] and len(told) == 8
        assert re.search("open your eyes.*close your eyes", room.heard())
    room.answer("Wild Child", 8)
    assert "wol" in room.answer("Seer", 1, 2 if secrets == "cards" else None).lower()
    room.answer("Werewolves", 2)
    room.woken("Witch")
    assert "Heal whoever was attacked?" in room.heard() if secrets == "cards" else "Bob was attacked" in room.told()
    assert set(room.enter(1).enter(6).until_day().world.dead) == {6, 7}
    assert "Mafia" not in " ".join(words for _, words in room.transcript)


@pytest.mark.parametrize("secrets", EVERY_OUTPUT)
def test_every_role_acts_on_a_lap(secrets):
    room = Night("werewolf", DECK, secrets, "lap")
    told = room.lap({1: 2, 2: 1, 3: (1, 6), 4: (6, 7), 5: 8})
    said = room.heard()
    if secrets == "cards":
        assert "Witch, your first entry answers this. Heal whoever" in said and "Cupid, quietly touch" in said
        assert "wol" in room.result("Seer", "").lower()
    else:
        assert [seat for seat in told if IN_LOVE in told[seat]] == [6, 7]
        assert "Heal whoever was attacked?" in told[3] and re.search(r"Ann is a (were)?wolf", told[2], re.IGNORECASE)
    assert set(room.world.dead) == {6, 7}


def test_every_role_acts_in_a_called_night_by_phone():
    room = PhoneGame("werewolf", DECK, secrets="cards").everyone("Ready").everyone("Flo").everyone("Gus")
    assert [name for name, own in room.shown.handsets.items() if IN_LOVE in own.message] == ["Flo", "Gus"]
    room.pass_calls("Werewolves").everyone("Bob")
    assert [name for name, own in room.shown.handsets.items() if "Bob was attacked." in own.message] == ["Cy"]
    assert set(room.everyone("Yes").everyone("Flo").live.public.dead) == {6, 7}


def test_every_role_acts_in_a_night_for_all_at_once():
    room = PhoneGame("werewolf", DECK, night="together", secrets="cards").everyone("Ready")
    assert room.phone("Cy").question == "Heal whoever was attacked?"
    room.everyone("Yes").everyone("Hal", Ann="Bob", Bob="Ann", Cy="Flo", Di="Flo")
    assert next(button for button in room.phone("Di").buttons if button.label == "Flo").refusal
    room.everyone("Hal", Di="Gus")
    assert [name for name, own in room.shown.handsets.items() if IN_LOVE in own.question] == ["Flo", "Gus"]
    assert room.phone("Bob").question.startswith("Ann is a")
    assert set(room.live.public.dead) == {6, 7}


@pytest.mark.parametrize("secrets", PRIVATE)
def test_cupid_cannot_name_one_player_twice_on_a_lap(secrets):
    room = Night("werewolf", "cupid werewolf villager villager villager", secrets, "lap").take(1).enter(3).settle()
    assert 3 not in room.stage.prompt.options and 4 in room.stage.prompt.options


@pytest.mark.parametrize("night", ["called", "lap"])
@pytest.mark.parametrize("secrets", PRIVATE)
def test_a_witch_whose_heal_is_spent_is_told_so_in_private(secrets, night):
    room = Night("werewolf", "witch werewolf villager villager villager", secrets, night)
    if night == "lap":
        room.lap({1: (1, 0), 2: 3})
        room.quiet_day().take(2).enter(0).enter(0)
        for seat in (3, 4, 5):
            room.take(seat).enter(0).enter(0)
        room.take(1)
    else:
        room.answer("Werewolves", 3)
        room.woken("Witch").enter(1).enter(0).quiet_day().woken("Witch")
    room.heard()
    assert room.words("refused.no-shots") in room.key("1\n").told() and not room.heard()


@pytest.mark.parametrize("night", ["called", "lap"])
@pytest.mark.parametrize("secrets", EVERY_OUTPUT)
def test_a_wild_child_whose_model_dies_is_told_to_hunt_with_the_pack(secrets, night):
    room = Night("werewolf", PLAIN, secrets, night)
    if night == "lap":
        room.lap({1: 6, 2: 6})
        told = room.quiet_day().lap({1: 5, 2: 5})[2]
    else:
        room.answer("Wild Child", 6)
        room.answer("Werewolves", 6)
        assert "if your role model is dead" in room.quiet_day().woken("Werewolves").heard()
        told = room.answer("Werewolves", 5)
    assert secrets == "cards" or "You are now a Werewolf" in told
    assert night == "called" or secrets != "cards" or "if your role model is dead" in room.heard()
    assert set(room.until_day().world.dead) == {5, 6}


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ({}, []),
        ({"phones": True}, []),
        ({"secrets": "cards"}, ["touch them on the shoulder", "Heal whoever was attacked?"]),
        ({"night": "lap"}, ["end of the first night", "Heal whoever was attacked?"]),
        ({"night": "together", "phones": True}, ["end of the first night", "Heal whoever was attacked?"]),
    ],
)
def test_set_up_is_given_each_ruling_that_the_table_needs(table, expected):
    said = worded(rulings(make_plan("werewolf", DECK, **table)))
    assert len(said) == len(expected) and all(part in line for part, line in zip(expected, said, strict=True))
    assert not rulings(make_plan("werewolf", PLAIN, **table))
