"""A miscount can be heard, and caught, before anything comes of it."""

import pytest

from narrator.ports.inputs import Chosen, Quit
from tests.support.days import classic, dead, morning, seduction, werewolf, with_lulls
from tests.support.tables import GameRoom

BALLOT = "mafioso advocate citizen citizen citizen citizen citizen"


def two_on_the_stand(**plan):
    room = seduction(**plan)
    for seat in (1, 3):
        room.key(f"{seat}\n", *(["1\n\n"] * 7 if plan else ["7\n\n"]))
    return room.key("0\n\n", "\n")


def test_a_count_is_read_back_with_what_the_game_then_does():
    for hands in range(7):
        room = classic().key("2\n", f"{hands}\n")
        promised = room.heard().endswith("is enough: Bob is executed. Enter to confirm, or key another number.")
        assert promised or room.view.entry.endswith(f"{'is not enough:' if hands else 'No hands, so'} Bob is spared")
        assert (dead(room.key("\n")) == (2,)) == promised == (hands >= 4)


@pytest.mark.parametrize(
    ("first", "second", "read_back", "out"),
    [
        (5, 4, "So Ann has the most, and is executed", (1,)),
        (2, 4, "So Cy has the most, and is executed", (3,)),
        (5, 5, "a tie, so everyone is spared", ()),
        (3, 2, "Nobody has enough, so everyone is spared", ()),
    ],
)
def test_the_last_count_of_several_gives_the_outcome(first, second, read_back, out):
    room = two_on_the_stand().key(f"{first}\n\n", f"{second}\n")
    assert read_back in room.view.entry
    assert dead(room.key("\n")) == out


def test_the_executed_have_last_words_before_their_role_is_told_and_enter_cuts_them_short():
    room = with_lulls(classic().key("3\n")).key("4\n\n")
    assert room.heard().endswith("Cy, any last words? Press Enter when you are done.")
    assert all(tag.alive and not tag.note for tag in room.view.seats)
    assert "the Doctor" in room.key("\n").heard()
    assert room.question.startswith("Take a moment before night")
    assert room.wait(7).live.board.phase == "day"
    assert room.wait(2).live.board.phase == "night"


@pytest.mark.parametrize("options", [[], ["last_words=false"]])
@pytest.mark.parametrize("accused", [1, 3])
def test_an_execution_can_be_undone_until_the_role_is_told_even_if_it_would_end_the_game(options, accused):
    room = with_lulls(classic(options=options).key(f"{accused}\n")).key("4\n\n")
    assert ("last words" in room.heard()) == (not options)
    assert "Undone: the vote on" in room.key("+5\n").heard()
    assert (dead(room), room.stage.prompt.purpose) == ((), "hands")


def test_once_the_role_is_told_it_is_too_late():
    room = with_lulls(classic().key("3\n")).key("4\n\n", "\n", "+5\n")
    assert "cannot be undone" in room.heard()


def test_so_it_is_once_a_seat_has_looked_at_its_own_results_or_the_power_has_been_cut():
    room = with_lulls(classic().key("3\n")).key("4\n\n", "+3\n", "2\n", "\n", "\n", "+5\n")
    assert "cannot be undone" in room.heard()
    room = with_lulls(classic().key("3\n")).key("4\n\n", "\n")
    room.clock.send(Quit())
    assert "cannot be undone" in with_lulls(GameRoom(room.live.journal, resumed=True)).key("+5\n").heard()


def test_an_acquittal_can_be_undone_until_night_falls():
    room = with_lulls(classic().key("3\n")).key("3\n\n")
    assert "undo it now" in room.heard()
    assert dead(room.key("+5\n", "4\n\n")) == (3,)
    assert "cannot be undone" in classic().key("3\n", "3\n\n", "+5\n").heard()


def test_a_secret_ballot_is_never_undone():
    room = with_lulls(classic(options=["secret_ballot"])).key("3\n", "\n", *["1\n\n"] * 6)
    assert "undo" not in room.heard().replace(room.words("day.explain-wrong-player"), "", 1)
    assert "cannot be undone" in room.key("+5\n").heard()


def test_nothing_before_the_last_words_shows_that_the_condemned_is_protected():
    heard = []
    for client in (3, 4):
        room = morning("extended", BALLOT).key("\n", *["0\n\n"] * 7)
        while room.live.board.phase == "night":
            room.key(f"{client}\n\n" if "Advocate" in room.question else "0\n\n")
        heard.append(with_lulls(room).key("\n", *["3\n\n"] * 7).heard())
        assert dead(room) == (() if client == 3 else (3,))
    assert heard[0] == heard[1]


@pytest.mark.parametrize("plan", [{}, {"options": ["secret_ballot"]}])
def test_a_failed_post_leaves_the_evenings_ballots_standing(plan):
    room = two_on_the_stand(**plan).key(*(["1\n\n"] * 3 if plan else ["5\n\n"]))
    before = room.stage.prompt.seat, room.stage.prompt.about
    room.key("+11\n", "3\n", "\n", *(["0\n\n"] * 6 if plan else ["2\n\n"]))
    assert (room.stage.prompt.seat, room.stage.prompt.about) == before
    assert dead(room.key(*(["1\n\n"] + ["0\n\n"] * 10 if plan else ["0\n\n"]))) == (1,)


def test_a_leaver_takes_only_their_own_vote_and_those_for_them():
    room = morning("extended", BALLOT).key("\n", "3\n\n", "4\n\n", "1\n\n", "1\n\n", "+8\n", "3\n", "\n", "\n")
    asked = []
    while room.stage.prompt.purpose == "vote":
        asked.append(room.stage.prompt.seat)
        room.key("2\n\n")
    assert asked == [1, 5, 6, 7]


def test_the_clock_is_called_at_a_minute_and_at_ten_seconds_and_again_after_more_time():
    room = with_lulls(seduction()).wait(292)
    assert room.heard() == "1 minute left. 10 seconds left."
    assert room.key("+7\n").heard().count("One more minute.") == 1
    assert room.wait(62).heard() == "10 seconds left."


def test_one_phone_ends_the_day_only_after_a_warning():
    room = with_lulls(classic())
    for objection in (True, False):
        room.clock.send(Chosen(0, room.stage.stamp))
        assert "The day ends in 10 seconds" in room.settle().heard()
        if objection:
            room.clock.send(Chosen(1, room.stage.stamp))
            assert "accuse" in room.settle().question
    assert room.wait(15).live.board.phase == "night"


@pytest.mark.parametrize("table", [{}, {"secrets": "earphone"}])
def test_the_mayor_is_elected_votes_twice_settles_a_tie_and_names_an_heir(table):
    room = werewolf(options=["mayor"], **table).key(*["3\n\n"] * 7, "\n")
    assert "Cy is Mayor, and has a double vote" in room.heard()
    room.key("3\n\n", "3\n\n", "4\n\n", *["0\n\n"] * 4)
    assert "Cy: 2 votes. Di: 2 votes." in room.heard()
    assert "not in the tie" in room.key("5\n").heard()
    assert "one last shot" in room.key("3\n\n").heard()
    assert "Who takes over?" in room.key("5\n\n").heard()
    assert (dead(room.key("6\n\n")), room.live.board.mayor) == ((3, 5), 6)
