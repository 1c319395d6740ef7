"""What a device is to the table, and the table to a device."""

from typing import Protocol

from narrator.ports.effects import Effect
from narrator.ports.inputs import Input


class Port(Protocol):
    """A device's way in to the table. Safe to use from any thread."""

    @property
    def stamp(self) -> int:
        """The prompt that is open now."""

    def post(self, happening: Input) -> None: ...


class Device(Protocol):
    def apply(self, effect: Effect) -> None:
        """Called on the table's thread with every effect. Never blocks, and ignores what is not its own."""

    def close(self) -> None: ...
