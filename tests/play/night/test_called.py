"""A called night: each role's call, notices and keys, with every kind of private output."""

import pytest

from narrator.game.roles.ability import Aims
from narrator.ports.effects import Say
from tests.support.crossings import crossed
from tests.support.nights import Night, answer_at
from tests.support.wording import Said

PRIVATE = ["screen", "earphone"]
EVERY_OUTPUT = [*PRIVATE, "cards"]
SEDUCTION = "mafia silencer judas prostitute sheriff doctor vigilante romeo juliet townsperson townsperson townsperson"
EXTENDED = "boss mafioso advocate traitor sheriff doctor lady-night thief maniac scientist citizen citizen"
CAMPUS = "mafioso mafioso detective doctor prostitute pimp medium gun-owner townsperson townsperson"


def with_number(room, number=2):
    return number if room.secrets == "cards" else None


@pytest.mark.parametrize("secrets", EVERY_OUTPUT)
def test_every_seduction_role_acts(secrets):
    room = Night("seduction", SEDUCTION, secrets)
    n = with_number(room)
    assert secrets == "cards" or "Hal and Ida" in room.woken("Romeo and Juliet").told()
    room.answer("Judas", 3)
    room.answer("Prostitute", 6)
    told = room.answer("Mafia", 10)
    assert n or room.words("night.noted") in told
    room.answer("Silencer", 5)
    assert room.words("slot.mafia") in room.answer("Sheriff", 3, n)
    told = room.answer("Doctor", 10)
    assert n or room.words("secret.was-blocked") in told
    room.answer("Vigilante", 11)
    room.until_day()
    assert (room.world.dead, room.world.roles[3], list(room.world.night.silenced)) == ((10, 11), "mafia", [5])


@pytest.mark.parametrize("secrets", EVERY_OUTPUT)
def test_every_extended_role_acts(secrets):
    room = Night("extended", EXTENDED, secrets)
    n = with_number(room)
    if n:
        assert "night.shown-mafia" in room.woken("Traitor").told_of()
    else:
        assert room.words("secret.holders", role="Advocate", names="Cy") in room.woken("Mafia and Advocate").told()
        assert room.words("secret.shown-mafia", names="Ann and Bob") in room.woken("Traitor").told()
    room.answer("Lady Night", 5)
    room.answer("Thief", 2)
    told = room.answer("Mafia", 11)
    assert n or room.words("secret.blocked-partly", names="Bob") in told
    room.answer("Maniac", 12)
    room.answer("Scientist", 4)
    assert room.words("slot.no-answer" if n else "secret.finding-blocked") in room.answer("Sheriff", 1, n)
    room.answer("Doctor", 11)
    assert room.quiet_day().world.dead == (4, 12)
    room.answer("Mafia", 0)
    room.answer("Advocate", 1)
    assert room.world.night.immune == {1}


@pytest.mark.parametrize("secrets", EVERY_OUTPUT)
def test_every_campus_role_acts(secrets):
    room = Night("campus", CAMPUS, secrets)
    n = with_number(room, 3)
    room.answer("Prostitute", 1)
    room.answer("Mafia", 8)
    room.answer("Doctor", 8)
    assert room.words("slot.innocent") in room.answer("Detective", 9, n)
    room.answer("Pimp", 9)
    room.woken("Gun Owner")
    assert "ask.ambush-lap" in room.told_of() if n else room.words("secret.visitors") in room.told()
    room.answer("Gun Owner", 1)
    assert room.quiet_day().world.dead == (2, 4)
    room.answer("Mafia", 0)
    assert room.words("slot.mafia") in room.answer("Medium", 2, n)


@pytest.mark.parametrize("secrets", EVERY_OUTPUT)
def test_an_heir_outside_the_mafia_hears_of_it_before_the_mafia_is_called(secrets):
    room = Night("extended", "boss advocate maniac citizen citizen citizen citizen", secrets, options=["reveal=none"])
    room.answer("Mafia", 0)
    room.answer("Maniac", 1)
    room.quiet_day().heard()
    if secrets == "cards":
        room.until("You may have become the Boss").enter(2)
        assert (
            room.words("slot.answer", count=2, text=room.words("slot.promoted")) in room.until("Mafia, wake up").heard()
        )
    else:
        told = room.until("news").told()
        assert room.words("secret.new-role", role="the Boss") in told
        assert room.words("night.wake-with", text="the Mafia") in told


def test_with_cards_a_block_is_not_told_and_spends_nothing_and_only_the_sheriff_picks_a_number():
    room = Night("seduction", SEDUCTION, "cards")
    room.answer("Prostitute", 7)
    room.answer("Vigilante", 11)
    said = Said(effect.message for effect in room.until_day().effects(Say)).keys
    assert not room.world.dead and "vigilante" not in room.world.memory(Aims).past
    assert [key for key in said if key.startswith("night.number")] == ["night.number-3"]
    assert said.count("night.explain-slot") == 1 and "slot.blocked" not in said


def test_with_cards_a_timed_turn_asks_for_the_number_afterwards_and_a_stray_entry_is_not_taken_for_it():
    room = second_night("cards")
    assert room.stage.prompt.fixed
    room.enter(1).enter(2).until("secret number").enter(3).heard()
    assert answer_at(room.until_day().heard(), 3) == room.words("slot.mafia")
    assert room.live.tonight("detective", "number").value == 3


def test_with_cards_the_mafia_is_reminded_who_succeeds_the_boss():
    room = Night("extended", "boss mafioso maniac citizen citizen citizen citizen", "cards")
    room.answer("Mafia", 0)
    room.answer("Maniac", 1)
    assert "night.explain-heir" not in room.told_of()
    assert room.quiet_day().told_of().has("night.explain-heir", other="the Mafioso")


@pytest.mark.parametrize("secrets", PRIVATE)
def test_a_judas_who_keys_one_for_yes_is_put_right_in_private(secrets):
    room = Night("seduction", SEDUCTION, secrets).woken("Judas")
    assert room.told_of().has("night.explain-defect", text="the Mafia")
    assert room.words("night.own-seat") in room.key("1\n").told()
    assert not room.heard()


def test_with_cards_a_lone_judas_may_key_one_for_yes_and_two_decide_alone():
    room = Night("seduction", SEDUCTION, "cards")
    room.answer("Judas", 1)
    assert room.world.roles[3] == "mafia"
    room = Night("seduction", "mafia judas judas townsperson townsperson townsperson townsperson", "cards")
    room.woken("Judas").enter(0).enter(3).woken("Mafia")
    assert [room.world.roles[seat] for seat in (2, 3)] == ["judas", "mafia"]


def second_night(secrets):
    room = Night("classic", "mafia detective doctor townsperson townsperson townsperson", secrets)
    room.answer("Mafia", 6)
    room.answer("Detective", 0, with_number(room))
    room.answer("Doctor", 0)
    room.quiet_day().answer("Mafia", 0)
    return room.woken("Detective")


@crossed(secrets=EVERY_OUTPUT, keys=["*", "/", "-", "\n\n", "99\n", "6\n", "2\n\n", "1\b", "zz\n", "1\n\n2\n*/"])
def test_no_key_changes_what_the_table_hears_of_a_timed_turn(secrets, keys):
    quiet, keyed = second_night(secrets), second_night(secrets)
    keyed.wait(1).press(keys)
    heard = [
        [(at, words[:3] if words.startswith("If ") else words) for at, words in room.until_day().transcript]
        for room in (quiet, keyed)
    ]
    assert heard[0] == heard[1]
    assert not any(getattr(effect, "entry", "") for at, effect in keyed.log if getattr(effect, "night", False))


@pytest.mark.parametrize("secrets", EVERY_OUTPUT)
def test_the_menu_waits_for_the_end_of_a_timed_turn(secrets):
    room = second_night(secrets)
    room.heard()
    said = room.press("+").until("Menu").heard()
    assert said.index("Detective, go to sleep") < said.index("Menu") and not room.private
    assert "my role" not in said, "naming a seat would give away who is awake"


@pytest.mark.parametrize("secrets", PRIVATE)
def test_a_detective_checks_one_player_a_night_however_many_are_keyed(secrets):
    room = second_night(secrets)
    assert room.words("secret.finding-mafia", name="Ann") in room.enter(1).told()
    told = room.enter(4).told()
    assert room.words("secret.finding-mafia", name="Ann") in told and room.words("slot.innocent") not in told


def test_a_choice_that_lacks_only_its_second_enter_stands():
    room = second_night("screen").key("1\n")
    room.until_day()
    assert room.mind(2).results() == ["Night 2: Ann is Mafia."]


def test_with_cards_a_dead_seat_is_a_pass_and_the_number_is_not_taken_for_the_choice():
    room = second_night("cards")
    assert room.answer("Detective", 6, 1) == room.words("slot.no-answer")


@pytest.mark.parametrize("secrets", EVERY_OUTPUT)
def test_a_turn_that_the_table_can_tell_is_held_waits_for_its_answer_and_ends_with_it(secrets):
    room = Night("seduction", "mafia sheriff doctor townsperson townsperson townsperson", secrets)
    room.answer("Mafia", 6)
    room.quiet_day().woken("Sheriff").heard()
    said = room.wait(600).told_of()
    assert said.has("night.waiting", call="Sheriff") and "night.sleep" not in said
    assert room.words("slot.mafia") in room.answer("Sheriff", 1, with_number(room))
    began = room.woken("Doctor").enter(0).clock.now
    assert room.transcript[-1] == (round(began, 2), room.words("night.sleep", call="Doctor"))


def test_a_timed_turn_is_explained_once_and_warns_before_it_ends():
    room = second_night("screen")
    began = room.clock.now
    said = room.until_day().told_of()
    assert said.has("night.explain-timed", text="12 seconds")
    assert (said.keys.count("night.explain-timed"), said.keys.count("night.nearly-over")) == (1, 2)
    warned, ended = (
        next(at for at, words in room.transcript if at > began and text in words) for text in ("Last", "sleep")
    )
    assert 2.5 < ended - warned < 4 and ended - began > 9


def test_a_leaver_does_not_end_the_night_or_cost_the_open_turn_its_choice():
    room = Night("classic", "mafia detective doctor townsperson townsperson townsperson townsperson")
    room.woken("Mafia").key("+", "8\n", "2\n", "\n")
    room.answer("Mafia", 4)
    assert room.woken("Doctor").told_of().has("night.wake", call="Detective")
    assert room.until_day().world.dead == (2, 4)


def test_a_turn_whose_earphone_is_lost_gets_its_notice_and_its_time_again():
    room = Night("campus", "mafioso mafioso gun-owner townsperson townsperson townsperson", "earphone")
    room.answer("Mafia", 0)
    room.answer("Gun Owner", 0)
    room.quiet_day().answer("Mafia", 3)
    room.woken("Gun Owner").wait(1).whispered()
    assert room.words("secret.visitors") in room.unplug_and_replug().settle().wait(1).whispered()
    assert room.enter(1).until_day().world.dead[-1] == 3 and len(room.world.dead) == 2
