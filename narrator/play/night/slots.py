"""The slot: a small secret through a public speaker.

Every possible answer is read out, numbered, with the true one at a number that only the player knows.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Countdown, Option, Prompt
from narrator.dialogue.stage import Routine
from narrator.game.questions import Question
from narrator.play.live import LiveGame

MOST_ANSWERS = 3
_BLOCK_ONLY = ("free", "blocked")


@dataclass(frozen=True)
class Reading:
    """One reading. It needs a number of its own: two readings that shared one would give each other away."""

    question: Question
    answers: tuple[str, ...]
    rider: Question | None = None  # a second turn of some of the same players, which the same reading serves


def on_a_lap(live: LiveGame, turns: Sequence[Question]) -> list[Reading]:
    found: list[Reading] = []
    for before, question in zip((None, *turns), turns, strict=False):
        if before and found and found[-1].question is before and _rides_with(live, question, before):
            found[-1] = Reading(before, (*_BLOCK_ONLY, "both"), question)
        elif question.results:
            # Someone who keys a number on a lap cannot be told how many answers there will be.
            short = live.plan.by_cards and len(question.results) < MOST_ANSWERS
            found.append(Reading(question, (*question.results, *["no-answer"] * short)))
    return found


def _rides_with(live: LiveGame, question: Question, before: Question) -> bool:
    """Whether a block on this turn is always a block on the one before it."""
    turn, host = (live.plan.script.turns[each.turn] for each in (question, before))
    only_blocks = question.results == before.results == _BLOCK_ONLY and host.ability.name != "block"
    return only_blocks and host.stopped_by_block_on == "any" and set(turn.held_by) <= set(host.held_by)


def orders(answers: Sequence[str], truth: str, number: int) -> list[tuple[str, ...]]:
    """The readings that are true for this player. With no truth or no number, all of them."""
    return [order for order in permutations(answers) if not truth or not number or order[number - 1] == truth]


def reading(live: LiveGame, key: str, answers: Sequence[str], truth: str, number: int, **slots: str) -> str:
    """The same words however often it is asked for, since an answer that stayed put would be exposed."""
    words = live.words

    def draw() -> str:
        order = enumerate(live.lots.choice(orders(answers, truth, number)), 1)
        return " ".join(words("slot.answer", count=n, text=words(f"slot.{answer}", **slots)) for n, answer in order)

    return live.drawn(key, draw)


def result_reading(live: LiveGame, slot: Reading, number: int) -> str:
    """For a turn that has been played."""
    question, rider = slot.question, slot.rider
    truth = "both" if rider and _outcome(live, rider) == "blocked" else _outcome(live, question)
    call = live.words.call(rider.turn) if rider else ""
    return reading(live, live.tonight(question.turn, "reading"), slot.answers, truth, number, call=call)


def _outcome(live: LiveGame, question: Question) -> str:
    if not question.team.holders:
        return ""
    outcome = live.confidant(question.team.holders[0]).outcome(question.turn)
    return outcome if outcome in question.results else "no-answer" if "no-answer" in question.results else "free"


def headed(live: LiveGame, call: str, text: str) -> str:
    return f"{live.words('slot.intro', call=call)} {text}"


def last_readings(live: LiveGame) -> list[str]:
    """This round's readings again, unchanged."""
    texts = {turn: live.recall(live.tonight(turn, "reading")) for turn in live.plan.script.turns}
    return [headed(live, live.words.call(turn), text) for turn, text in texts.items() if text]


def read_out(live: LiveGame, readings: Sequence[str]) -> Routine[None]:
    """Slash repeats the one being read. The menu waits for the last, so that nothing can cut one off."""
    stage = live.stage
    stage.prepare(readings)
    for text in readings:
        stage.say(text)
        while stage.backlog:
            if stage.note((yield None)) == "/" and stage.backlog == 1:
                stage.say(text)


def numbers(count: int) -> dict[int, Option]:
    """With no phrases: a number said aloud would be no secret."""
    return {number: Option(str(number)) for number in range(1, count + 1)}


def keyed_number(
    live: LiveGame, key: str, line: str, count: int = MOST_ANSWERS, *, seat: int = 0, seconds: float = 0
) -> Routine[int]:
    """Has a player key their own number. With `seconds` it takes exactly that long, and may get 0."""
    prompt = Prompt("number", line, numbers(count), seat=seat, hushed=True)

    def take(number: int) -> None:
        if live.recall(key) is None:
            live.remember(key, number)

    if seconds:
        prompt.countdown, prompt.take = Countdown(seconds), take
        yield from ask(live.stage, prompt)
    elif live.recall(key) is None:
        take((yield from ask(live.stage, prompt)) or 0)
    return int(live.recall(key) or 0)
