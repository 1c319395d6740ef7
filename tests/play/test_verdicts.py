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


def two_suspects():
    return morning("campus", "mafioso" + " townsperson" * 5).key("1\n", "2\n")


def test_a_count_is_read_back_with_what_the_game_then_does():
    for hands in range(7):
        room = classic().key("2\n", f"{hands}\n")
        said = room.told_of()
        promised = said.has("read-back.carried", name="Bob", count=hands)
        assert promised != said.has("read-back.failed", name="Bob", count=hands)
        assert (dead(room.key("\n")) == (2,)) == promised == (hands >= 4)


@pytest.mark.parametrize(
    ("first", "second", "read_back", "out"),
    [
        (5, 4, "most", (1,)),
        (2, 4, "most", (3,)),
        (5, 5, "tie-spares", ()),
        (3, 2, "none-enough", ()),
    ],
)
def test_the_last_count_of_several_gives_the_outcome(first, second, read_back, out):
    room = two_on_the_stand().key(f"{first}\n\n", f"{second}\n")
    winner = {"other": room.words.name(out[0])} if out else {}
    assert room.told_of().has(f"read-back.{read_back}", name="Cy", **winner)
    assert dead(room.key("\n")) == out


@pytest.mark.parametrize(("hands", "key"), [(3, "short"), (4, "so-far")])
def test_an_earlier_count_of_several_says_only_whether_it_is_enough(hands, key):
    assert two_on_the_stand().key(f"{hands}\n").told_of().has(f"read-back.{key}", name="Ann", count=hands)


def test_a_pre_and_a_post_are_read_back_as_what_they_are():
    room = seduction().key("1\n")
    assert "read-back.failed-pre-vote" in room.key("3\n").told_of()
    assert "read-back.carried-pre-vote" in room.key("4\n").told_of()
    assert "read-back.failed-post-vote" in room.key("\n", "+11\n", "\n", "5\n").told_of()


def test_in_a_duel_no_hand_counts_twice_and_a_tie_spares_nobody():
    room = two_suspects().key("3\n\n")
    assert room.key("4\n").told_of().has("vote.too-many", count=3)
    assert "read-back.tie" in room.key("3\n").told_of()


def test_the_executed_have_last_words_before_their_role_is_told_and_enter_cuts_them_short():
    room = with_lulls(classic().key("3\n")).key("4\n\n")
    assert room.asked.has("lull.last-words", name="Cy")
    assert all(tag.alive and not tag.note for tag in room.view.seats)
    assert room.key("\n").told_of().has("event.revealed", role="the Doctor")
    assert "lull.dusk" in room.asked
    assert room.wait(7).live.board.phase == "day"
    assert room.wait(2).live.board.phase == "night"


@pytest.mark.parametrize("options", [[], ["last_words=false"]])
@pytest.mark.parametrize("accused", [1, 3])
def test_an_execution_can_be_undone_until_the_role_is_told_even_if_it_would_end_the_game(options, accused):
    room = with_lulls(classic(options=options).key(f"{accused}\n")).key("4\n\n")
    assert ("lull.last-words" in room.told_of()) == (not options)
    assert "undone.tally" in room.key("+5\n").told_of()
    assert (dead(room), room.stage.prompt.purpose) == ((), "hands")


def test_once_the_role_is_told_it_is_too_late():
    room = with_lulls(classic().key("3\n")).key("4\n\n", "\n", "+5\n")
    assert "menu.cannot-undo" in room.told_of()


def test_so_it_is_once_a_seat_has_looked_at_its_own_results_or_the_power_has_been_cut():
    room = with_lulls(classic().key("3\n")).key("4\n\n", "+3\n", "2\n", "\n", "\n", "+5\n")
    assert "menu.cannot-undo" in room.told_of()
    room = with_lulls(classic().key("3\n")).key("4\n\n", "\n")
    room.clock.send(Quit())
    assert "menu.cannot-undo" in with_lulls(GameRoom(room.live.journal, resumed=True)).key("+5\n").told_of()


def test_an_acquittal_can_be_undone_until_night_falls():
    room = with_lulls(classic().key("3\n")).key("3\n\n")
    assert "lull.undo" in room.key("/").told_of()
    assert dead(room.key("+5\n", "4\n\n")) == (3,)
    assert "menu.cannot-undo" in classic().key("3\n", "3\n\n", "+5\n").told_of()


def test_a_secret_ballot_is_never_undone():
    room = with_lulls(classic(options=["secret_ballot"])).key("3\n", "\n", *["1\n\n"] * 6)
    assert "lull.undo" not in room.key("/").told_of()
    assert "menu.cannot-undo" in room.key("+5\n").told_of()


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


def test_a_count_goes_with_the_suspects_who_are_withdrawn():
    room = two_suspects().key("3\n\n", "+14\n", "\n", "1\n", "2\n")
    assert room.stage.prompt.about == 1
    assert "vote.afresh" not in room.told_of()


def test_a_leaver_takes_only_their_own_vote_and_those_for_them():
    room = morning("extended", BALLOT).key("\n", "3\n\n", "4\n\n", "1\n\n", "1\n\n", "+8\n", "3\n", "\n", "\n")
    asked = []
    while room.stage.prompt.purpose == "vote":
        asked.append(room.stage.prompt.seat)
        room.key("2\n\n")
    assert asked == [1, 5, 6, 7]


def test_the_clock_is_called_at_a_minute_and_at_ten_seconds_and_again_after_more_time():
    room = with_lulls(seduction(hosting="off")).wait(292)
    assert room.heard() == "1 minute left. 10 seconds left."
    assert room.key("+7\n").told_of().keys.count("menu.added") == 1
    assert room.wait(62).heard() == "10 seconds left."


def test_one_phone_ends_the_day_only_after_a_warning():
    room = with_lulls(classic())
    for objection in (True, False):
        room.clock.send(Chosen(0, room.stage.stamp))
        assert room.settle().told_of().has("objection.day", text="10 seconds")
        if objection:
            room.clock.send(Chosen(1, room.stage.stamp))
            assert "day.accuse" in room.settle().asked
    assert room.wait(15).live.board.phase == "night"


@pytest.mark.parametrize("table", [{}, {"secrets": "earphone"}])
def test_the_mayor_is_elected_votes_twice_settles_a_tie_and_names_an_heir(table):
    room = werewolf(options=["mayor"], **table).key(*["3\n\n"] * 7, "\n")
    assert room.told_of().has("vote.mayor-counts-twice", name="Cy")
    room.key("3\n\n", "3\n\n", "4\n\n", *["0\n\n"] * 4)
    said = room.told_of()
    assert all(said.has("vote.total", name=name, count=2) for name in ("Cy", "Di"))
    assert "refused.not-tied" in room.key("5\n").told_of()
    assert "dying.last-shot" in room.key("3\n\n").told_of()
    assert "dying.heir" in room.key("5\n\n").told_of()
    assert (dead(room.key("6\n\n")), room.live.board.mayor) == ((3, 5), 6)
