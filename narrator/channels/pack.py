"""Deals with a real pack, for a table that has no private output."""

import re
from collections import Counter
from dataclasses import dataclass

from narrator.channels.requests import Deal
from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Option, Prompt
from narrator.dialogue.stage import Routine, Stage
from narrator.game.questions import YES
from narrator.telling.english import article, plural
from narrator.telling.numbers import in_words
from narrator.telling.words import Words

_RANKS = ("ace", *map(in_words, range(2, 11)), "jack", "queen", "king", "joker")
_SUITS = ("spades", "hearts", "diamonds", "clubs")
_SECOND_OF_A_RANK = 20


@dataclass(frozen=True)
class Card:
    role: str
    count: int
    key: int  # its rank wherever possible, since that needs no remembering
    name: str  # empty for "any other card"


def cards_for(words: Words, deck: tuple[str, ...], mafia_suit: str) -> list[Card]:
    script, counts = words.script, Counter(deck)
    roles = [role for role in script.roles.values() if counts[role.id]]
    plain = next((role.id for role in roles if role.id == script.deck.plain), "")
    written = {role.id: role.card.lower() for role in roles if role.id != plain}
    spare = [rank for rank in _RANKS if not any(rank in card.split() for card in written.values())]
    cards: list[Card] = []
    for role in roles:
        if role.id == plain:
            continue
        name = written[role.id]
        if not name or any(card.name == name for card in cards):
            # A borrowed role's card may be taken, and a house role may have none.
            name = spare.pop(0) if spare else f"card marked {words.role(role.id)}"
        elif (
            role.side == "mafia" and role.several and mafia_suit != "none" and not any(c.name in _SUITS for c in cards)
        ):
            name = mafia_suit
        key = next((_RANKS.index(word) + 1 for word in name.split() if word in _RANKS), 1)
        while any(card.key == key for card in cards):
            key += _SECOND_OF_A_RANK if key <= _SECOND_OF_A_RANK else 1
        cards.append(Card(role.id, counts[role.id], key, name))
    return [*cards, Card(plain, counts[plain], 0, "")] if plain else cards


def instructions(words: Words, cards: list[Card]) -> list[str]:
    lines = []
    for card in cards:
        role = words.role(card.role)
        if not card.name:
            lines.append(words("cards.plain", role=role, count=card.count))
        elif card.name in _SUITS:
            text = words("cards.suit", count=card.count, text=card.name)
            lines += [
                words("cards.for-role", role=role, text=text, key=card.key),
                words("cards.no-suit", text=card.name),
            ]
        else:
            several = re.sub(r"\w+(?= of |$)", lambda word: plural(word[0]), card.name, count=1)
            one = "the" if " of " in card.name else article(card.name)
            text = f"{card.count} {several}" if card.count > 1 else f"{one} {card.name}"
            lines.append(words("cards.for-role", role=role, text=text, key=card.key))
    if any(card.name and card.count > _in_one_pack(card.name) for card in cards):
        lines.append(words("cards.packs"))
    return lines


def take_in_cards(stage: Stage, deal: Deal) -> Routine[None]:
    words, note = deal.words, deal.notes.under
    if note("cards").value:
        return
    if deal.assigned:
        note("cards").keep(list(deal.deck))
        return
    cards = cards_for(words, deal.deck, deal.mafia_suit)
    by_key = {card.key: card.role for card in cards}
    listed = instructions(words, cards)
    if note("card/0/1").value is None:
        lines = [words("cards.shuffle", count=len(deal.deck)), *listed, words("cards.take")]
        question = " ".join([*listed, words("cards.take")])
        yield from ask(stage, Prompt("ready", question, options.ready(words), lines, default=YES, discussion=True))
    keys = {key: Option(str(key)) for key in by_key}
    attempt = int(note("card/attempt").value or 0)
    while True:
        yield from stage.speak(words("cards.lap"))
        roles = []
        for seat, name in enumerate(words.players, 1):
            key = note(f"card/{attempt}/{seat}").value
            if key is None:
                stage.cue("pass")
                question = " ".join([words("lap.seat", name=name), words("cards.question"), *listed])
                prompt = Prompt("card", question, keys, [words("lap.seat", name=name)], seat=seat, hushed=True)
                key = note(f"card/{attempt}/{seat}").keep((yield from ask(stage, prompt)))
            roles.append(by_key[key or 0])
        if Counter(roles) == Counter(deal.deck):
            break
        attempt = note("card/attempt").keep(attempt + 1)
        yield from stage.speak(words("cards.mismatch"), *listed)
    note("cards").keep(roles)


def _in_one_pack(name: str) -> int:
    return 13 if name in _SUITS else 1 if " of " in name else 2 if name == "joker" or " " in name else 4
