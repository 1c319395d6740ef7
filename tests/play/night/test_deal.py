"""The opening and the deal: long once, and short after."""

from dataclasses import replace

import pytest

from tests.support.tables import GameRoom, make_plan

EVERY_OUTPUT = ["screen", "earphone", "cards"]


def opening(familiarity, secrets="screen", **more):
    plan = replace(make_plan("seduction", 9, secrets=secrets, **more), familiarity=familiarity)
    return GameRoom(plan).settle()


@pytest.mark.parametrize("secrets", EVERY_OUTPUT)
def test_only_a_new_table_is_taught_the_goal_and_each_opening_is_shorter_than_the_last(secrets):
    new, played, rematch = (opening(familiarity, secrets) for familiarity in ("new", "played", "rematch"))
    assert ["deal.goal" in room.told_of() for room in (new, played, rematch)] == [True, False, False]
    assert new.clock.now > played.clock.now > rematch.clock.now
    assert all("nter" in room.transcript[-1][1] for room in (new, played, rematch)), "each says what to do"


@pytest.mark.parametrize("secrets", EVERY_OUTPUT)
def test_a_table_that_has_played_still_hears_every_seat_number(secrets):
    room = opening("played", secrets)
    if secrets == "cards":
        room.key("\n", *["0\n"] * 8)
    said = room.heard()
    assert all(f"{seat}, {name}" in said for seat, name in enumerate(room.live.plan.names, 1))


@pytest.mark.parametrize("familiarity", ["new", "played"])
def test_an_unnamed_seat_is_not_numbered_twice(familiarity):
    names = [f"Seat {seat}" for seat in range(1, 10)]
    assert "1 to 9" in opening(familiarity, names=names).heard()
    said = [words for _, words in opening(familiarity, names=["Ann", *names[1:]]).transcript]
    assert "Seat 3." in said and any(words.startswith("1") for words in said)


@pytest.mark.parametrize("secrets", ["screen", "earphone"])
@pytest.mark.parametrize("leaver", [1, 3])
def test_someone_who_leaves_during_the_deal_is_not_called_to_see_their_role(secrets, leaver):
    room = opening("new", secrets).key("+", "8\n", f"{leaver}\n", "\n")
    called = set()
    while room.settle().live.board.phase == "deal":
        called.add(room.stage.prompt.seat)
        room.key("\n")
    assert called == set(range(1, 10)) - {leaver}
