"""What one seat knows, and the choices that any kind of bot must be able to make."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random

from narrator.bots.common_knowledge import CommonKnowledge
from narrator.game.events import Company, Event, Finding, HoldsRole
from narrator.game.script import Turn


class Mind(ABC):
    """It is never handed a question, which holds others' secrets: only the seats that it may itself name."""

    def __init__(self, seat: int, common: CommonKnowledge, rng: Random) -> None:
        self.seat = seat
        self.common = common
        self.rng = rng
        self.role = common.script.roles[common.script.deck.plain]  # until it is dealt its own
        self.friends: set[int] = set()  # met, or shown, at night
        self.findings: dict[int, bool] = {}  # seat -> whether they are in the Mafia

    @property
    def with_mafia(self) -> bool:
        return self.role.side in ("mafia", "ally")

    def hear(self, event: Event) -> None:
        """Takes in a private event. Public ones reach it through the common."""
        if isinstance(event, HoldsRole):
            was_with_mafia, self.role = self.with_mafia, self.common.script.roles[event.role]
            if not (was_with_mafia and self.with_mafia):
                self.friends.clear()
        elif isinstance(event, Company):
            self.friends.update(event.seats)
        elif isinstance(event, Finding) and event.answer in ("mafia", "innocent"):
            self.findings[event.seats[0]] = event.answer == "mafia"

    @abstractmethod
    def aim(self, turn: Turn, targets: Sequence[int]) -> int:
        """Its target for a night turn, or 0."""

    @abstractmethod
    def agrees(self, turn: Turn) -> bool:
        """Its answer to a night turn that asks yes or no."""

    @abstractmethod
    def last_wish(self, targets: Sequence[int], *, may_pass: bool) -> int:
        """Whom it names as it dies, or 0."""

    @abstractmethod
    def wants_card(self, dead: int) -> bool:
        """Whether it claims a dead player's card, given that it may."""
