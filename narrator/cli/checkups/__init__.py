"""What the doctor tries, and what it finds. Each imports what it tries as it runs, so a broken package is a finding."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Finding:
    level: Literal["ok", "note", "FAULT"]
    text: str


def fine(text: str) -> Finding:
    return Finding("ok", text)


def note(text: str) -> Finding:
    return Finding("note", text)


def fault(text: str) -> Finding:
    return Finding("FAULT", text)


def lacking(text: str, needed: object) -> Finding:
    """An optional part is a fault only for someone who asked for it."""
    return fault(text) if needed else note(text)
