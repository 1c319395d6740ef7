"""Taking seats before a game, and keeping them between games."""

import pytest

from narrator.ports.phones import Tap
from tests.support.evenings import Machine
from tests.support.phones import ADDRESS, CODE, PhoneEvening

FIVE = ["Ann", "Bob", "Cy", "Di", "Ed"]


def lobby(*names, players=None, machine=None):
    room = PhoneEvening(machine, "classic", players).settle()
    for name in names:
        assert not room.join(name)
    return room


def seats(room):
    return {phone: (own.seat, own.name) for phone, own in room.shown.handsets.items()}


def after_a_game():
    room = lobby(*FIVE).key("\n", "\n")
    return room.play_at_random(0, until=lambda: room.stage.prompt.purpose == "start")


def test_the_host_shows_the_link_and_says_the_address_the_code_and_who_joined():
    room = lobby("Ann").settle()
    assert room.view.link == f"{ADDRESS}/#{CODE}"
    assert "scan the screen, or open 127.0.0.1:8080. The table code is 4 0 7 1." in (heard := room.heard())
    assert "Ann, seat 1." in heard
    assert "scan" not in lobby(machine=Machine(has_screen=False)).heard()


@pytest.mark.parametrize(
    ("name", "seat", "reason"),
    [
        (" aNN ", 0, "Two players are called"),
        ("Bob", 1, "has a phone already"),
        ("Bob", -1, "Choose another"),
        ("Bob", 10**30, "Choose another"),
        ("\u200b\x01", 0, "Give your name"),
        ("12", 0, "seat number"),
        ("Player 3", 0, "Two players are called"),
        ("B" * 41, 0, "limit of 40"),
    ],
)
def test_a_bad_name_or_seat_is_refused_with_its_reason(name, seat, reason):
    room = lobby("Ann")
    assert reason in room.join("second", name, seat)
    assert list(seats(room)) == ["Ann"]


def test_a_second_join_takes_no_second_seat_and_joining_closes():
    room = lobby(*FIVE)
    room.join("Ann", "Again")
    assert len(room.key("\n").lineup.players) == 5
    assert (room.shown.joining, room.view.link) == ("closed", "")
    assert "closed" in room.join("Flo")


def test_skipped_and_abandoned_seats_close_up():
    room = lobby("Ann", "Oops", "Bob", "Cy", "Di")
    room.join("Ed", seat=20)
    room.tap("Oops", "Give up this seat").key("\n")
    assert seats(room) == {name: (seat, name) for seat, name in enumerate(FIVE, 1)}


def test_a_seat_cannot_be_given_up_once_the_lobby_has_closed():
    room = lobby(*FIVE)
    late = Tap("Ann", room.phone("Ann").extras_prompt, 0, "stand-up")
    room.key("\n").clock.send(late)
    assert len(seats(room)) == 5


def test_named_seats_are_taken_by_name_or_from_the_list():
    room = lobby(players=",".join(FIVE))
    assert "Choose your seat" in room.join("Zed")
    room.join("one", "cy")
    room.join("two", "", seat=5)
    assert seats(room) == {"one": (3, "Cy"), "two": (5, "Ed")}
    assert "Without a phone: Ann, Bob and Di. They share my pad" in room.key("\n").heard()


def test_players_without_a_phone_are_counted_or_typed_in():
    room = lobby("Ann", "Bob")
    assert "at least 5" in room.key("\n").heard()
    room.key("Gran, Grandad\n", "5\n")
    assert room.lineup.names == ["Ann", "Bob", "Gran", "Grandad", "Player 5"]


def test_with_no_private_output_everyone_needs_a_phone():
    room = lobby("Ann", machine=Machine(has_screen=False)).key("5\n")
    assert "need a screen or an earphone" in room.heard()
    assert room.shown.joining == "open"


def test_thirty_phones_fill_the_table():
    assert "Every seat has a phone" in lobby(*(f"Guest {n}" for n in range(30))).join("Late")


def test_a_rematch_keeps_the_seats_and_no_secret():
    room = after_a_game()
    assert not any(own.card or own.results for own in room.shown.handsets.values())
    assert room.key("\n").unanswered() == FIVE
    assert all(own.card and own.alive for own in room.shown.handsets.values())


def test_a_latecomer_joins_between_games():
    room = after_a_game().key("+", "2\n", "6\n")
    assert not room.join("Flo")
    assert room.key("\n", "\n").unanswered() == [*FIVE, "Flo"]
    assert room.lineup.names == [*FIVE, "Flo"]


def test_phones_follow_their_names_when_the_players_change():
    room = after_a_game().key("+", "2\n", "Ed, Di, Zoe, Bob, Ann\n")
    assert seats(room) == {"Ed": (1, "Ed"), "Di": (2, "Di"), "Bob": (4, "Bob"), "Ann": (5, "Ann")}
