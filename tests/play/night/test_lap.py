"""A night by lap: the same entries for every seat, team choices combined, and results by slot."""

import re

import pytest

from narrator.game.roles.ability import Aims
from narrator.language import english
from narrator.ports.effects import Cue
from tests.support.nights import NOT_BLOCKED, Night, answer_at

PRIVATE = ["screen", "earphone"]
EVERY_OUTPUT = [*PRIVATE, "cards"]
CLASSIC = "mafia mafia mafia detective doctor townsperson townsperson townsperson"
SEDUCTION = "mafia silencer judas prostitute sheriff doctor vigilante townsperson townsperson townsperson townsperson"
EXTENDED = "boss mafioso mafioso thief sheriff maniac citizen citizen citizen citizen citizen"


def lap_of(script, roles, secrets, **more):
    return Night(script, roles, secrets, "lap", **more)


@pytest.mark.parametrize("secrets", EVERY_OUTPUT)
@pytest.mark.parametrize(
    ("script", "roles", "choices", "dead"),
    [
        ("classic", CLASSIC, {1: 6, 2: 7, 3: 7}, (7,)),
        ("classic", CLASSIC, {1: 6, 2: 7, 3: 8}, ()),
        ("classic", CLASSIC, {1: 6, 2: 6, 3: 6, 5: 6, 7: 8, 8: 7}, ()),
        ("seduction", SEDUCTION, {1: 8, 2: 8}, (8,)),
        ("seduction", SEDUCTION, {1: 8, 2: 9}, ()),
        ("seduction", SEDUCTION, {1: 8, 2: 8, 3: 1}, (8,)),
        ("extended", EXTENDED, {1: 7, 2: 8, 3: 8}, (7,)),
        ("extended", EXTENDED, {1: 7, 2: 8, 3: 8, 4: 1}, (8,)),
    ],
    ids=["majority", "tie", "suspects", "unanimous", "split", "a new Judas has no say", "boss", "boss blocked"],
)
@pytest.mark.slow
def test_a_team_s_choices_combine_by_the_script_s_rule(script, roles, choices, dead, secrets):
    room = lap_of(script, roles, secrets)
    room.lap(choices)
    assert room.world.dead == dead


@pytest.mark.parametrize("secrets", EVERY_OUTPUT)
@pytest.mark.parametrize(
    ("blocked", "results"),
    [
        (8, ["free", "mafia", "free"]),
        (1, ["blocked", "mafia", "free"]),
        (2, ["both", "mafia", "free"]),
        (5, ["free", "no-answer", "free"]),
        (7, ["free", "mafia", "blocked"]),
    ],
)
@pytest.mark.slow
def test_each_holder_finds_their_result_at_their_own_number(blocked, results, secrets):
    room = lap_of("seduction", SEDUCTION, secrets, lots=blocked)
    told = room.lap({1: 9, 2: (9, 6), 4: blocked, 5: 1, 7: 10}, number=3)
    for (call, seat), result in zip((("Mafia", 2), ("Sheriff", 5), ("Vigilante", 7)), results, strict=True):
        if secrets == "cards" and call != "Sheriff":
            assert not any(words.startswith(f"{call}. ") for _, words in room.transcript), "a block is never told"
        else:
            answer = NOT_BLOCKED if result == "free" else room.words(f"slot.{result}", call="a Silencer")
            assert room.result(call, told[seat], 3) == answer
    assert (6 in room.world.night.silenced) == (blocked != 2)
    assert ("vigilante" in room.world.memory(Aims).past) == (blocked != 7), "a blocked Vigilante keeps the shot"


@pytest.mark.parametrize("secrets", PRIVATE)
def test_a_lone_silencer_s_number_serves_one_reading(secrets):
    room = lap_of("seduction", "silencer prostitute townsperson townsperson townsperson townsperson", secrets)
    told = room.lap({1: (3, 4), 2: 1})
    assert room.result("Mafia", told[1]) == room.words("slot.both", call="a Silencer")
    assert sum(" if your secret number was " in words for _, words in room.transcript) == 1


@pytest.mark.parametrize("secrets", PRIVATE)
def test_two_silencers_have_a_reading_and_a_number_of_their_own(secrets):
    room = lap_of("seduction", "silencer silencer prostitute townsperson townsperson townsperson townsperson", secrets)
    told = room.lap({1: (4, 5), 2: (4, 5), 3: 1})
    assert room.result("Mafia", told[2]) == room.words("slot.blocked")
    assert room.result("Silencer", told[2][told[2].lower().rfind("secret number") :]) == room.words("slot.partly")
    assert list(room.world.night.silenced) == [5]


@pytest.mark.parametrize("secrets", PRIVATE)
def test_a_member_hears_the_picks_so_far_and_nobody_else_does(secrets):
    told = lap_of("extended", EXTENDED, secrets).lap({1: 7, 2: 8, 3: 8})
    assert "Gus" in told[2] and "Gus" in told[3]
    assert not any("Gus" in told[seat] for seat in (4, 5, 6, 8))


@pytest.mark.parametrize("secrets", PRIVATE)
def test_a_judas_and_the_mafia_learn_of_each_other_on_the_next_lap(secrets):
    room = lap_of("seduction", SEDUCTION, secrets)
    room.lap({3: 1})
    told = room.quiet_day().lap({1: 8, 2: 8, 3: 8})
    assert "Ann and Bob" in told[3] and "Cy" in told[1] and "Cy" in told[2]
    assert room.world.dead == (8,)


@pytest.mark.parametrize(("keyed", "role"), [(1, "mafia"), (3, "mafia"), (0, "judas"), (5, "judas")])
def test_with_cards_a_judas_is_told_his_keys_and_a_suspect_is_no_yes(keyed, role):
    room = lap_of("seduction", SEDUCTION, "cards")
    room.lap({3: keyed})
    assert room.told_of().has("lap.explain-cards-role", call="Judas", text=room.words("ask.defect-lap"))
    assert room.world.roles[3] == role


@pytest.mark.parametrize("secrets", EVERY_OUTPUT)
def test_the_gun_owner_answers_for_whoever_may_come(secrets):
    room = lap_of("campus", "gun-owner mafioso mafioso pimp townsperson townsperson", secrets)
    told = room.lap({1: 1, 4: 1})
    assert room.words("ask.ambush-lap") in (room.heard() if secrets == "cards" else told[1])
    assert room.world.dead == (4,)


@pytest.mark.parametrize("secrets", EVERY_OUTPUT)
def test_an_heir_is_told_and_kills_that_night(secrets):
    room = lap_of("extended", "boss advocate maniac citizen citizen citizen citizen", secrets)
    room.lap({3: 1})
    told = room.quiet_day().lap({2: 4}, number=2)
    assert (
        room.result("Advocate", "", 2) == "promoted"
        if secrets == "cards"
        else room.words("secret.new-role", role="the Boss") in told[2]
    )
    assert room.world.dead == (1, 4)


@pytest.mark.parametrize("secrets", PRIVATE)
def test_the_surviving_idiot_is_told(secrets):
    room = lap_of("campus", "mafioso village-idiot village-idiot townsperson townsperson townsperson", secrets)
    room.lap({1: 2})
    assert room.words("secret.new-role", role="a Townsperson") in room.quiet_day().lap()[3]


@pytest.mark.parametrize("secrets", EVERY_OUTPUT)
def test_a_taken_card_is_told_in_private_and_played_that_night(secrets):
    room = lap_of("seduction", "mafia grave-robber sheriff townsperson townsperson townsperson", secrets)
    room.lap({1: 3})
    room.until("claim").key("2\n", "\n")
    if secrets != "cards":
        assert "Sheriff" in room.take(2).told()
    assert "Sheriff" not in room.heard().split("Does anyone claim")[1]
    told = room.quiet_day().lap({2: 1})[2]
    assert (
        room.result("Sheriff", told) == "Mafia"
        if secrets == "cards"
        else room.words("secret.finding-mafia", name="Ann") in told
    )


@pytest.mark.parametrize(("joins", "answer"), [(1, "yes"), (0, "no")])
def test_a_judas_s_playing_card_comes_with_a_slot(joins, answer):
    room = lap_of("seduction", "mafia grave-robber judas townsperson townsperson townsperson townsperson", "cards")
    room.lap({1: 3, 3: joins})
    room.until("claim").key("2\n", "\n").until("key 1 or 2").heard()
    assert answer_at(room.key("2\n").heard().partition("Had Cy joined the Mafia?")[2], 2) == answer


@pytest.mark.parametrize("secrets", EVERY_OUTPUT)
def test_the_first_seat_rotates_and_every_living_seat_is_passed_the_pad_once(secrets):
    room = lap_of("classic", CLASSIC, secrets)
    assert list(room.lap({1: 6, 2: 6})) == [1, 2, 3, 4, 5, 6, 7, 8]
    room.quiet_day()
    assert list(room.lap()) == [2, 3, 4, 5, 7, 8, 1]
    cues = [cue.name for cue in room.effects(Cue)]
    assert cues[len(cues) - cues[::-1].index("night") :].count("pass") == 7


@pytest.mark.parametrize("secrets", EVERY_OUTPUT)
def test_a_seat_has_a_least_time_and_no_most(secrets):
    room = lap_of("original", "mafia villager villager villager villager", secrets).take(1)
    assert room.wait(3600).stage.prompt.seat == 1
    room.enter(2).take(2)
    began = room.clock.now
    room.press("0\n" + "\n" * (secrets != "cards")).wait(1)
    assert room.stage.prompt is None and room.take(3).clock.now >= began + 2


def test_with_cards_every_entry_of_a_first_lap_says_what_to_do_and_asking_again_explains_more():
    room = lap_of("seduction", SEDUCTION, "cards").take(1)
    assert room.told_of().keys[-1] == "lap.player"
    once, twice = room.key("/").told_of(), room.key("/").told_of()
    assert "lap.player-why" in once and "night.example" in twice and "night.example" not in once
    assert room.enter(8).settle().told_of().keys == ["lap.second-number"]
    assert room.key("/").told_of().has("lap.explain-cards-own-number", text="the Sheriff")
    assert room.enter(8).settle().stage.prompt.seat == 2


def test_with_cards_a_secret_number_may_be_a_dead_player_s_seat_and_one_that_is_too_high_spoils_nothing():
    room = lap_of("seduction", SEDUCTION, "cards")
    room.lap({1: 3, 2: 3, 5: 1}, number=9)
    room.quiet_day().lap({5: 1}, number=3)
    assert room.world.dead == (3,) and room.result("Sheriff", "", 3) == room.words("slot.mafia")


def test_with_cards_a_saved_lap_that_was_begun_with_a_third_entry_ends_with_it():
    room = lap_of("seduction", SEDUCTION, "cards").take(1).enter(8).settle()
    room.live.tonight("lap of", 11, "short cuts").keep(None)
    room = room.resumed(1).take(1)
    assert room.enter(8).settle().stage.prompt.purpose == "number"
    room.lap({5: (1, 3)}, number=2)
    assert room.result("Sheriff", "", 2) == room.words("slot.mafia")


@pytest.mark.parametrize("secrets", PRIVATE)
def test_an_entry_for_show_says_so_in_private(secrets):
    told = lap_of("classic", CLASSIC, secrets).lap({6: 2})
    assert [seat for seat in told if "for show" in told[seat]] == [6, 7, 8]


@pytest.mark.parametrize("secrets", EVERY_OUTPUT)
def test_an_idle_keypad_gets_a_nudge_that_is_the_same_for_every_role(secrets):
    nudges = set()
    for first in ("detective", "townsperson"):
        room = lap_of("classic", f"{first} mafia doctor townsperson townsperson", secrets).take(1)
        room.heard()
        nudges.add(room.wait(30).heard())
    (nudge,) = nudges
    assert nudge.startswith("Ann, key") and "Enter" in nudge


@pytest.mark.parametrize("secrets", PRIVATE)
def test_a_lone_investigator_whom_nobody_can_block_is_told_on_the_spot(secrets):
    room = lap_of("classic", CLASSIC, secrets)
    told = room.lap({4: 2})
    assert room.words("secret.finding-mafia", name="Bob") in told.pop(4) and all(
        room.words("lap.noted") in text for text in told.values()
    )
    assert "secret number" not in room.heard()
    assert room.mind(4).results() == ["Night 1: Bob is Mafia."]


@pytest.mark.parametrize("secrets", PRIVATE)
def test_a_result_given_on_the_spot_stands_when_the_lap_starts_again(secrets):
    room = lap_of("classic", "detective mafia townsperson townsperson townsperson townsperson", secrets)
    room.take(1).enter(2)
    if secrets == "screen":
        room.key("\n")
    told = room.take(2).key("+", "8\n", "6\n", "\n").lap({1: 3})
    assert room.words("secret.finding-mafia", name="Bob") in told[1] and room.words("slot.innocent") not in told[1]
    assert room.mind(1).results() == ["Night 1: Bob is Mafia."]


def test_a_result_that_a_crash_cut_off_is_given_to_its_seat_on_resuming():
    room = lap_of("classic", "detective mafia townsperson townsperson townsperson", "screen").take(1).enter(2)
    assert room.words("secret.finding-mafia", name="Bob") in room.resumed(1).take(1).told()


@pytest.mark.parametrize("secrets", PRIVATE)
def test_a_choice_is_read_back_with_what_it_does(secrets):
    room = lap_of("classic", CLASSIC, secrets)
    assert room.words("entry.confirm", text=room.words("chosen.kill", name="Flo")) in room.take(1).key("6\n").told()


@pytest.mark.parametrize("secrets", EVERY_OUTPUT)
def test_a_leaver_starts_the_lap_again_so_that_nobody_s_choice_is_wasted(secrets):
    room = lap_of("classic", "mafia townsperson townsperson townsperson townsperson townsperson", secrets)
    room.take(1).enter(5).take(2).key("+", "8\n", "5\n", "\n")
    assert list(room.lap({1: 4})) == [1, 2, 3, 4, 6]
    assert "lap.again" in room.told_of() and room.world.dead == (4, 5)


@pytest.mark.parametrize("secrets", PRIVATE)
def test_a_choice_that_is_wrong_for_a_secret_reason_is_refused_in_private(secrets):
    room = lap_of("classic", "detective mafia townsperson townsperson townsperson", secrets).take(1)
    room.heard()
    assert room.words("refused.self") in room.key("1\n").told()
    assert not room.heard() and not room.view.entry


def test_with_cards_such_a_choice_is_a_silent_pass():
    wrong, right = (lap_of("classic", "detective mafia townsperson townsperson townsperson", "cards") for _ in "ab")
    wrong.lap({1: 1})
    right.lap({1: 2})
    assert wrong.result("Detective", "") == wrong.words("slot.no-answer")
    assert [at for at, _ in wrong.transcript] == [at for at, _ in right.transcript]


def spoken_numbers(room, seat):
    room.take(seat)
    listed = (room.press("*") if room.secrets == "earphone" else room).told().partition("Or say:")[2]
    return {label: int(number) for label, number in re.findall(r"(\w+) (\d+)", listed)}


@pytest.mark.parametrize("secrets", PRIVATE)
def test_a_number_said_aloud_chooses_its_player_and_no_name_is_listened_for(secrets):
    room = lap_of("classic", "mafia townsperson townsperson townsperson townsperson", secrets, listening=True)
    numbers = spoken_numbers(room, 1)
    listened_for = {phrase for choice in room.settle().stage.listen().choices for phrase in choice.phrases}
    assert "Di" not in listened_for
    room.heard()
    room.say(english().number(numbers["Di"])).say("yes")
    assert "Di" not in room.heard()
    room.lap()
    assert room.world.dead == (4,)


@pytest.mark.slow
def test_any_number_may_be_heard_from_any_role_for_any_choice():
    """Even a yes-or-no is answered from the whole range."""
    yes, target = set(), set()
    for lots in range(30):
        room = lap_of("campus", "gun-owner mafioso townsperson", "screen", listening=True, lots=lots)
        yes.add(spoken_numbers(room, 1)["Yes"])
        target.add(spoken_numbers(room.enter(0), 2)["Cy"])
    assert yes == target == {1, 2, 3, 4}


@pytest.mark.parametrize("secrets", PRIVATE)
def test_enter_alone_gets_a_private_hint_but_never_in_place_of_a_refusal(secrets):
    room = lap_of("classic", "detective mafia townsperson townsperson townsperson", secrets).take(1)
    room.heard()
    assert room.words("entry.empty") in room.key("\n").told()
    told = room.key("1\n", "\n").told()
    assert room.words("refused.self") in told and room.words("entry.empty") not in told
    assert not room.heard()


@pytest.mark.parametrize("secrets", PRIVATE)
def test_star_lists_the_seats_in_private_during_a_private_turn(secrets):
    room = lap_of("classic", CLASSIC, secrets).take(1)
    room.heard()
    assert "Still in: 1, Ann" in room.key("*").told()
    assert not room.heard()


@pytest.mark.parametrize(("secrets", "hint"), [("screen", "lap.to-agree"), ("earphone", "lap.so-far")])
def test_a_team_is_told_that_it_must_agree_and_how(secrets, hint):
    room = lap_of("classic", CLASSIC, secrets)
    assert "lap.explain-team" in room.told_of()
    room.take(1).enter(6)
    if secrets == "screen":
        room.key("\n")  # hides the answer
    assert room.words(hint, count=6, name="Flo") in room.take(2).told()


def test_a_lap_s_morning_wakes_nobody():
    room = lap_of("classic", CLASSIC, "screen")
    room.lap({})
    assert "event.dawn-awake" in (said := room.settle().told_of())
    assert "event.dawn" not in said and "night.wake" not in said
