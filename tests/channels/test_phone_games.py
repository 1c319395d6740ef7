"""Games by phone, on the virtual clock."""

import re

import pytest

from narrator.channels.phone.handsets import LEAN
from narrator.ports.phones import ShowPhones, Tap
from narrator.storage.journal import Journal
from tests.support.phones import PhoneGame
from tests.support.tables import SCRIPTS, make_plan

CAST = "mafia mafia detective doctor townsperson townsperson townsperson"
KEYS = re.compile(r"\b(key|enter|zero|1 for yes|1 yes)\b", re.IGNORECASE)


def dealt(script="classic", roles=CAST, **details):
    return PhoneGame(script, roles, **details).everyone("Ready")


def by_day(**details):
    return dealt(**details).pass_calls()


def told(own):
    return " ".join([own.question, *own.message])


@pytest.mark.parametrize("script", SCRIPTS)
@pytest.mark.parametrize(
    "table",
    [
        {"secrets": "cards"},
        {"without": (2, 5), "options": ["secret_ballot"]},
        {"without": (1,), "secrets": "earphone", "options": ["reveal=none"]},
    ],
    ids=["all phones", "two share the screen", "one has the earphone"],
)
def test_every_game_plays_to_its_end(script, table):
    room = PhoneGame(script, 12, **table).play_at_random(script)
    assert room.live.journal.ending == "finished"
    for own in (own for shown in room.effects(ShowPhones) for own in shown.handsets.values()):
        assert not KEYS.search(" ".join([told(own), *(button.refusal for button in own.buttons)]))
        assert own.alive or not (own.card or own.results or own.message or own.extras)


def test_the_deal_waits_for_every_phone():
    room = PhoneGame("classic", CAST).settle()
    assert room.phone("Ann").card[0] == "Mafia, with Bob."
    assert room.phone("Cy").card[0] == "Detective."
    for name in room.unanswered()[:-1]:
        room.tap(name, "Ready")
    assert room.wait(600).phone("Ann").progress == (6, 7)
    assert room.tap("Gus", "Ready").settle().shown.view.night


def test_a_team_sees_its_picks_as_they_are_made():
    room = dealt().tap("Ann", "Ed", LEAN)
    assert "Ann suggests Ed." in room.phone("Bob").message
    room.tap("Ann", "Flo").tap("Cy", "Bob", LEAN)
    assert room.phone("Bob").message == ("With Ann.", "Ann chose Flo.")
    assert not any(room.phone(name).message for name in ("Cy", "Di", "Ed"))
    room.everyone("Ann", Bob="Flo").pass_calls()
    assert not room.phone("Flo").alive


def test_a_result_stays_until_it_is_read_and_then_on_the_card():
    room = dealt().pass_calls("Detective").everyone("Bob").wait(15)
    assert [told(room.phone(name)) for name in ("Cy", "Di")] == ["Bob is Mafia.", "Noted."]
    room.everyone("Go on")
    assert room.phone("Cy").results == ("Night 1: Bob is Mafia.",)


def test_a_barred_target_is_known_before_any_tap_and_cannot_be_chosen():
    room = dealt().pass_calls("Detective")
    assert [button.label for button in room.phone("Cy").buttons if button.refusal] == ["Cy"]
    assert room.tap("Cy", "Cy").phone("Cy").chosen is None


def test_a_double_tap_and_an_old_answer_do_nothing():
    room = dealt()
    old = Tap("Cy", room.phone("Cy").prompt, 1)
    assert room.tap("Ann", "Ed").tap("Ann", "Flo").phone("Ann").chosen == 5
    room.pass_calls("Detective").clock.send(old)
    assert room.phone("Cy").chosen is None
    accusation = Tap("Ann", room.pass_calls().phone("Ann").prompt, 3)
    room.clock.send(accusation)
    played = room.live.played
    room.clock.send(accusation)
    room.settle().clock.send(Tap("Ann", accusation.stamp, 1))
    assert (room.live.played, room.phone("Ann").chosen) == (played, None)


def test_only_a_button_that_the_phone_is_shown_counts():
    room = dealt().everyone("Ed").pass_calls()
    stamp, before = room.phone("Ann").prompt, room.shown
    for tap in (Tap("Ed", stamp, 1), Tap("Zed", stamp, 1), Tap("Ann", stamp, 5), Tap("Ann", stamp, 2, "leave")):
        room.clock.send(tap)
    assert room.shown is before


def test_a_silent_phone_is_reminded_and_then_its_selection_stands():
    room = dealt().tap("Ann", "Ed", LEAN).tap("Bob", "Ed")
    for name in ("Cy", "Di", "Ed", "Flo", "Gus"):
        room.tap(name, "Pass")
    assert "have not answered" in room.wait(30).heard()
    assert not room.until("Detective").pass_calls().phone("Ed").alive


@pytest.mark.parametrize(
    ("script", "roles"),
    [("seduction", "mafia mafia sheriff" + " townsperson" * 4), ("extended", "boss mafioso sheriff" + " citizen" * 4)],
    ids=["unanimous", "the last word"],
)
def test_a_phone_that_selects_nothing_passes_for_its_team_too(script, roles):
    room = dealt(script, roles).tap("Bob", "Ed")
    assert room.until("Sheriff").pass_calls().phone("Ed").alive


def test_the_table_hears_who_accused_and_how_each_voted():
    room = by_day()
    room.heard()
    assert "That came from Cy's phone." in room.tap("Cy", "Ann").settle().heard()
    assert room.phone("Di").question == "Execute Ann?"
    assert "Cy, Di, Ed, Flo and Gus: Yes." in room.everyone("Yes", Ann="No", Bob="No").heard()
    assert not room.phone("Ann").alive


def test_a_secret_ballot_sounds_the_same_whoever_voted_how():
    rooms = [
        by_day(options=["secret_ballot"]).tap("Cy", "Ann").everyone("Yes", **{name: "No"}) for name in ("Ann", "Di")
    ]
    assert rooms[0].transcript == rooms[1].transcript
    assert "Ann: 6 votes." in rooms[0].heard()


def test_enter_takes_a_missing_vote_on_the_pad():
    room = by_day().tap("Cy", "Ann").settle()
    for name in ("Ann", "Bob", "Cy", "Di", "Ed", "Flo"):
        room.tap(name, "Yes" if name > "Cz" else "No")
    assert room.key("\n").stage.prompt.seat == 7
    assert not room.key("1\n").phone("Ann").alive


def test_a_seat_without_a_phone_has_its_turn_and_result_on_the_screen():
    room = PhoneGame("classic", CAST, without=(3,)).everyone("Ready").key("\n", "\n", "\n")
    assert "Not your turn. Key any suspect." in room.private
    room.key("1\n\n").everyone("Pass").key("\n", "2\n\n").everyone("Pass").key("\n")
    assert "Bob is Mafia." in room.private


def test_a_claim_is_for_ones_own_seat_and_brings_the_card():
    room = dealt("seduction", "mafia doctor grave-robber townsperson townsperson townsperson townsperson")
    room.everyone("Bob").pass_calls()
    assert [(button.value, button.label) for button in room.phone("Cy").buttons] == [(3, "Claim the card")]
    room.tap("Cy", "Claim the card").settle()
    assert room.unanswered() == ["Cy"]
    assert room.phone("Cy").card[0] == "Doctor."


def test_a_last_choice_is_made_on_the_dead_players_phone():
    room = dealt("campus", "mafioso lady-gaga" + " townsperson" * 5).everyone("Bob")
    assert room.unanswered() == ["Bob"]
    assert not room.tap("Bob", "Cy").settle().phone("Cy").alive


def test_owning_up_comes_from_a_phone():
    room = dealt("campus", "mafioso tree-stump" + " townsperson" * 5).pass_calls()
    assert not room.tap("Bob", "Own up").settle().phone("Bob").alive


def test_a_post_is_called_from_a_phone():
    room = dealt("seduction", "mafia" + " townsperson" * 6).pass_calls()
    room.tap("Cy", "Ann").everyone("Yes").tap("Di", "Post on Ann").settle()
    assert "Ann" not in room.unanswered()
    assert room.everyone("Yes").live.game.world.result == "town"


def test_the_host_moves_a_seat_in_the_middle_of_a_call():
    room = dealt().tap("Bob", "Ed")
    assert "closed" in room.join("spare")
    room.key("+", "15\n", "1\n")
    assert (room.shown.joining, [tag.name for tag in room.shown.free_seats]) == ("moving", ["Ann"])
    assert not room.join("spare")
    assert "Seat 1, Ann, has moved to another phone." in room.settle().heard()
    assert "Ann" not in room.shown.handsets
    assert "Bob chose Ed." in room.phone("spare").message
    assert "closed" in room.join("Ann")


def test_a_seat_whose_phone_has_died_moves_to_the_pad():
    room = dealt().key("+", "15\n", "1\n", "0\n", "\n")
    assert "now uses my pad" in room.heard()
    assert "Who do you kill?" in room.key("\n").private


@pytest.mark.parametrize("script", ["classic", "campus"])
def test_a_game_that_is_stopped_again_and_again_keeps_its_seats_and_answers(script, tmp_path):
    journal = Journal.create(make_plan(script, 7, phones=True, secrets="cards"), tmp_path / "game.jsonl")
    room = PhoneGame(journal)
    for seed in range(200):
        steps = iter(range(10, -1, -1))
        if room.play_at_random(seed, until=lambda: not next(steps)).table.finished:  # noqa: B023
            break
        before = {name: (own.seat, own.card, own.chosen) for name, own in room.shown.handsets.items()}
        room.live.journal.close()
        room = PhoneGame(Journal.reopen(tmp_path / "game.jsonl"), resumed=True).settle()
        after = {name: (own.seat, own.card, own.chosen) for name, own in room.shown.handsets.items()}
        assert after == before
    assert room.live.journal.ending == "finished"
    room.live.journal.close()
