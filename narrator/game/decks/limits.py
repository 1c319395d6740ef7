"""What makes a deck playable. Every message here is fit to be said aloud."""

from collections import Counter
from collections.abc import Mapping, Sequence

from narrator.errors import NarratorError
from narrator.game.deck_advice import DeckAdvice
from narrator.game.script import MAX_SEATS, Role, Script


def check_deck(script: Script, deck: Sequence[str], players: int, *, rating: str = "standard") -> None:
    """Any proportions will do, but not too many of a role, half a pair, or one side alone."""
    check_table(script, players, rating)
    if fault := fault_in(script.roles, script.deck, deck, players, rating, script.words.mafia[rating]):
        raise NarratorError(fault)


def check_table(script: Script, players: int, rating: str = "standard") -> None:
    if players < script.min_players:
        raise NarratorError(
            f"{script.titles[rating]} needs at least {script.min_players} players, not {players}. "
            "Add players, or choose another game."
        )
    if players > MAX_SEATS:
        raise NarratorError(f"A table seats at most {MAX_SEATS} players, not {players}. Split into two games.")


def fault_in(
    roles: Mapping[str, Role],
    advice: DeckAdvice,
    deck: Sequence[str],
    players: int,
    rating: str = "standard",
    mafia_called: str = "",
) -> str:
    """The first thing wrong with a deck, with its cure; or nothing."""
    counts = Counter(deck)
    for card in counts:
        if card not in roles:
            return f"This game has no role called {card[:60]}. Take that card out."
    for card, count in counts.items():
        role, most = roles[card], most_copies(roles[card], advice)
        name = role.name[rating]
        if count > most:
            allowed = "one" if most == 1 else "two"
            return f"The deck has {count} {name} cards, and may have only {allowed}. Take out {count - most}."
        if role.paired_with == card and count % 2:
            return f"{name} cards are dealt as a pair. Add one, or take one out."
        if role.paired_with and counts[role.paired_with] < count:
            partner = roles[role.paired_with].name[rating]
            return f"{name} and {partner} are dealt as a pair. Add {partner}, or take {name} out."
    if len(deck) != players:
        cure = f"Take out {len(deck) - players}" if len(deck) > players else f"Add {players - len(deck)}"
        return f"The deck has {len(deck)} card{'s' * (len(deck) != 1)} for {players} players. {cure}."
    members = sum(count for card, count in counts.items() if roles[card].side == "mafia")
    member = f"one of {mafia_called}" if mafia_called else "in the Mafia"
    if not members:
        return f"Nobody in the deck is {member}. Put in at least one {roles[advice.mafia].name[rating]} card."
    if members == players:
        return f"Everyone in the deck is {member}. Put in at least one {roles[advice.plain].name[rating]} card."
    return ""


def most_copies(role: Role, advice: DeckAdvice) -> int:
    if role.several or role.id in (advice.plain, advice.mafia):
        return MAX_SEATS
    return 2 if role.paired_with == role.id else 1


def dealt_together(role: Role) -> list[str]:
    """The role's card, and its partner's if it has one."""
    return [role.id, role.paired_with] if role.paired_with else [role.id]


def with_partners(roles: Mapping[str, Role], cards: Sequence[str]) -> list[str]:
    deck = list(cards)
    for card in dict.fromkeys(cards):
        if partner := roles[card].paired_with:
            deck += [partner] * (deck.count(card) % 2 if partner == card else deck.count(card) - deck.count(partner))
    return deck


def describe_deck(script: Script, deck: Sequence[str], *, rating: str = "standard") -> str:
    """As in "2 Mafia, Doctor, 5 Townsperson"."""
    named = Counter(script.roles[card].name[rating] for card in deck)
    return ", ".join(name if count == 1 else f"{count} {name}" for name, count in named.items())
