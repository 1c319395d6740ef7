"""Werewolf's turns at every table and in every kind of night."""

import pytest

from narrator.channels.seating import rulings
from narrator.messages import message
from narrator.ports.effects import Cue
from tests.support.nights import Night
from tests.support.phones import PhoneGame
from tests.support.tables import make_plan
from tests.support.wording import worded

PRIVATE = ["screen", "earphone"]
EVERY_OUTPUT = [*PRIVATE, "cards"]
DECK = "werewolf seer witch cupid wild-child villager villager villager"
PLAIN = "werewolf wild-child villager villager villager villager"
IN_LOVE = worded(message("secret.in-love", names="Flo and Gus"))
HEAL_UNSEEING = worded(message("phone.ask.potions-lap"))
VICTIM = worded(message("secret.victim", name="Bob"))


def tell_the_lovers(room):
    """Returns what each seat was told in private."""
    told = {}
    while room.settle().stage.prompt.purpose in ("take", "call", "touch"):
        seat = room.stage.prompt.seat
        told[seat] = f"{told.get(seat, '')} {room.private} {room.key(chr(10)).whispered()}"
    return told


@pytest.mark.parametrize("secrets", EVERY_OUTPUT)
def test_every_role_acts_in_a_called_night(secrets):
    room = Night("werewolf", DECK, secrets)
    told = tell_the_lovers(room.woken("Cupid").enter(6).enter(7))
    if secrets == "cards":
        said = room.told_of()
        assert said.keys.index("news.touch") < said.keys.index("news.touched") and said.has("night.wake", call="Lovers")
    else:
        assert [seat for seat in told if IN_LOVE in told[seat]] == [6, 7] and len(told) == 8
        assert [key for key in room.told_of().keys if key.startswith("night.eyes")][-2:] == [
            "night.eyes-open",
            "night.eyes-shut",
        ]
    room.answer("Wild Child", 8)
    assert "wol" in room.answer("Seer", 1, 2 if secrets == "cards" else None).lower()
    room.answer("Werewolves", 2)
    room.woken("Witch")
    assert "ask.potions-lap" in room.told_of() if secrets == "cards" else VICTIM in room.told()
    assert set(room.enter(1).enter(6).until_day().world.dead) == {6, 7}
    assert "Mafia" not in " ".join(words for _, words in room.transcript)


@pytest.mark.parametrize("secrets", EVERY_OUTPUT)
def test_every_role_acts_on_a_lap(secrets):
    room = Night("werewolf", DECK, secrets, "lap")
    told = room.lap({1: 2, 2: 1, 3: (1, 6), 4: (6, 7), 5: 8})
    said = room.told_of()
    if secrets == "cards":
        assert said.has("lap.explain-cards-part-1", call="Witch") and "ask.potions-lap" in said and "news.touch" in said
        assert "wol" in room.result("Seer", "").lower()
    else:
        for seat, other in ((6, "Gus"), (7, "Flo")):
            assert (IN_LOVE if secrets == "screen" else room.words("news.your-lover", name=other)) in told[seat]
        assert [seat for seat in told if "love" in told[seat].replace("lover", "")] == [6, 7]
        assert HEAL_UNSEEING in told[3] if secrets == "screen" else "ask.potions-lap" in said
        assert room.words("secret.finding-mafia", name="Ann") in told[2]
    assert set(room.world.dead) == {6, 7}


def test_every_role_acts_in_a_called_night_by_phone():
    room = PhoneGame("werewolf", DECK, secrets="cards").everyone("Ready").everyone("Flo").everyone("Gus")
    assert [name for name, own in room.shown.handsets.items() if IN_LOVE in own.question] == ["Flo", "Gus"]
    room.pass_calls("Werewolves").everyone("Bob")
    assert [name for name, own in room.shown.handsets.items() if VICTIM in own.message] == ["Cy"]
    assert set(room.everyone("Yes").everyone("Flo").live.public.dead) == {6, 7}


def test_every_role_acts_in_a_night_for_all_at_once():
    room = PhoneGame("werewolf", DECK, night="together", secrets="cards").everyone("Ready")
    room.everyone("Hal", Ann="Bob", Bob="Ann", Di="Flo")
    assert next(button for button in room.phone("Di").buttons if button.label == "Flo").refusal
    room.everyone("Hal", Di="Gus")
    assert [name for name, own in room.shown.handsets.items() if IN_LOVE in own.question] == ["Flo", "Gus"]
    assert room.phone("Bob").question == room.words("secret.finding-mafia", name="Ann")
    room.everyone("Go on")
    assert [name for name, own in room.shown.handsets.items() if VICTIM in own.question] == ["Cy"]
    assert set(room.everyone("Yes").everyone("Flo").live.public.dead) == {6, 7}


@pytest.mark.parametrize("secrets", PRIVATE)
def test_cupid_cannot_name_one_player_twice_on_a_lap(secrets):
    room = Night("werewolf", "cupid werewolf villager villager villager", secrets, "lap").take(1).enter(3).settle()
    assert 3 not in room.stage.prompt.options and 4 in room.stage.prompt.options


@pytest.mark.parametrize("secrets", PRIVATE)
def test_on_a_lap_a_spent_heal_is_not_asked_and_the_table_cannot_tell(secrets):
    heard = []
    for heal in (0, 1):
        room = Night("werewolf", "witch werewolf defender villager villager villager", secrets, "lap")
        room.lap({1: (heal, 0), 2: 4, 3: 4})
        room.quiet_day()
        dusk = len(room.transcript)
        told = room.lap({1: (1, 0)})[1]
        assert ("for show" in told, "Heal" in told) == (bool(heal), not heal)
        heard.append(room.transcript[dusk:])
    assert heard[0] == heard[1]


@pytest.mark.parametrize("secrets", PRIVATE)
def test_for_twelve_a_first_lap_opens_with_an_entry_and_one_more_round_tells_the_seer_and_the_lovers(secrets):
    room = Night("werewolf", DECK + " villager" * 4, secrets, "lap")
    assert room.take(1).told_of().has("lap.explain-cards-role", call="Witch")
    told = room.lap({1: 8, 2: 1, 3: (1, 9), 4: (2, 7)})
    assert room.words("secret.finding-mafia", name="Ann") in told[2] and "Gus" in told[2] and "Bob" in told[7]
    assert room.world.dead == (9,) and [cue.name for cue in room.effects(Cue)].count("pass") == 3 * 12  # with the deal


@pytest.mark.parametrize("secrets", PRIVATE)
def test_a_called_witch_whose_heal_is_spent_is_told_so_in_private(secrets):
    room = Night("werewolf", "witch werewolf villager villager villager", secrets)
    room.answer("Werewolves", 3)
    room.woken("Witch").enter(1).enter(0).quiet_day().woken("Witch").heard()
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
        assert "night.explain-turned" in room.quiet_day().woken("Werewolves").told_of()
        told = room.answer("Werewolves", 5)
    assert secrets == "cards" or room.words("secret.new-role", role="a Werewolf") in told
    assert night == "called" or secrets != "cards" or "night.explain-turned" in room.told_of()
    assert set(room.until_day().world.dead) == {5, 6}


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ({}, []),
        ({"phones": True}, []),
        ({"secrets": "cards"}, ["ruling.touch", "ruling.unseeing-by-cards"]),
        ({"night": "lap"}, ["ruling.told-afterwards", "ruling.unseeing-at-once"]),
        ({"night": "together", "phones": True}, ["ruling.told-afterwards"]),
    ],
)
def test_set_up_is_given_each_ruling_that_the_table_needs(table, expected):
    said = rulings(make_plan("werewolf", DECK, **table))
    assert [line.key for line in said] == expected and all(HEAL_UNSEEING in worded(line) for line in said[1:])
    assert not rulings(make_plan("werewolf", PLAIN, **table))
