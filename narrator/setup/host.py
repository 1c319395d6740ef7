"""The machine that an evening runs on, as set-up sees it."""

from collections.abc import Sequence
from typing import Protocol

from narrator.language import Language
from narrator.messages import Text
from narrator.storage.settings import Settings
from narrator.telling.voice import Voice


class Voices(Protocol):
    """The natural voices."""

    was_asked_for: bool  # by a flag, so that a download needs no question

    @property
    def is_natural(self) -> bool:
        """Whether one of them speaks now."""

    @property
    def is_busy(self) -> bool: ...

    @property
    def percent(self) -> int | None:
        """How far a download is, if one is under way."""

    def follow(self, voice: Voice, language: Language) -> int:
        """Takes the best engine for these. Returns by how much it is better than before, or worse."""

    def offer(self) -> int:
        """The megabytes to ask about, or 0."""

    def answer(self, yes: bool) -> None:
        """It is remembered for other evenings."""

    def put_off(self) -> None:
        """Until another evening."""

    def keep_plain(self, plain: bool) -> None:
        """For the moment, whatever is at hand."""

    def go_without(self) -> None:
        """The plain voice from now on, even if another engine was named."""

    def insist(self) -> None:
        """Even on a slow machine."""

    def start(self) -> int | None:
        """Begins to fetch and measure what is needed. Returns its megabytes, if the table should wait."""

    def finish(self) -> list[Text]:
        """Takes up what has been fetched. Returns what went wrong."""

    def lack(self) -> Text:
        """That the engine which was named cannot speak, if it cannot."""


class Host(Protocol):
    @property
    def voices(self) -> Voices: ...

    @property
    def has_screen(self) -> bool:
        """One that can show a secret, and wipe it."""

    @property
    def has_keyboard(self) -> bool: ...

    @property
    def has_sound(self) -> bool: ...

    @property
    def has_desktop(self) -> bool:
        """One on which a browser's window can be opened."""

    def has_microphone(self) -> bool: ...

    def has_natural_voice(self) -> bool: ...

    def earphones(self) -> list[str]: ...

    def equip(self, settings: Settings) -> list[Text]:
        """Opens and closes devices to match. What cannot be had is switched off in `settings`, and explained."""

    def pairing(self) -> str:
        """Names the speaker and the open earphone together, in the same way every evening."""

    def open_phones(self, saved: tuple[str | None, int] | None) -> tuple[str, str, tuple[str | None, int]]:
        """Returns the address, the table code, and the host and port number. `saved` is those of a resumed game."""

    def close_phones(self) -> None: ...

    def open_in_browser(self, url: str) -> None: ...

    def pronounce(self, name: str) -> str: ...

    def set_sounds_like(self, name: str, spelling: str) -> None: ...

    def sound_alikes(self, names: Sequence[str]) -> list[tuple[str, str]]: ...

    def said_the_same(self, names: Sequence[str]) -> list[tuple[str, str]]: ...

    def power_off(self) -> None: ...
