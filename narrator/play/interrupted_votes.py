"""Keeps the ballots of a vote that is interrupted, such as by a post, for when it is taken up again."""

from collections.abc import Container

from narrator.game.day_questions import Vote
from narrator.storage.journal import Note


def set_aside(kept: Note, question: Vote, step: Note) -> None:
    """`kept` holds for the day, and `step` has the entries so far."""
    if entries := {entry.key.removeprefix(f"{step.key}/"): entry.value for entry in step.children()}:
        kept.under(question.topic).keep([question.candidates, question.voters, entries])


def void(kept: Note) -> None:
    """No voter's ballot stands, though the table is still to be told so."""
    for note in kept.children():
        candidates, _, entries = note.value
        note.keep([candidates, [], entries])


def take_up(kept: Note, question: Vote, step: Note, by_phone: Container[int]) -> bool:
    """Leaves out what no longer means the same. Returns whether anyone has to vote again."""
    note, again = kept.under(question.topic), False
    if note.value is None:
        return False
    candidates, voters, entries = note.value
    for key, value in entries.items() if set(question.candidates) <= set(candidates) else ():
        kind, candidate, *rest = key.split("/")
        voter = int(rest[0]) if rest else 0
        if voter not in (0, *question.voters) or int(candidate) not in (0, *question.candidates):
            continue
        if kind == "hands":
            stands = tuple(voters) == question.voters
        else:
            # The pad asks only those who are missing. Phones all show the question again, so all may answer it.
            asked_again = voter in by_phone and any(f"{kind}/{candidate}/{seat}" not in entries for seat in voters)
            stands = voter in voters and not asked_again and (int(candidate) or value) in (0, *question.candidates)
        if stands:
            step.under(key).keep(value)
        again |= not stands
    note.keep(None)
    return again


def forget(kept: Note) -> None:
    for note in kept.children():
        note.keep(None)
