"""Which of a night's results are read by slot, and which answer of each is true."""

from collections.abc import Sequence
from dataclasses import dataclass

from narrator.channels.slots import MOST_ANSWERS, Reading, headed
from narrator.game.questions import NightChoice
from narrator.messages import Text
from narrator.play.live import LiveGame
from narrator.play.night import teaching

_BLOCK_ONLY = ("free", "blocked")


@dataclass(frozen=True)
class TurnSlot:
    question: NightChoice
    answers: tuple[str, ...]
    rider: NightChoice | None = None  # a second turn of some of the same players, which the same reading serves


def on_a_lap(live: LiveGame, turns: Sequence[NightChoice], *, all_alike: bool) -> list[TurnSlot]:
    """`all_alike` is for players who key a number without being told how many answers there will be."""
    found: list[TurnSlot] = []
    for before, question in zip((None, *turns), turns, strict=False):
        if before and found and found[-1].question is before and _rides_with(live, question, before):
            found[-1] = TurnSlot(before, (*_BLOCK_ONLY, "both"), question)
        elif question.results:
            short = all_alike and len(question.results) < MOST_ANSWERS
            found.append(TurnSlot(question, (*question.results, *["no-answer"] * short)))
    return found


def reading(live: LiveGame, slot: TurnSlot) -> Reading:
    """For a turn that has been played."""
    question, rider = slot.question, slot.rider
    truth = "both" if rider and _outcome(live, rider) == "blocked" else _outcome(live, question)
    call = live.words.call(rider.turn) if rider else ""
    # "1, innocent" would be heard as a verdict on seat 1, however often it had been explained.
    in_full = teaching.in_full(live) or bool(live.plan.script.turns[question.turn].ability.findings)
    return Reading(live.tonight(question.turn, "reading"), slot.answers, truth, live.lots, {"call": call}, in_full)


def last_readings(live: LiveGame) -> list[Text]:
    """This round's readings again, unchanged."""
    texts = {turn: live.tonight(turn, "reading").value for turn in live.plan.script.turns}
    return [headed(live.words, live.words.call(turn), text) for turn, text in texts.items() if text]


def _rides_with(live: LiveGame, question: NightChoice, before: NightChoice) -> bool:
    """Whether a block on this turn is always a block on the one before it."""
    turn, host = (live.plan.script.turns[each.turn] for each in (question, before))
    only_blocks = question.results == before.results == _BLOCK_ONLY and host.ability.purpose != "hinder"
    return only_blocks and host.stopped_by_block_on == "any" and set(turn.held_by) <= set(host.held_by)


def _outcome(live: LiveGame, question: NightChoice) -> str:
    if not question.team.holders:
        return ""
    outcome = live.confidant(question.team.holders[0]).outcome(question.turn)
    return outcome if outcome in question.results else "no-answer" if "no-answer" in question.results else "free"
