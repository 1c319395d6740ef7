"""A Pi that is up before its Wi-Fi."""

from tests.support.evenings import FRIENDS, EveningRoom, pi
from tests.support.phones import PhoneEvening, WithPhones

FIVE = ["Ann", "Bob", "Cy", "Di", "Ed"]


class EarlyPi(WithPhones, EveningRoom):
    def __init__(self, *flags):
        super().__init__(pi(on_a_network=False), *flags, phones=True, introduced=True)
        self.settle()

    def wifi_comes_up(self):
        self.machine.on_a_network = True
        return self.wait(3).settle()


def test_it_says_so_once_and_invites_the_phones_when_it_can():
    room = EarlyPi().wait(300)
    assert room.told_of().keys.count("phone.awaited") == 1
    assert "phone.invite" in room.wifi_comes_up().told_of()
    assert not room.join("Ann")


def test_the_pad_plays_meanwhile_and_the_phones_come_in_for_the_next_game():
    room = EarlyPi("classic", FRIENDS)
    assert room.live is None
    assert not room.key("\n").wifi_comes_up().live.plan.phones
    assert not room.machine.serving
    assert {"phone.can-join", "phone.invite"} <= set(room.stop_game().told_of().keys)
    assert not room.join("Cy")
    assert room.phone("Cy").seat == 3


def test_an_entry_or_a_menu_is_not_cut_short():
    room = EarlyPi().wait(1).press("7")
    assert not room.wifi_comes_up().machine.serving
    assert not room.press("\b+").wait(300).machine.serving
    assert room.key("0\n").wait(3).machine.serving


def cut_off_game():
    room = PhoneEvening(None, "classic").settle()
    for name in FIVE:
        room.join(name)
    room.order("Ann", "start")
    room.everyone("Ready").live.journal.close()


def test_a_game_by_phone_waits_for_the_network_after_a_power_cut():
    cut_off_game()
    room = EarlyPi().key("\n")
    assert "phone.awaited-to-resume" in room.told_of()
    assert room.wifi_comes_up().unanswered() == FIVE


def test_the_hosts_phone_is_asked_whether_to_carry_on_once_it_can_be_reached():
    cut_off_game()
    room = EarlyPi().wifi_comes_up()
    yes = next(answer for answer in room.shown.desk.answers if answer.label == "Yes")
    room.order("Ann", yes.verb, "", yes.value)
    assert room.settle().unanswered() == FIVE
