"""Tells number pads from keyboards by the kernel's list, which anyone may read and which opens no device."""

import re
import struct
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from narrator.controls.pads.keys import ENTERS, LETTERS, PAD_DIGITS, ROW_DIGITS

LISTING = Path("/proc/bus/input/devices")
NODES = Path("/dev/input")

_USB_AND_BLUETOOTH = ("0003", "0005")
_PAD_NAME = re.compile(r"(key|num|number)[ _-]?pad|numeric|(ten|10)[ _-]?key(?![ _-]?less)", re.IGNORECASE)
_KEYBOARD_NAME = re.compile(r"keyboard (with|and|\+|&)|gaming", re.IGNORECASE)  # "Keyboard with Numeric Keypad"
_WORD_BITS = 8 * struct.calcsize("l")


@dataclass(frozen=True)
class Keypad:
    """Anything with digits and an Enter key."""

    path: Path
    name: str
    is_pad: bool = True  # False for a keyboard, and for the many cheap pads that claim to be one


def find_keypads() -> list[Keypad]:
    try:
        listing = LISTING.read_text(encoding="utf-8", errors="replace")
    except OSError:
        return []
    return list(_parse(listing, NODES))


def lasting_path(path: Path) -> Path:
    """The name that a device keeps when it is plugged in again."""
    links = (link for folder in ("by-id", "by-path") for link in sorted((NODES / folder).glob("*")))
    return next((link for link in links if link.resolve() == path.resolve()), path)


@lru_cache(maxsize=1)
def _parse(listing: str, nodes: Path) -> tuple[Keypad, ...]:
    return tuple(keypad for entry in listing.split("\n\n") if (keypad := _keypad(entry, nodes)))


def _keypad(entry: str, nodes: Path) -> Keypad | None:
    def field(pattern: str) -> str:
        found = re.search(pattern, entry, re.MULTILINE)
        return found[1] if found else ""

    keys = 0
    for word in field(r"^B: KEY=([0-9a-f ]+)$").split():
        keys = keys << _WORD_BITS | int(word, 16)

    def has(codes: tuple[int, ...]) -> list[bool]:
        return [bool(keys >> code & 1) for code in codes]

    node = field(r"^H: Handlers=.*\b(event\d+)")
    if not (node and any(has(ENTERS)) and (all(has(PAD_DIGITS)) or all(has(ROW_DIGITS)))):
        return None
    name = field(r'^N: Name="(.*)"').strip()
    external = field(r"^I: Bus=(\w+)") in _USB_AND_BLUETOOTH
    # Some pads have A to F, for hexadecimal.
    if sum(has(LETTERS)) <= 6:
        # A Pi lists its HDMI port as a remote control with digits.
        return Keypad(nodes / node, name) if external else None
    return Keypad(nodes / node, name, external and bool(_PAD_NAME.search(name)) and not _KEYBOARD_NAME.search(name))
