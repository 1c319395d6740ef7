"""The machine that an evening runs on, as set-up sees it."""

from collections.abc import Sequence
from typing import Protocol

from narrator.storage.settings import Settings


class Host(Protocol):
    @property
    def has_screen(self) -> bool:
        """One that can show a secret, and wipe it."""

    @property
    def has_keyboard(self) -> bool: ...

    @property
    def has_sound(self) -> bool: ...

    def has_microphone(self) -> bool: ...

    def has_natural_voice(self) -> bool: ...

    def earphones(self) -> list[str]: ...

    def equip(self, settings: Settings) -> list[str]:
        """Opens and closes devices to match. What cannot be had is switched off in `settings`, and explained."""

    def pronounce(self, name: str) -> str: ...

    def set_sounds_like(self, name: str, spelling: str) -> None: ...

    def sound_alikes(self, names: Sequence[str]) -> list[tuple[str, str]]: ...

    def power_off(self) -> None: ...
