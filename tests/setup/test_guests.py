"""Getting guests: by flag, by question and from the host's page; and what becomes of them between games."""

import pytest

from narrator.cli.main import main
from narrator.storage.evening import load_evening
from narrator.storage.roster import load_roster, parse_players
from narrator.storage.seasons import load_seasons
from tests.support.evenings import FRIENDS, EveningRoom, Machine, pi, ready
from tests.support.fumbling import finish_somehow
from tests.support.phones import PhoneEvening

pytestmark = pytest.mark.usefixtures("quick_disk", "quick_loading")


def to_the_end(room):
    return finish_somehow(room, until=lambda: room.settle().stage.prompt.purpose == "start")


def test_just_me_leads_to_a_role_within_thirty_seconds():
    room = EveningRoom().press("\b")
    while "setup.way.alone" not in room.told_of():
        assert room.clock.step()
    room.wait(4).press("6\n").key("Ann\n", "\n")
    assert (room.live.plan.names[0], len(room.live.guests), room.live.plan.secrets) == ("Ann", 7, "aloud")
    assert next(at for at, words in room.transcript if words.startswith("Your role")) < 30


@pytest.mark.parametrize("answer", ["1\n", "Just me.\n", "spoken"])
def test_just_me_answers_who_is_playing(answer):
    room = EveningRoom(Machine(microphone=True)).key("\n", "1\n")
    room = room.say("just me").say("yes") if answer == "spoken" else room.key(answer)
    assert room.key("\n", "\n").live.plan.alone


def test_a_pad_alone_plays_by_ear_and_a_no_is_not_overruled():
    room = EveningRoom(pi()).key("6\n", "0\n")
    assert room.live is None and "seats.cards-alone" in room.told_of()
    assert "seats.aloud" in room.asked
    assert room.key("\n", "\n").live.plan.secrets == "aloud"


def test_a_no_keeps_secrets_on_the_screen():
    assert EveningRoom().key("6\n", "\n", "0\n").live.plan.secrets == "screen"


def test_the_next_evening_enter_alone_plays_alone_under_the_same_name():
    earlier = EveningRoom().key("6\n", "Ann\n", "\n").stop_game()
    room = EveningRoom()
    room.lineup.seat(load_roster(earlier.settings.roster))
    assert room.key("\n", "\n").live.plan.names[0] == "Ann"


@pytest.mark.parametrize("entries", [["3\n"], ["Ann, Bob, Poppy\n", "\n"]])
def test_a_short_table_is_offered_guests(entries):
    room = EveningRoom().key("\n", *entries)
    assert room.asked.has("seats.offer", count=5)
    assert "seats.too-few" in room.key("1\n").told_of()
    assert "seats.too-many-guests" in room.key("25\n").told_of()
    assert "setup.players" in room.key("0\n").asked
    room.key("\n", "2\n")
    assert (len(room.lineup.people), list(room.lineup.guests)) == (3, [4, 5])


def test_a_guest_never_has_the_name_of_a_person():
    room = EveningRoom().key("\n", "Poppy, Edwin\n", "\n", "10\n")
    assert len(set(room.lineup.names)) == 12


def test_playing_cards_are_offered_only_the_guests_that_they_can_hide():
    room = EveningRoom(pi()).key("\n", "3\n")
    assert "seats.cards-cannot" in room.key("6\n").told_of()
    assert room.key("\n").lineup.ready


def test_guests_stay_for_a_rematch_and_score_tonight_but_join_no_season():
    room = to_the_end(EveningRoom().key("6\n", "Ann\n", "\n"))
    first = room.live.plan
    assert len(room.setup.evening.now.scores) == 8
    assert [member.name for season in load_seasons() for member in season.members] == ["Ann"]
    assert (room.key("\n").live.plan.guests, room.live.plan.familiarity) == (first.guests, "rematch")


def test_an_interrupted_game_alone_resumes_aloud_with_the_same_guests():
    first = EveningRoom().key("6\n", "Ann\n", "\n")
    first.live.journal.close()
    room = EveningRoom(pi()).key("\n")
    assert (room.live.plan.secrets, room.lineup.guests) == ("aloud", first.live.guests)


def test_the_player_who_is_out_starts_again_with_one_answer():
    room = EveningRoom().key("6\n", "Ann\n", "\n")
    finish_somehow(room, until=lambda: room.settle().stage.prompt.purpose == "out")
    before = room.live
    assert room.key("3\n").live is not before
    assert (before.journal.ending, room.live.plan.familiarity) == ("set aside", "rematch")


def test_a_guest_who_took_a_seat_over_has_it_in_the_next_game():
    room = ready().key("\n")
    finish_somehow(room, until=lambda: room.live.board.phase == "day")
    seat = room.live.living[0]
    room.menu(29, seat, "").stop_game()
    assert list(room.lineup.guests) == [seat]
    assert FRIENDS.split(", ")[seat - 1] not in room.lineup.names
    assert (room.key("\n").live.plan.night, room.settings.night) == ("lap", "called")


def test_guests_who_come_after_the_night_was_chosen_make_it_a_lap_for_as_long_as_they_stay():
    room = ready().menu(39, 2).key("\n")
    assert (room.live.plan.night, "setup.night-guests" in room.told_of()) == ("lap", True)
    assert room.stop_game().menu(39, 0).key("\n").live.plan.night == "called"


def test_the_guests_lap_does_not_become_the_tables_choice_through_a_restart():
    ready().menu(39, 2).key("\n").live.journal.close()
    assert EveningRoom().key("\n").stop_game().menu(39, 0).key("\n").live.plan.night == "called"


def test_a_lap_that_a_flag_chose_outlasts_the_guests_through_a_restart():
    first = EveningRoom(None, "classic", FRIENDS, night="lap")
    first.lineup.invite(2)
    assert first.settle().live.guests
    first.live.journal.close()
    assert EveningRoom().key("\n").stop_game().menu(39, 0).key("\n").live.plan.night == "lap"


def test_a_lap_that_a_lack_of_sound_began_is_not_put_down_to_guests():
    ready().key("\n").live.journal.close()
    EveningRoom(Machine(has_sound=False)).key("\n").live.journal.close()
    room = EveningRoom().key("\n")
    assert (room.live.plan.night, "setup.night-guests" in room.told_of()) == ("lap", False)


def test_a_table_may_still_ask_for_a_called_night_with_guests_and_keeps_it_through_a_restart():
    first = ready().menu(39, 2).menu(5, 1).key("\n")
    assert first.live.plan.night == "called"
    first.live.journal.close()
    assert EveningRoom().key("\n").stop_game().key("\n").live.plan.night == "called"


def test_the_night_of_one_who_plays_alone_is_not_kept_for_friends_who_join():
    room = ready()
    room.lineup.seat(parse_players("Ann"))
    room.lineup.invite(6)
    room.menu(5, 1).lineup.seat(parse_players("Ann, Bob, Cat"))
    room.lineup.invite(4)
    assert (room.settings.night, room.setup.night) == ("called", "lap")


def test_the_hosts_page_fills_a_short_table_and_no_phone_can_take_a_guests_seat():
    room = PhoneEvening(None, "mafia").settle()
    for name in ("Ann", "Bob"):
        room.join(name)
    fill = room.settle().shown.desk.commands[0]
    assert (fill.verb, fill.label) == ("guests", "Fill the table with 6 guests")
    assert not room.order("Ann", "guests", value=fill.value)
    assert (room.settle().shown.desk.obstacle, room.shown.scene.guests) == ("", (3, 4, 5, 6, 7, 8))
    assert "phone.taken" in room.join("Cy", seat=3)
    assert "seats.too-many-guests" in room.order("Ann", "guests", value=29)
    assert load_evening().now.players == room.lineup.players
    room.order("Ann", "start")
    assert room.settle().unanswered() == ["Ann", "Bob"]


def test_the_flag_adds_guests_to_the_people_named(capsys):
    assert main(["demo", "mafia", "--players", "Ann,Bob", "--guests", "3", "--no-sound", "--seed", "1"]) == 0
    assert "are my guests" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("--players Ann,Bob", "--guests 3"),
        ("--players Ann --guests 2", "--guests 4"),
        ("--players Ann --guests 29", "too many guests"),
        ("--players 0 --guests 7", "at least one person"),
        ("--players 3 --guests 6 --cards", "nobody can see a guest"),
    ],
)
def test_flags_that_make_no_table_say_why(flags, reason, capsys):
    assert main(["demo", "mafia", "--no-sound", *flags.split()]) == 2
    assert reason in capsys.readouterr().err


def test_a_game_whose_secrets_are_said_aloud_is_resumed_with_no_big_screen():
    first = EveningRoom().key("6\n", "Ann\n", "\n")
    assert first.live.plan.secrets == "aloud"
    first.live.journal.close()
    room = EveningRoom(pi(), phones=True).key("\n")
    assert (room.live.plan.secrets, room.setup.phones, room.machine.serving) == ("aloud", None, False)
    assert room.settings.phones
