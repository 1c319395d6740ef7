"""Which ballots stand when a vote is taken up again. An entry is "hands/CANDIDATE" or "vote/CANDIDATE/VOTER"."""

from dataclasses import replace

import pytest

from narrator.game.day_questions import Vote
from narrator.play.interrupted_votes import forget, set_aside, take_up, void
from narrator.storage.journal import Journal, Note
from tests.support.tables import make_plan

VOTE = Vote(topic="evening-vote", candidates=(2, 3), voters=(1, 2, 3))
ALL_HAVE_VOTED = {"vote/2/1": 1, "vote/2/2": 0, "vote/2/3": 1}


def interrupted(entries):
    notes = Note(Journal(make_plan()))
    for key, value in entries.items():
        notes.under("before", key).keep(value)
    set_aside(notes.under("kept"), VOTE, notes.under("before"))
    return notes.under("kept")


def taken_up(kept, step="after", by_phone=(), **changes):
    """The entries that stand, and whether the table is told to vote again."""
    again = take_up(kept, replace(VOTE, **changes), note := Note(kept.journal, step), by_phone)
    return {entry.key.removeprefix(f"{step}/"): entry.value for entry in note.children()}, again


@pytest.mark.parametrize(
    ("entries", "changes", "standing", "again"),
    [
        pytest.param({"hands/2": 1}, {}, {"hands/2": 1}, False, id="nothing has changed"),
        pytest.param({"hands/2": 1}, {"voters": (2, 3)}, {}, True, id="a hand may have been the leaver's"),
        pytest.param({"hands/2": 1}, {"candidates": (2, 4)}, {}, False, id="it is another vote"),
        pytest.param({"hands/2": 1}, {"candidates": (3,)}, {}, False, id="the candidate has gone"),
        pytest.param({"vote/2/1": 1}, {"voters": (2, 3)}, {}, False, id="the voter has gone"),
        pytest.param({"vote/2/1": 1}, {}, {"vote/2/1": 1}, False, id="a yes is not a seat"),
        pytest.param({"vote/0/1": 0}, {}, {"vote/0/1": 0}, False, id="an abstention stands"),
        pytest.param(
            {"vote/0/1": 2, "vote/0/2": 3}, {"candidates": (3,)}, {"vote/0/2": 3}, True, id="one was for the leaver"
        ),
        pytest.param({"vote/2/1": 1}, {"by_phone": (1,)}, {}, True, id="phones are asked again"),
        pytest.param(ALL_HAVE_VOTED, {"by_phone": (1,)}, ALL_HAVE_VOTED, False, id="unless all have voted"),
    ],
)
def test_a_ballot_stands_while_it_means_the_same(entries, changes, standing, again):
    assert taken_up(interrupted(entries), **changes) == (standing, again)


@pytest.mark.parametrize("entries", [{"hands/2": 1}, ALL_HAVE_VOTED])
def test_after_a_card_is_shown_none_stands_and_the_table_is_told(entries):
    void(kept := interrupted(entries))
    assert taken_up(kept) == ({}, True)


def test_ballots_are_taken_up_once_and_not_at_all_once_forgotten():
    taken_up(kept := interrupted(ALL_HAVE_VOTED))
    assert taken_up(kept, "later") == ({}, False)
    forget(kept := interrupted(ALL_HAVE_VOTED))
    assert taken_up(kept) == ({}, False)


def test_an_interruption_before_any_ballot_keeps_nothing():
    assert interrupted({}).children() == []
