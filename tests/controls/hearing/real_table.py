"""What a real table listens for: its phrases, with the commands and the other players' names beside them."""

from dataclasses import replace
from functools import cache

from narrator.ports.hearing import Listen
from tests.support.speech import THIRTY_NAMES
from tests.support.tables import GameRoom, make_plan


def asking(players, phrase, *, wake_word=False):
    """The first question of a day that takes the phrase, and what the phrase then means."""
    for question in _first_day(players):
        for choice in question.choices:
            if phrase in choice.phrases:
                return replace(question, wake_word=wake_word), choice.meaning
    raise LookupError(phrase)


@cache
def _first_day(players):
    cast = "mafia mafia" + " townsperson" * (players - 2)
    room = GameRoom(make_plan("seduction", cast, names=THIRTY_NAMES), listening=True).deal()
    room.say("nobody").say("yes").until("called for a pre")
    room.say("pre on Bob").say("yes").key(f"{players - 1}\n", "\n")
    questions = room.effects(Listen)
    return questions[next(at for at, question in enumerate(questions) if question.wake_word) :]
