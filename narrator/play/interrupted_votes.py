"""Keeps the ballots of a vote that is interrupted, such as by a post, for when it is taken up again."""

from narrator.game.questions import Vote
from narrator.storage.notes import Note


def set_aside(kept: Note, question: Vote, step: Note) -> None:
    """`kept` holds for the day, and `step` has the entries so far."""
    if entries := {entry.key.removeprefix(f"{step.key}/"): entry.value for entry in step.children()}:
        kept.under(question.topic).keep([question.candidates, question.voters, entries])


def take_up(kept: Note, question: Vote, step: Note) -> None:
    """Leaves out what no longer means the same, now that someone has gone."""
    note = kept.under(question.topic)
    if note.value is None:
        return
    candidates, voters, entries = note.value
    for key, value in entries.items() if set(question.candidates) <= set(candidates) else ():
        kind, candidate, *voter = key.split("/")
        if kind == "hands":
            stands = tuple(voters) == question.voters and int(candidate) in question.candidates
        else:
            stands = int(voter[0]) in question.voters and (int(candidate) or value) in (0, *question.candidates)
        if stands:
            step.under(key).keep(value)
    note.keep(None)


def forget(kept: Note) -> None:
    for note in kept.children():
        note.keep(None)
