"""What a script says of its decks: their proportions, and those that it recommends."""

from collections.abc import Mapping
from dataclasses import dataclass, field

MAX_SEATS = 30


@dataclass(frozen=True)
class Figures:
    """How a deck did when bots played it."""

    mafia_chance: float
    rounds: float


@dataclass(frozen=True)
class StoredDeck:
    cards: tuple[str, ...]  # spare seats get the plain role
    figures: Figures | None  # None for a deck that a person wrote, which is dealt just as it is


@dataclass(frozen=True)
class DeckAdvice:
    plain: str
    mafia: str
    always: tuple[str, ...] = ()  # roles in every default deck
    one_mafia_in: int = 0  # players to each Mafia member; 0 for any proportion
    rounding: str = "down"
    fewest_mafia: int = 1
    most_mafia: int = MAX_SEATS
    plain_last: bool = False  # plain cards are dealt only when the other roles run out
    named: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    stored: Mapping[int, StoredDeck] = field(default_factory=dict)
    roles_tried: tuple[str, ...] = ()  # all that the search could choose from
    measured_on: str = ""  # a digest of the rules and decks that the figures describe

    def mafia_counts(self, players: int) -> range:
        """How many Mafia members the proportions allow."""
        fewest, most = 1, (players - 1) // 2
        if self.one_mafia_in:
            fewest = players // self.one_mafia_in
            most = fewest if self.rounding == "down" else min(most, -(-players // self.one_mafia_in))
        fewest = min(max(fewest, self.fewest_mafia), self.most_mafia, players - 1)
        return range(fewest, max(fewest, min(most, self.most_mafia)) + 1)
