"""Opens a game, and gets each role to its player: by screen, earphone, phone or playing card."""

from narrator.dialogue.stage import Routine
from narrator.game.events import Event
from narrator.game.machine import Game
from narrator.play.handover import confide, longest_names
from narrator.play.live import LiveGame
from narrator.play.night import slots
from narrator.play.night.padding import HURRY_AT_THE_DEAL, window
from narrator.play.phone_calls import acknowledge_on_phones
from narrator.play.playing_cards import take_in_cards
from narrator.telling.confidant import Confidant
from narrator.telling.line import Line
from narrator.telling.words import Words

_SECONDS_TO_BE_PLACED = 1.2  # after each name in an eyes-free seat roll
_SECONDS_TO_TAKE_A_CARD = 5


def open_game(live: LiveGame) -> Routine[None]:
    words, plan, stage = live.words, live.plan, live.stage
    pause = _SECONDS_TO_BE_PLACED if plan.eyes_free else 0
    roll = [
        Line(words("opening.seat", count=seat, text=text), pause=pause)
        for seat, text in enumerate(live.introductions, 1)
    ]
    yield from stage.speak(
        words("opening.welcome", title=plan.title),
        live.opening,
        words("opening.roll-eyes-free" if plan.eyes_free else "opening.roll"),
        *roll,
        skip_keys="-",
    )
    yield from stage.speak(
        words("opening.deck", text=words.deck(plan.roles)),
        "" if plan.phones else words("opening.keys"),
        words("opening.voice") if stage.listening else "",
        skip_keys="-",
    )


def deal(live: LiveGame) -> Routine[None]:
    stage, words, plan = live.stage, live.words, live.plan
    seats = range(1, len(plan.people) + 1)
    if plan.by_cards:
        yield from take_in_cards(live)
    else:
        with_phone = stage.phones.seats if stage.phones else ()
        if with_phone:
            yield from acknowledge_on_phones(live, "dealt", with_phone, words("deal.phones"), words("phone.look"))
        waiting = [seat for seat in seats if seat not in with_phone and not live.recall(f"dealt/{seat}")]
        if waiting:
            stage.prepare(words("lap.seat", name=words.name(seat)) for seat in waiting)
            yield from stage.speak(words(f"deal.{plan.secrets}"))
        # In a called night, teams meet when they first open their eyes.
        manner = {"with_company": not plan.eyes_shut, "in_haste": plan.secrets == "earphone"}
        longest = _longest_card(live, **manner)
        for seat in waiting:
            yield from confide(live, seat, live.confidant(seat).card(**manner), longest)
            live.remember(f"dealt/{seat}", True)
    yield from stage.speak(words("deal.done"))


def deal_taken_card(live: LiveGame, event: Event) -> Routine[None]:
    """Tells a player, in private, the role that they have just taken from the dead."""
    stage, words, (seat, source) = live.stage, live.words, event.seats
    if stage.phones and seat in stage.phones.seats:
        yield from acknowledge_on_phones(live, live.tonight("took", source), [seat], "", words("phone.look"))
    elif not live.plan.by_cards:
        # Teams may have grown since the deal.
        joined = longest_names(live, live.game.world.known.gained.total() + 1)
        longest = _longest_card(live) + window(live, [words.listed(joined)])
        yield from confide(live, seat, live.confidant(seat).card(), longest)
    else:
        lines = [words("cards.took", name=words.name(seat), other=words.name(source))]
        lines += [words("cards.took-pair")] if event.kind == "returned" else []
        yield from stage.speak(Line(" ".join(lines), pause=_SECONDS_TO_TAKE_A_CARD))
        yield from _say_if_turned(live, seat, source)


def _say_if_turned(live: LiveGame, seat: int, source: int) -> Routine[None]:
    """A playing card does not show that its holder had joined the Mafia."""
    words, script, world = live.words, live.plan.script, live.game.world
    turned = {turn.ability.changes_into for role in world.known.deck for turn in script.turns_of(role)}
    if any(role and script.roles[role].side == "mafia" for role in turned):
        key = live.tonight("took", source)
        answers, line = ("card-true", "card-turned"), words("cards.number", name=words.name(seat))
        number = yield from slots.keyed_number(live, key, line, len(answers), seat=seat)
        card = script.roles[live.recall("cards")[source - 1]]
        truth = answers[card.side != "mafia" and script.roles[live.confidant(seat).role].side == "mafia"]
        asked = words("cards.had-turned", other=words.name(source))
        reading = slots.reading(live, f"{key}/reading", answers, truth, number)
        yield from slots.read_out(live, [f"{asked} {reading}"])


def _longest_card(live: LiveGame, **manner: bool) -> float:
    """Deals the public deck in a fixed order to players who all have the longest name, and times every card."""
    plan = live.plan
    words = Words(plan.script, longest_names(live, 1) * len(plan.people), plan.rating)
    events = Game(plan.script, sorted(plan.roles), plan.options).events
    cards = (Confidant(words, events, seat).card(**manner) for seat in range(1, len(plan.people) + 1))
    return window(live, map(" ".join, cards), HURRY_AT_THE_DEAL)
