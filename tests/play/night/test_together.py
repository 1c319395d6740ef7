"""A night for all at once, by phone."""

import pytest

from narrator.channels.phone.handsets import LEAN
from tests.support.phones import PhoneGame
from tests.support.wording import worded

SEDUCTION = "mafia silencer judas prostitute sheriff doctor vigilante townsperson townsperson townsperson"


def night_of(script, roles, **more):
    return PhoneGame(script, roles, night="together", secrets="cards", **more).everyone("Ready")


def taps_until_dawn(room, **choices):
    """Returns how often each phone was tapped, and what it showed last."""
    taps, last = dict.fromkeys(room.shown.handsets, 0), {}
    while room.settle().shown.view.night:
        for name in room.unanswered():
            own, wanted = room.phone(name), choices.get(name, ())
            last[name] = own.question
            room.tap(name, wanted[taps[name]] if taps[name] < len(wanted) else own.buttons[-1].label)
            taps[name] += 1
    return taps, last


def test_every_phone_is_asked_as_night_falls_and_the_roles_are_called_meanwhile():
    room = PhoneGame("seduction", SEDUCTION, night="together", secrets="cards").settle()
    for name in room.unanswered():
        room.tap(name, "Ready")
    while not (room.shown.view.night and room.unanswered()):
        assert room.clock.step()
    assert len(room.unanswered()) == 10 and "Judas" not in room.heard().partition("Night falls")[2]
    calls = [worded(said["call"]) for said in room.settle().told_of().messages if said.key == "together.call"]
    assert calls == ["Judas", "Prostitute", "Mafia", "Silencer", "Sheriff", "Doctor", "Vigilante"]


@pytest.mark.parametrize(
    ("blocked", "results", "dead"),
    [
        ("Hal", {"Ed": "Ann is Mafia."}, (9,)),
        ("Ed", {"Ed": "You were blocked."}, (9,)),
        ("Ann", {"Ed": "Ann is Mafia.", "Ann": "You were blocked.", "Bob": "Mafia: You were blocked."}, ()),
    ],
)
def test_everyone_makes_the_same_taps_and_the_results_come_together(blocked, results, dead):
    room = night_of("seduction", SEDUCTION)
    taps, last = taps_until_dawn(room, Ann=["No", "Ida"], Bob=["No", "Ida"], Di=["No", blocked], Ed=["Yes", "Ann"])
    assert set(taps.values()) == {4} and room.live.public.dead == dead
    assert {name: text for name, text in last.items() if text != room.words("news.nothing")} == results
    assert "slot.answer" not in room.told_of() and not room.live.tonight("sheriff", "reading").value


def test_a_deck_with_no_results_has_no_round_for_them():
    taps, _ = taps_until_dawn(night_of("classic", "mafia doctor townsperson townsperson townsperson"))
    assert set(taps.values()) == {1}


def test_a_team_sees_each_other_s_picks_and_nobody_else_does():
    room = night_of("seduction", SEDUCTION).everyone("No").tap("Ann", "Jo", LEAN)
    assert [name for name, own in room.shown.handsets.items() if "Jo" in " ".join(own.message)] == ["Bob"]


def test_results_that_a_crash_cut_off_are_given_again():
    room = night_of("classic", "mafia detective townsperson townsperson townsperson").everyone("Ed", Bob="Ann")
    assert room.phone("Bob").question == room.words("secret.finding-mafia", name="Ann")
    assert PhoneGame(room.live.journal, resumed=True).settle().phone("Bob").question == room.words(
        "secret.finding-mafia", name="Ann"
    )
