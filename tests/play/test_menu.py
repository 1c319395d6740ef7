"""People come and go, and the host's phone gives orders."""

import pytest

from narrator.ports.inputs import Chosen, Command
from tests.support.days import classic, dead, seduction, with_lulls
from tests.support.tables import GameRoom, make_plan


def order(room, *command):
    room.clock.send(Chosen(Command(*command), room.stage.stamp))
    return room.settle()


def test_latecomers_are_noted_by_name_or_by_pad_and_outlive_a_restart():
    room = classic().key("+16\n", "Priya\n", "2\n", "+16\n", "\n", "\n", "+16\n", "0\n")
    assert room.told_of().has("latecomer.noted", name="Priya")
    assert GameRoom(room.live.journal, resumed=True).live.latecomers == [("Priya", 2), ("", 0)]
    assert "day.accuse" in room.asked


def test_a_latecomers_name_that_is_taken_stays_to_be_edited():
    room = classic().key("+16\n", "bob\n")
    assert room.told_of().has("latecomer.taken", name="bob")
    assert room.key(" K\n", "\n").live.latecomers == [("bob K", 0)]


def test_keys_typed_after_plus_during_a_line_reach_the_menu_but_confirm_nothing():
    room = classic().wait(1).press("2\n").wait(1.5)
    assert room.stage.prompt is None
    assert room.press("+8\n4\n\n\n").settle().asked.has("menu.confirm-leave", name="Di")
    assert dead(room) == ()


def test_the_hosts_orders_wait_for_the_narrator_and_work_during_a_pause():
    room = seduction().wait(1).press("2\n")
    assert order(room, "pause").stage.prompt.purpose == "pause"
    assert Command("resume") in room.stage.menu.host_commands()
    assert order(order(room, "undo"), "leave", 4).wait(900).stage.prompt.purpose == "pause"
    assert "day.pre" in order(room, "resume").asked
    assert dead(room) == (4,)
    assert order(room, "stop").live.journal.ending == "set aside"


def test_a_silenced_seat_is_offered_no_post():
    room = GameRoom(make_plan("seduction", "mafia silencer" + " townsperson" * 5)).deal()
    menu = room.key("0\n\n", "5\n\n", "1\n", "6\n\n").stage.menu
    assert [len(menu.buttons(seat)) for seat in (4, 5)] == [1, 0]


@pytest.mark.parametrize("name", ["Pass", "nobody", "Yes"])
def test_a_player_named_like_an_answer_is_read_back_with_their_seat(name):
    room = GameRoom(make_plan("classic", "mafia" + " townsperson" * 4, names=["Ann", name, "Cy", "Di", "Ed"])).deal()
    assert room.key("2\n").private.endswith(f"{name} in seat 2. Enter to confirm, or key another number.")
    assert "seat 2" not in room.key("0\n").private


def test_a_dying_choice_warns_before_it_lapses_and_then_says_so():
    room = with_lulls(seduction_with("postal-worker")).wait(100)
    said = room.told_of().keys
    assert said.index("day.left") < said.index("day.time-up") < said.index("event.by-lot")


def seduction_with(role):
    return GameRoom(make_plan("seduction", f"mafia {role}" + " townsperson" * 5)).deal().key("2\n\n")
