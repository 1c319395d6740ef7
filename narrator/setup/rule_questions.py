"""The set-up questions on what is played with: the deck, who holds what, and the house rules."""

from collections import Counter
from typing import get_args, get_type_hints

from narrator.bots.odds import appraise
from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.menus import number, pick
from narrator.dialogue.prompt import Option, Prompt
from narrator.dialogue.stage import Routine
from narrator.errors import NarratorError
from narrator.game.decks import default_deck, named_decks
from narrator.game.options import Options
from narrator.game.script import MAX_SEATS
from narrator.setup.arrangements import Setup
from narrator.setup.table_questions import KEEP, TYPED

_FIRST_NAMED_DECK = 51


def summary(setup: Setup) -> Routine[tuple[list[str], list[str]]]:
    """What to say of the deck, and the fairer deck that this suggests, if it does."""
    words, lineup = setup.words, setup.lineup
    lines = [words("setup.summary", title=words.title, count=len(lineup.players), text=words.deck(lineup.deck))]
    odds = yield from setup.stage.errand(lambda: appraise(lineup.script, lineup.deck, lineup.options))
    length = words("minutes", count=max(5, 5 * round(odds.minutes / 5)))
    lines.append(
        words("setup.leans" if odds.leans else "setup.fair", count=round(odds.mafia_chance * 100), text=length)
    )
    # A default deck is the fairest that a search could find, so a rule of thumb has nothing to add to it.
    if not odds.change or sorted(lineup.deck) == sorted(default_deck(lineup.script, len(lineup.players))):
        return lines, []
    taken_out, put_in = odds.change
    fairer = [*lineup.deck, put_in]
    fairer.remove(taken_out)
    return [*lines, words("setup.swap", role=words.the_role(put_in), other=words.the_role(taken_out))], fairer


def choose_deck(setup: Setup) -> Routine[None]:
    words, lineup, script = setup.words, setup.lineup, setup.lineup.script
    roles = dict(enumerate((role for role in script.roles if role != script.deck.plain), 1))
    named = dict(enumerate(named_decks(script, len(lineup.players)), _FIRST_NAMED_DECK))

    def read(text: str) -> int:
        if text.isdecimal():
            raise NarratorError(words("entry.unknown"))
        lineup.choose_deck(text, setup.settings.rating)
        return TYPED

    while True:
        counts = Counter(lineup.deck)
        labels = {
            key: words("setup.deck-role", role=words.role(role), text=counts[role] or words("setup.none"))
            for key, role in roles.items()
        }
        labels |= {key: words("setup.named-deck", text=name) for key, name in named.items()}
        question = words("setup.deck" if setup.host.has_keyboard else "setup.deck-pad")
        prompt = Prompt("deck", question, options.items(labels) | {KEEP: Option(words("go-on"))}, read=read)
        prompt.lines = [words("setup.deck-now", text=words.deck(lineup.deck)), question]
        prompt.menu = [words("menu.item", count=key, text=label) for key, label in labels.items()]
        prompt.default, prompt.harmless = KEEP, True
        chosen = yield from ask(setup.stage, prompt)
        if not chosen:
            return
        if chosen in named:
            lineup.choose_deck(named[chosen], setup.settings.rating)
        elif chosen in roles:
            yield from _change_count(setup, roles[chosen])


def assign_roles(setup: Setup) -> Routine[None]:
    """The speaker says whose role is wanted, and never which was keyed."""
    words, lineup = setup.words, setup.lineup
    roles = dict(enumerate((role for role in lineup.script.roles if role in lineup.deck), 1))
    listed = [words("menu.item", count=key, text=words.role(role)) for key, role in roles.items()]
    yield from setup.stage.speak(words("setup.assign-explain"), *listed)
    assigned = []
    for name in lineup.names:
        line, keys = words("setup.assign", name=name), {key: Option(words.role(role)) for key, role in roles.items()}
        chosen = yield from ask(setup.stage, Prompt("assign", " ".join([line, *listed]), keys, [line], hushed=True))
        setup.stage.private.clear()
        assigned.append(roles[chosen or 1])
    try:
        lineup.set_deck(assigned, setup.settings.rating, assigned=True)
    except NarratorError as error:
        yield from setup.stage.speak(str(error))
    else:
        yield from setup.stage.speak(words("setup.assigned"))


def house_rules(setup: Setup) -> Routine[None]:
    words, lineup = setup.words, setup.lineup
    names = lineup.script.option_names
    while True:
        labels = [
            words("setup.deck-role", role=words(f"setup.option.{n}"), text=_value(setup, getattr(lineup.options, n)))
            for n in names
        ]
        if not (chosen := (yield from pick(setup.stage, words("menu.title"), labels))):
            return
        name = names[chosen - 1]
        value = getattr(lineup.options, name)
        if name == "discussion":
            value = yield from number(setup.stage, words("setup.discussion"), range(61))
        elif isinstance(value, bool):
            value = not value
        else:
            values = get_args(get_type_hints(Options)[name])
            picked = yield from pick(setup.stage, words("setup.choose"), [_value(setup, each) for each in values])
            value = values[picked - 1] if picked else value
        lineup.set_option(name, value)
        yield from setup.stage.speak(
            words("setup.set", text=f"{words(f'setup.option.{name}')}: {_value(setup, value)}")
        )


def _change_count(setup: Setup, role: str) -> Routine[None]:
    count = yield from number(setup.stage, setup.words("setup.how-many", role=setup.words.role(role)), range(MAX_SEATS))
    try:
        setup.lineup.set_count(role, count, setup.settings.rating)
    except NarratorError as error:
        yield from setup.stage.speak(str(error))


def _value(setup: Setup, value: object) -> str:
    if isinstance(value, bool):
        return setup.words("yes" if value else "no").lower()
    if isinstance(value, str):
        return setup.words(f"setup.value.{value}")
    return setup.words.duration(value * 60) if isinstance(value, int | float) and value else setup.words("setup.none")
