"""Results that a lap can give on the spot, because no other choice of the night could change them."""

from collections.abc import Sequence

from narrator.game.questions import PASS, Move, NightChoice, NightTarget
from narrator.messages import Text
from narrator.play.live import LiveGame
from narrator.telling.confidant import Confidant


def among(live: LiveGame, turns: Sequence[NightChoice]) -> list[NightChoice]:
    """A team's result must wait, since the first to key cannot know what the team will choose."""
    found: list[NightChoice] = []
    for question in turns:
        ability = live.plan.script.turns[question.turn].ability
        if ability.upsets_later_turns:
            break
        if ability.finds_by_role and question.most_holders == 1 and question.parts == 1:
            found.append(question)
    return found


def result(live: LiveGame, question: NightChoice, seat: int, choice: int) -> Text:
    """What the game will tell this seat, learnt from a copy in which everyone before it passes."""
    if not isinstance(question, NightTarget) or choice == PASS or choice not in question.legal:
        return ""
    game = live.journal.at_the_deal()
    for move in live.journal.moves[: live.played]:
        game.play(move)
    while (asked := game.question) and not (isinstance(asked, NightChoice) and asked.step == question.step):
        game.play(Move(asked.nothing))
    game.play(Move(choice))
    return Confidant(live.words, game.view(seat)).tonight(question.turn)[-1]
