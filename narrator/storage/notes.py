"""One named value in a journal: a lot, a disclosure, or an entry that is not yet a move."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from narrator.storage.journal import Journal

_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Note:
    """Keys are part of the saved format: a game that an earlier release saved must find its notes."""

    journal: Journal
    key: str = ""

    def under(self, *parts: object) -> "Note":
        return Note(self.journal, "/".join(map(str, (self.key, *parts) if self.key else parts)))

    @property
    def value(self) -> Any:
        return self.journal.notes.get(self.key)

    def keep(self, value: _Value) -> _Value:
        self.journal.note(self.key, value)
        return value

    def drawn(self, draw: Callable[[], _Value]) -> _Value:
        """A lot that is drawn once, and stands after a resume."""
        known: _Value | None = self.value
        return self.keep(draw()) if known is None else known

    def children(self) -> list["Note"]:
        """The latest last."""
        return [Note(self.journal, key) for key in self.journal.notes if key.startswith(f"{self.key}/")]
