"""Takes back the latest entry, and says which it was: whoever asked may not have been the one who keyed it."""

from narrator.dialogue.stage import Routine
from narrator.game.day_questions import Vote
from narrator.game.questions import Move, PickPlayer
from narrator.messages import Text
from narrator.play.live import LiveGame, Restart


def undo(live: LiveGame) -> Routine[None]:
    words = live.words
    if entry := live.take_back_entry():
        # A count is noted under its candidate, and a vote under its voter. What was keyed is never said.
        undone = words(f"undone.{entry[0]}", name=words.name(int(entry[-1])))
    elif move := live.take_back_move():
        undone = _describe(live, move)
    else:
        yield from live.stage.speak(words("menu.cannot-undo" if live.played else "menu.nothing-to-undo"))
        return
    yield from live.stage.speak(words("menu.undone", text=undone))
    raise Restart


def _describe(live: LiveGame, move: Move) -> Text:
    """The open question is again the one that the move answered."""
    words, question = live.words, live.question
    if question.topic == "elect" and not move.interruption:
        return words("undone.elect")
    if isinstance(question, Vote) and not move.interruption:
        return words("undone.tally", name=words.name(question.candidates[0]), count=len(question.candidates))
    assert isinstance(move.value, int)
    key = f"undone.{move.interruption or question.topic}"
    if key not in words or (isinstance(question, PickPlayer) and not move.value and not move.interruption):
        return words("undone.answer")
    return words(key, name=words.name(move.value) if move.value else "")
