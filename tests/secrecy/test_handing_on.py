"""A key counts for a seat only once that seat has been called, and an open vote only once it is confirmed."""

from dataclasses import replace

import pytest

from tests.support.nights import Night
from tests.support.tables import GameRoom, make_plan

CLASSIC = "mafia detective doctor townsperson townsperson townsperson"


def called(room, seat):
    """The moment at which the call begins."""
    while not (room.stage.prompt and room.stage.prompt.seat == seat):
        assert room.clock.step()
    return room


def at_a_vote(secrets="earphone", **settings):
    room = Night("classic", CLASSIC, secrets, "lap", **settings)
    room.lap()
    room.key("2\n")
    while room.stage.prompt.purpose != "vote":
        room.key("\n")
    return room


@pytest.mark.parametrize("familiarity", ["new", "rematch"])
@pytest.mark.parametrize("gap", [0.1, 0.6, 1.2, 1.9])
def test_more_enters_do_not_show_the_next_card(familiarity, gap):
    room = GameRoom(replace(make_plan("classic", CLASSIC), familiarity=familiarity)).key("\n").wait(1).press("\n")
    for _ in range(2):
        assert not room.wait(gap).press("\n").private
    assert "Detective" in room.key("\n").private


def test_an_enter_that_came_too_soon_is_answered():
    room = GameRoom(make_plan("classic", CLASSIC)).key("\n").wait(1).press("\n").wait(1.2).press("\n")
    assert room.settle().told_of().ends_with("lap.take", name="Bob")


@pytest.mark.parametrize("secrets", ["screen", "earphone"])
def test_nor_the_next_turn_of_a_lap_nor_the_role_that_the_menu_is_asked_for(secrets):
    room = Night("classic", CLASSIC, secrets, "lap").take(1).enter(0)
    if secrets == "screen":
        room.wait(1).press("\n")  # hides what Ann was told
    called(room, 2).whispered()
    assert not room.wait(1.5).press("\n").told()
    room.key("+", "3\n").wait(1).press("1\n").whispered()
    assert not room.wait(1.5).press("\n").told()
    assert "Mafia" in room.key("\n").told()


def test_a_choice_that_was_not_confirmed_gives_no_finding_when_the_earphone_comes_back():
    room = Night("classic", CLASSIC, "earphone", "lap").take(1).enter(0).take(2).key("1\n")
    room.whispered()
    assert not room.unplug_and_replug().settle().whispered()
    assert (room.stage.prompt.purpose, room.stage.prompt.seat) == ("take", 2)


def test_an_entry_keyed_twice_with_cards_is_not_the_next_seat_s():
    room = Night("classic", CLASSIC, "cards", "lap").take(1).enter(4)
    while room.settle().stage.prompt.purpose == "number":
        room.enter(1)
        called(room, 2).wait(0.5).press("1\n")
    assert (room.stage.prompt.purpose, room.stage.prompt.seat) == ("lap", 2)


@pytest.mark.parametrize("options", [(), ("secret_ballot",)])
def test_a_vote_keyed_twice_is_not_the_next_seat_s(options):
    room = at_a_vote(eyes_free=True, options=options)
    called(room.enter(1), 2).wait(1.2).press("1\n\n")
    assert room.settle().stage.prompt.seat == 2 and not room.stage.confirming


def test_a_number_that_was_begun_too_soon_is_dropped_whole_and_asked_for_again():
    room = called(at_a_vote(eyes_free=True).enter(1), 2).press("1").settle()
    room.heard()
    said = room.press("0\n").settle().told_of()
    assert said.keys[0] == "lap.vote" and said.has("lap.vote", name="Bob") and not room.stage.confirming


def test_an_open_vote_is_read_back_and_can_be_changed():
    room = at_a_vote(eyes_free=True)
    room.heard()
    said = room.key("1\n").told_of()
    assert said.keys == ["entry.confirm", "read-back.vote-on", "yes"] and said.has("read-back.vote-on", name="Bob")
    assert room.key("0\n", "\n").stage.prompt.seat == 2
    assert room.live.this_step("vote", 2, 1).value == 0
