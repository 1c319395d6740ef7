"""What a seat may answer at night. Every kind of night shares this."""

from dataclasses import replace

from narrator.channels.requests import Offer, Tapped
from narrator.dialogue import options
from narrator.dialogue.prompt import Option
from narrator.game.questions import PASS, YES, NightChoice, NightTarget, NightYesOrNo, Volunteers
from narrator.messages import Text
from narrator.play.live import LiveGame


def to_holder(live: LiveGame, question: NightChoice) -> Offer:
    """One who has been told of a block still keys, and may key anything."""
    if not isinstance(question, NightTarget) or not question.team.asked:
        offer = to_anyone(live, question)
        if why := _why_not_yes(question):
            return Offer({PASS: offer.options[PASS]}, {YES: live.words(f"refused.{why}")})
        return offer
    return Offer(_players(live, question, question.targets), options.refusals(live.words, question.barred))


def to_anyone(live: LiveGame, question: NightChoice | None) -> Offer:
    """Whatever is not wrong for a public reason: for a seat that keys a suspect, or can be told of no mistake."""
    words = live.words
    if question is not None and not isinstance(question, NightTarget):
        return Offer(options.yes_or_no(words, read_back=(YES, PASS)), {})
    seats = question.offered if question else tuple(live.living)
    others = (seat for seat in range(1, len(words.players) + 1) if seat not in seats)
    barred = {seat: "alive" if seat in live.living else "dead" for seat in others}
    return Offer(_players(live, question, seats), options.refusals(words, barred))


def on_waking(live: LiveGame, question: NightChoice, *, privately: bool) -> Offer:
    """For whoever is awake. Volunteers say yes with their own seats, so that two of them cannot be confused."""
    words, holders = live.words, question.team.holders
    if not isinstance(question, Volunteers):
        return to_holder(live, question) if privately else to_anyone(live, question)
    seats = holders if holders and privately else live.living
    choices = options.players(words, seats, read_back=True) | options.nobody(words, "no", read_back=True)
    if not privately:
        choices.setdefault(YES, Option(words("yes")))
    return Offer(choices, dict.fromkeys(range(1, len(words.players) + 1), words("night.own-seat")))


def buttons(live: LiveGame, question: NightChoice | None, seat: int) -> Tapped:
    words = live.words
    labels = {value: option.label for value, option in to_anyone(live, question).options.items()}
    if question is None or seat not in question.team.holders:
        either = question is not None and not isinstance(question, NightTarget)
        return Tapped(words("night.not-yours-either" if either else "night.not-yours"), labels)
    key = words.part_key("phone.ask", question.turn, question.part)
    barred = question.barred if isinstance(question, NightTarget) and seat in question.team.asked else {}
    barred = {YES: why} if (why := _why_not_yes(question)) and seat in question.team.asked else barred
    refusals = {
        target: words(own if (own := f"phone.refused.{why}") in words else f"refused.{why}", name=words.name(target))
        for target, why in barred.items()
    }
    return Tapped(words(key) if key in words else words.ask(question.turn, question.part), labels, (), refusals)


def _why_not_yes(question: NightChoice) -> str:
    return question.why_not_yes if isinstance(question, NightYesOrNo) and question.team.asked else ""


def _players(live: LiveGame, question: NightChoice | None, seats: tuple[int, ...]) -> dict[int, Option]:
    words, verb = live.words, live.plan.script.turns[question.turn].ability.name if question else ""
    players = options.players(words, seats, verb, read_back=True)
    if (key := words.part_key("chosen", question.turn, question.part) if question else "chosen.suspect") in words:
        players = {seat: replace(option, read_back=words(key, name=option.label)) for seat, option in players.items()}
    return players | options.nobody(words, "pass", read_back=True)


def example(live: LiveGame) -> Text:
    seat = live.living[-1]
    return live.words("night.example", name=live.words.name(seat), count=seat)
