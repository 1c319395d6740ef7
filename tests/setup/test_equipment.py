"""How a table plays: cards, phones, and an earphone that has to prove itself."""

import pytest

from narrator.ports.effects import Whisper
from narrator.storage import saves
from narrator.storage.journal import Journal
from narrator.storage.settings import load_settings
from tests.support.evenings import EveningRoom, Machine, pi, ready

pytestmark = pytest.mark.usefixtures("rough_odds")


def by_flag(machine=None, **flags):
    return EveningRoom(machine or Machine(outputs=["USB"]), "classic", "5", earphone="USB", **flags).settle()


def secrets_whispered(room):
    return [
        each.speech for each in room.effects(Whisper) if len(each.speech) > 1 and "The number is" not in each.speech
    ]


def test_a_laptop_may_deal_cards_and_offers_that_next_time():
    room = EveningRoom().key("3\n", "5\n", "\n", "1\n", "\n")
    assert "cards.shuffle" in room.key("\n").told_of()
    assert room.live.plan.secrets == "cards"
    room.stop_game()
    assert EveningRoom().asked.has("setup.how", count=3)


def test_a_pi_is_not_offered_its_screen_and_deals_playing_cards():
    room = ready(pi(), players="5").key("\n")
    assert "setup.way.screen" not in room.told_of()
    assert room.live.plan.secrets == "cards"


def test_without_sight_takes_the_only_earphone_and_a_lap():
    room = EveningRoom(Machine(outputs=["USB"])).key("4\n").try_the_earphone().key("5\n", "\n", "\n", "\n")
    plan = room.live.plan
    assert (plan.eyes_free, plan.secrets, plan.earphone, plan.night) == (True, "earphone", "USB", "lap")


def test_without_sight_and_without_an_earphone_offers_phones_or_another_way():
    room = EveningRoom().key("4\n")
    assert "setup.phones-instead" in room.asked
    assert "setup.how" in room.key("\n").asked
    room.key("4\n", "1\n")
    assert (room.settings.eyes_free, room.machine.serving) == (True, True)


def test_eyes_free_is_refused_without_an_earphone():
    room = ready(pi(), players="5").menu(15)
    assert "setup.no-earphone" in room.told_of()
    assert not room.settings.eyes_free


def test_a_new_pairing_is_checked_once_and_another_speaker_makes_it_new_again():
    room = by_flag()
    assert (room.live, saves.latest()) == (None, None)
    room.try_the_earphone().key("\n")
    assert secrets_whispered(room)
    room.stop_game().machine.speaker = "television"
    assert "check.put-it-on" in room.key("\n").asked
    assert by_flag().live.plan.secrets == "earphone"


def test_a_wrong_number_proves_nothing_and_nor_does_enter_alone():
    def whispered():
        return int(room.effects(Whisper)[-1].speech.rstrip(".").split()[-1])

    room = by_flag().key("\n")
    assert "check.wrong" in room.key(f"{whispered() % 9 + 1}\n").told_of()
    assert "check.room" in room.key(f"{whispered()}\n", "\n", "\n").asked
    room = by_flag().key("\n")
    for _ in range(3):
        room.key(f"{whispered() % 9 + 1}\n")
    assert "check.silent" in room.told_of()
    assert not saves.listed("pairings")


@pytest.mark.parametrize("failure", ["overheard", "silent"])
def test_an_output_that_fails_carries_no_secret_and_the_deal_waits(failure):
    room = by_flag(eyes_free=True)
    room.try_the_earphone(room_heard=True) if failure == "overheard" else room.key("\n", "0\n")
    assert "setup.start" in room.asked
    assert (room.machine.earphone, room.settings.eyes_free, saves.listed("pairings")) == ("", False, set())
    assert room.key("\n", "\n").live.plan.secrets == "screen"
    assert not secrets_whispered(room)


@pytest.mark.parametrize("room_heard", [False, True])
def test_a_resumed_game_checks_a_new_pairing(room_heard):
    by_flag().try_the_earphone().live.journal.close()
    room = EveningRoom(Machine(speaker="television"), resume=Journal.reopen(saves.latest()))
    room.try_the_earphone(room_heard)
    assert (room.live is None) == room_heard
    assert not Journal.read(saves.latest()).ending
    assert not room_heard or not secrets_whispered(room)


def test_the_sound_check_tries_a_known_earphone_again_and_forgets_one_that_fails():
    room = ready(pi(outputs=["USB"]), players="5").menu(14, 1).try_the_earphone()
    assert saves.listed("pairings")
    room.menu(21, "").try_the_earphone(room_heard=True)
    assert (saves.listed("pairings"), load_settings().earphone) == (set(), "")


def test_a_pi_switches_phones_on_from_its_menu_and_has_them_after_a_restart():
    room = ready(pi(), players="5").menu(24)
    assert room.told_of().has("phone.invite", code="A B C D")
    again = EveningRoom(pi()).settle()
    assert again.told_of().has("phone.invite", code="A B C D")
    assert "setup.phones-off" in again.menu(24).told_of()
    assert not again.machine.serving
    assert not EveningRoom(pi()).settle().machine.serving


def test_phones_keep_the_players_that_were_just_seated():
    assert ready().menu(24).lineup.names[-1] == "Gus"


def test_phones_on_a_desktop_offer_the_big_screen():
    room = EveningRoom(Machine(has_desktop=True)).key("2\n")
    assert "setup.big-screen" in room.asked
    room.key("\n").menu(26)
    assert [address.split("#")[0].endswith("/screen") for address in room.machine.browsed] == [True, True]
    assert "setup.big-screen" not in EveningRoom().key("2\n").asked


@pytest.mark.parametrize(
    ("deck", "night"), [("mafia, sheriff, doctor", "called"), ("mafia, sheriff, doctor, prostitute", "together")]
)
def test_phones_are_offered_the_night_for_all_at_once_and_it_is_suggested_past_three_turns(deck, night):
    room = ready(game=3).menu(3, deck, "").menu(24).menu(5)
    assert [item.split(".")[0] for item in room.view.menu] == ["1: Role by role", "2: All at once"]
    assert room.key("\n").setup.night == night
    assert room.menu(24).setup.night == ("called" if night == "called" else "lap")


def test_plus_15_switches_eyes_free_play_at_once_with_phones_as_without():
    room = ready(players="5").menu(24).menu(15)
    assert room.settings.eyes_free
    assert not room.menu(15).settings.eyes_free
