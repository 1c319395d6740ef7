"""Finds the players in a list from a chat, a note or a spreadsheet."""

import csv
import re

from narrator.text import fold, tidy

_NOT_NAMES = re.compile(r"\s*(#(?![,;\t])|```|sep=.\s*$)")  # a comment, a fence from a chat, a spreadsheet's hint
_MARK = re.compile(r"\s*(?:[-*•\u2013]\s|\d\d?\s*[.):](?!\d)|\d\d?\s*(?=[,;\t]\s*[^\d\s])|(?i:names|players)\s*:)")
_BETWEEN = re.compile(r"[,;\t]")
_HEADINGS = ("name", "names", "player", "players")
_TITLE_LINES = 3
_LONGEST_ROW = 10_000  # characters


def entries_in(text: str, *, headings: bool = True) -> list[str]:
    """One for each player, with any pronouns after a colon."""
    lines = [line for line in text.splitlines() if not _NOT_NAMES.match(line) and _cells(line)]
    for place, line in enumerate(lines[:-1][:_TITLE_LINES] if headings else ()):
        if any(fold(cell) in _HEADINGS for cell in _cells(line)):
            lines = lines[place + 1 :]
            if len(_cells(line)) > 1:
                return _by_column(line, lines)
            break
    if headings and len(lines) > 1 and _cells(lines[0])[-1].endswith(":"):
        del lines[0]
    return [entry for line in lines for entry in _listed(line)]


def as_line(entry: str) -> str:
    """A comma keeps the start of a name from reading as a comment or a list's mark."""
    return f", {entry}" if _NOT_NAMES.match(entry) or _MARK.match(entry) else entry


def _cells(line: str) -> list[str]:
    return [cell for part in _BETWEEN.split(line) if (cell := tidy(part).strip('" '))]


def _listed(line: str) -> list[str]:
    cells = _cells(line[mark.end() :] if (mark := _MARK.match(line)) else line)
    if len(cells) > 1:
        cells[-1:] = filter(None, re.split(r"(?:^| )(?:and|&) ", cells[-1], maxsplit=1))
    return cells


def _by_column(heading: str, lines: list[str]) -> list[str]:
    delimiter = _BETWEEN.findall(heading)[0]
    first, *rows = (
        [*map(tidy, next(csv.reader([line[:_LONGEST_ROW]], delimiter=delimiter, skipinitialspace=True)))]
        for line in (heading, *lines)
    )
    entries = []
    for row in rows:
        cells = dict(zip(map(fold, first), row, strict=False))
        if name := next(filter(None, map(cells.get, _HEADINGS)), ""):
            pronouns = re.match(r"(she|he|they)\b", fold(cells.get("pronouns", "")))
            entries.append(" ".join(_cells(name)) + (f":{pronouns[1]}" if pronouns else ""))
    return entries
