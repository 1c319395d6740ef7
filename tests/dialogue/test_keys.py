"""The key grammar, at a real table."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.ports.effects import Ambience, Cue, Hush, Say, Whisper
from narrator.ports.inputs import ENTER, Key
from tests.support.tables import SCRIPTS, GameRoom, make_plan

CAST = "mafia detective doctor townsperson townsperson townsperson"


def first_day(**plan):
    """Flo, in seat 6, has died in the night."""
    room = GameRoom(make_plan("classic", CAST, **plan)).deal().key("6\n\n", "1\n\n", "3\n\n")
    room.heard()
    return room


def test_a_call_has_one_form_and_ambience_lasts_the_night():
    room = GameRoom(make_plan("classic", CAST)).deal().key("6\n\n", "1\n\n", "3\n\n")
    order = [getattr(effect, "caption", effect) for effect in room.effects(Say | Ambience)]
    calls = [f"{role}, {verb}." for role in ("Mafia", "Detective", "Doctor") for verb in ("wake up", "go to sleep")]
    night = order[order.index(Ambience(True)) : order.index(Ambience(False))]
    assert [line for line in night if line in calls] == calls


@pytest.mark.parametrize("typed", ["2", "02", "Bob", "bob", " BOB ", "bo", "seat two", "I accuse Bob"])
def test_a_player_is_chosen_by_seat_or_typed_name(typed):
    assert first_day().key(f"{typed}\n").live.game.world.today.accused == (2,)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("6", "Flo is dead"),
        ("flo", "Flo is dead"),
        ("42", "no seat 42"),
        ("zebra", "not one of"),
        ("9" * 99, "not one"),
    ],
)
def test_a_wrong_entry_gets_its_reason_and_another_try(typed, message):
    room = first_day().key(f"{typed}\n")
    assert message in room.heard()
    assert room.key("2\n").live.game.world.today.accused == (2,)


def test_an_ambiguous_name_is_reported_and_never_guessed():
    room = first_day(names=["Ann", "Anna", "Anton", "Di", "Ed", "Flo"]).key("an\n")
    assert room.told_of().has("entry.ambiguous", names="Ann, Anna and Anton")
    assert room.key("ann\n").live.game.world.today.accused == (1,)


def test_backspace_clears():
    assert first_day().key("45\b2\n").live.game.world.today.accused == (2,)


def test_what_cannot_be_taken_back_needs_a_second_enter():
    room = first_day().key("1\n", "4\n")
    assert room.heard().endswith("4 hands is enough: Ann is executed. Enter to confirm, or key another number.")
    assert 1 in room.live.game.world.living
    assert room.key("\n").live.game.world.result == "town"


def test_a_read_back_can_be_replaced():
    room = first_day().key("1\n", "4\n", "1\n", "\n")
    assert 1 in room.live.game.world.living


def test_more_hands_than_voters_is_refused():
    assert first_day().key("1\n", "6\n").told_of().has("vote.too-many", count=5)


def test_star_reads_the_living_and_slash_repeats():
    room = first_day()
    assert room.key("*").heard() == "Still in: 1, Ann. 2, Bob. 3, Cy. 4, Di. 5, Ed."
    question = "Who do you accuse? Key their seat, or zero for nobody, then Enter."
    assert room.key("/").heard().startswith(f"{question} Agree on one")


def test_a_key_meant_for_one_prompt_does_not_answer_the_next():
    room = first_day()
    stale = room.stage.stamp
    room.key("1\n")
    for key in ("4", ENTER, ENTER):
        room.clock.send(Key(key, stale))
    assert room.settle().stage.prompt.purpose == "hands"
    assert not room.view.entry


def test_keys_pressed_during_a_story_answer_nothing():
    room = GameRoom(make_plan("classic", CAST)).deal().key("6\n\n", "1\n\n").wait(1).press("3\n\n").wait(8)
    assert room.stage.prompt is None
    assert room.press("2\n").settle().live.game.world.today.accused == ()


def test_a_held_enter_shows_nobody_the_next_card():
    room = GameRoom(make_plan("classic", CAST)).settle().wait(1)
    for _ in range(300):
        room.press("\n").wait(0.03)
    assert "Mafia" in room.private


def test_minus_skips_a_story_but_not_its_fact():
    room = GameRoom(make_plan("classic", CAST)).deal().key("6\n\n", "1\n\n").wait(1).press("3\n\n")
    while "Flo" not in getattr(room.stage._speaking, "caption", ""):
        room.clock.step()
    story = room.stage._speaking.caption
    fact = room.press("-").stage._speaking.caption
    assert "Flo" in fact
    assert story.endswith(fact)
    assert len(fact) < len(story) / 2


def test_a_turn_that_someone_holds_is_nudged_and_never_given_up():
    room = GameRoom(make_plan("classic", CAST)).deal().wait(3000)
    assert "entry.nudge" in room.told_of()
    assert room.asked.has("night.wake", call="Mafia")


@pytest.mark.slow
@settings(max_examples=25)
@given(
    st.sampled_from(SCRIPTS),
    st.sampled_from(["called", "lap"]),
    st.sampled_from(["screen", "earphone"]),
    st.integers(0, 999),
)
def test_no_keys_crash_the_table_or_overlap_two_lines(script, night, secrets, seed):
    chance = Random(seed)
    room = GameRoom(make_plan(script, 9, night=night, secrets=secrets, seed=chance.randrange(99)))
    room.deal()
    for _ in range(400):
        entry = chance.choice([f"{chance.randrange(15)}\n", f"{chance.randrange(10)}\n\n", "\n", "\n", *"*/+-\bx"])
        room.press(entry).wait(chance.choice([0, 0.7, 3, 10]))
    busy_until = 0
    for at, effect in room.log:
        if isinstance(effect, Hush):
            busy_until = at
        elif isinstance(effect, Say | Cue):
            assert at >= busy_until - 1e-6
            busy_until = at + room._estimate(effect) * 0.3  # the speed may have been changed from the menu


def test_an_earphone_echoes_each_key_by_day_too():
    room = first_day(secrets="earphone").key("12")
    assert [whisper.speech for whisper in room.effects(Whisper)[-2:]] == ["1", "2"]
