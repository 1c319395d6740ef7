"""What a seat is offered at night, and what it is told first. Called nights, laps and phones share this."""

from collections import Counter
from collections.abc import Mapping

from narrator.dialogue import options
from narrator.dialogue.prompt import Option
from narrator.game.questions import PASS, YES, Question
from narrator.play.live import LiveGame

Offer = tuple[dict[int, Option], dict[int, str]]  # the options, and why other numbers are refused


def offer(live: LiveGame, question: Question) -> Offer:
    """For someone who holds the turn. One who has been told of a block still keys, and may key anything."""
    words = live.words
    if question.form != "player":
        return options.yes_or_no(words, read_back=(YES, PASS)), {}
    if not question.team.asked:
        return open_offer(live, question)
    verb = live.plan.script.turns[question.turn].ability.name
    choices = options.players(words, question.targets, verb, read_back=True)
    return choices | options.nobody(words, "pass", read_back=True), options.refusals(words, question.barred)


def open_offer(live: LiveGame, question: Question | None) -> Offer:
    """Whatever is not wrong for a public reason: for a seat that keys a suspect, or can be told of no mistake."""
    words = live.words
    if question and question.form != "player":
        return offer(live, question)
    seats = question.offered if question else live.living
    verb = live.plan.script.turns[question.turn].ability.name if question else ""
    barred = {seat: "alive" if seat in live.living else "dead" for seat in range(1, len(words.players) + 1)}
    choices = options.players(words, seats, verb, read_back=True) | options.nobody(words, "pass", read_back=True)
    return choices, options.refusals(words, {seat: why for seat, why in barred.items() if seat not in seats})


def picks(live: LiveGame, question: Question, choices: Mapping[int, int]) -> list[str]:
    """Who in the team has chosen whom so far."""
    words = live.words
    if question.form != "player":
        return []
    chosen = ((seat, target) for seat, target in choices.items() if seat in question.team.holders)
    return [words("lap.picked", name=words.name(seat), other=words.name(target)) for seat, target in chosen]


def brief_picks(live: LiveGame, question: Question, choices: Mapping[int, int]) -> str:
    """The same for an earphone, where every seat waits as long as this could take: only the pick that leads."""
    if not choices or question.form != "player":
        return ""
    leading = choices.get(question.team.last_word, Counter(choices.values()).most_common(1)[0][0])
    return live.words("lap.so-far", name=live.words.name(leading)) if leading else live.words("lap.passing")


def volunteering(live: LiveGame, question: Question) -> Offer:
    """At a called night each holder says yes with their own seat, so that two of them cannot be confused."""
    words, holders = live.words, question.team.holders
    seats = holders if holders and not live.plan.by_cards else live.living
    choices = options.players(words, seats, read_back=True) | options.nobody(words, "no", read_back=True)
    if live.plan.by_cards:
        choices.setdefault(YES, Option(words("yes")))
    return choices, dict.fromkeys(range(1, len(words.players) + 1), words("night.own-seat"))
