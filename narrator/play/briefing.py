"""What a seat may look up at any time, on a channel that stays with it."""

from collections.abc import Callable

from narrator.channels.requests import Briefing
from narrator.game.questions import AfterDeath, DyingChoice, LastMinute, Vote
from narrator.play.live import LiveGame
from narrator.ports.phones import Button


def briefing(live: LiveGame, interruptions: Callable[[int], tuple[Button, ...]]) -> Briefing:
    def card_and_results(seat: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
        mind = live.confidant(seat)
        return tuple(mind.card()), tuple(mind.results())

    return Briefing(
        live.notes, card_and_results, interruptions, lambda: without_keys(live), lambda: live.board.phase == "day"
    )


def without_keys(live: LiveGame, candidate: int = 0) -> str:
    """The open question, for someone who has buttons."""
    words, question = live.words, live.question
    if (key := f"phone.ask.{question.topic}") not in words:
        return words("phone.ask.trial", name=words.name(candidate)) if candidate else ""
    seats = question.candidates if isinstance(question, Vote) else ()
    return words(
        key,
        name=words.name(question.dead if isinstance(question, AfterDeath) else candidate),
        names=words.names(question.on_the_stand if isinstance(question, LastMinute) else seats),
        count=question.names_left if isinstance(question, DyingChoice) else None,
    )
