"""Reads the files that people write, however their editor saved them."""

import math
import os
import re
import sys
import tomllib
from pathlib import Path
from typing import Any

from narrator.errors import NarratorError
from narrator.text import composed

MAX_FILE_BYTES = 1_000_000
MAX_KEY_PARTS = 12  # the parser's memory grows as the square of a dotted key's length
MAX_DEPTH = 40

_ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp1251"]
_WIDE_ENCODINGS = ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]
# What a wrong code page makes of a name: "Zoл" for "Zoë", "Àííà" for "Анна".
_GARBLED = re.compile("[A-Za-z][\u0400-\u04ff]|[\u0400-\u04ff][A-Za-z]|(?<![A-Za-z])[\xa8-\xff]{3,}+(?![A-Za-z])")
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?)"""
_MANY_DOTS = re.compile(rf"^(?:[^.\n]*+\.){{{MAX_KEY_PARTS}}}", re.MULTILINE)
_TOKEN = re.compile(
    rf"""\"{{3}}(?:[^\\]|\\[\s\S])*?(?:\"{{3,5}}|\\?\Z) | '{{3}}[\s\S]*?(?:'{{3,5}}|\Z) | \#.*
    | {_KEY_PART}(?P<too_long>(?:[ \t]*+\.[ \t]*+{_KEY_PART}){{{MAX_KEY_PARTS}}})?""",
    re.VERBOSE,
)


def read_text(path: Path) -> str:
    try:
        with open(path, "rb", opener=_without_waiting) as file:
            raw = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise NarratorError(f"Cannot read {path}: {getattr(error, 'strerror', error)}. Check the path.") from None
    if len(raw) > MAX_FILE_BYTES:
        raise NarratorError(f"{path} is larger than the limit of 1 MB. Check that it is the right file.")
    if raw.startswith(b"PK\x03\x04"):
        raise NarratorError(f"{path} is not a text file. Save it as plain text, or a spreadsheet as CSV.")
    if "\0" in (text := decode(raw)):
        raise NarratorError(f"{path} is not a text file. Save it as plain text in UTF-8.")
    return composed(text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " "))


def _without_waiting(path: str, flags: int) -> int:
    """A named pipe that nobody writes to would never open. This way it reads as empty."""
    if sys.platform == "win32":
        return os.open(path, flags)
    descriptor = os.open(path, flags | os.O_NONBLOCK)
    os.set_blocking(descriptor, True)
    return descriptor


def decode(raw: bytes) -> str:
    """What is no text comes back with a NUL in it."""
    from charset_normalizer import from_bytes

    encodings = _WIDE_ENCODINGS if raw.count(0) > 1 else _ENCODINGS
    readings = from_bytes(raw, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False)
    # The library ranks by the look of prose, which a few names do not have.
    best = min(readings, key=lambda r: (r.encoding != "utf_8", bool(_GARBLED.search(str(r)))), default="\0")
    return str(best)


def parse_toml(text: str, source: object, as_written: str = "") -> dict[str, Any]:
    """`as_written` is what to quote, if `text` is a mended copy with the same lines."""
    _refuse_long_keys(text, source)
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        reason = "it nests too deeply" if isinstance(error, RecursionError) else str(error)
        place = re.search(r"line (\d+)", reason)
        line = (as_written or text).split("\n")[int(place[1]) - 1].strip() if place else ""
        quoted = f" The line is: {line[:80]!r}." if place else ""
        raise NarratorError(f"{source} is not valid TOML: {reason}.{quoted} {_cure(reason, line)}") from None
    _refuse_deep_nesting(data, source)
    return data


def _refuse_long_keys(text: str, source: object) -> None:
    for token in _TOKEN.finditer(text) if _MANY_DOTS.search(text) else ():
        if token["too_long"]:
            line = text.count("\n", 0, token.start()) + 1
            raise NarratorError(
                f"{source}, line {line}: a key has more than the limit of {MAX_KEY_PARTS} parts with dots between. "
                "Shorten it."
            )


def _refuse_deep_nesting(data: dict[str, Any], source: object) -> None:
    level: list[Any] = [data]
    for _ in range(MAX_DEPTH):
        inside = (each.values() if isinstance(each, dict) else each for each in level)
        level = [value for values in inside for value in values if isinstance(value, dict | list)]
    if level:
        raise NarratorError(f"{source} nests too deeply, past the limit of {MAX_DEPTH} levels. Remove some brackets.")


def _cure(reason: str, line: str) -> str:
    if re.search("Duplicate|Cannot (overwrite|declare|redefine)", reason):
        return "Something there is given twice. Remove or rename one."
    if line.count("{") > line.count("}") and line.count('"') % 2 == 0:
        return "What is between { and } must be on one line. Join the lines."
    return 'Check the quotes and brackets there; words need straight quotes, like "this".'


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path), path)


def write_whole(path: Path, text: str) -> None:
    """Replaces a file so that a power cut leaves the old one or the new one. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
