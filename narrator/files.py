"""Reads the files that people write, however their editor saved them."""

import os
import re
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from narrator.errors import NarratorError, reason_for, refusal
from narrator.messages import Text, listed, message
from narrator.text import composed

MAX_FILE_BYTES = 1_000_000
MAX_KEY_PARTS = 12  # the parser's memory grows as the square of a dotted key's length
MAX_DEPTH = 40

# The candidates. With DOS, old Mac or Baltic code pages among them, Western names such as Noël are often misread.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp874"),
    *("iso8859-1", "iso8859-2"),
    *("gb18030", "big5hkscs", "cp932", "euc_jis_2004", "cp949"),
)
_guesses: ContextVar[list[Text]] = ContextVar("guesses")
_MOST_WORDS_TO_QUOTE = 3
_LONG_ASCII = re.compile(rb"(?<![\s -~])([\s -~]{8})[\s -~]{200,}([\s -~]{8})")
# By how each begins.
_OTHER_FORMATS = {
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": "archive",
    rb"%PDF-": "pdf",
    rb"\{\\rtf": "rtf",
    rb"BEGIN:VCARD": "vcard",
    rb"BEGIN:VCALENDAR": "calendar",
    rb"<(?:!doctype|\?xml|html|meta|table)\b": "markup",
    rb"(?:MIME-Version|Received|Return-Path|Delivered-To):": "email",
}
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?)"""
_MANY_DOTS = re.compile(rf"^(?:[^.\n]*+\.){{{MAX_KEY_PARTS}}}", re.MULTILINE)
_TOKEN = re.compile(
    rf"""\"{{3}}(?:[^\\]|\\[\s\S])*?(?:\"{{3,5}}|\\?\Z) | '{{3}}[\s\S]*?(?:'{{3,5}}|\Z) | \#.*
    | {_KEY_PART}(?P<too_long>(?:[ \t]*+\.[ \t]*+{_KEY_PART}){{{MAX_KEY_PARTS}}})?""",
    re.VERBOSE,
)


@contextmanager
def noting_guesses() -> Iterator[list[Text]]:
    """Collects a warning for each text that is read meanwhile, and whose encoding is in doubt."""
    guesses: list[Text] = []
    token = _guesses.set(guesses)
    try:
        yield guesses
    finally:
        _guesses.reset(token)


def read_text(path: Path) -> str:
    try:
        with open(path, "rb", opener=_without_waiting) as file:
            raw = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise refusal("file.cannot-read", path=str(path), reason=reason_for(error)) from None
    if len(raw) > MAX_FILE_BYTES:
        raise refusal("file.too-large", path=str(path))
    text = plain_text(raw, str(path), path.name)
    return composed(text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " "))


def _without_waiting(path: str, flags: int) -> int:
    """A named pipe that nobody writes to would never open. This way it reads as empty."""
    if sys.platform == "win32":
        return os.open(path, flags)
    descriptor = os.open(path, flags | os.O_NONBLOCK)
    os.set_blocking(descriptor, True)
    return descriptor


def plain_text(raw: bytes, source: Text, in_brief: Text = "") -> str:
    """Raises NarratorError for anything else."""
    start = raw[:200].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n")  # in UTF-16 too
    for signature, kind in _OTHER_FORMATS.items():
        if re.match(signature, start, re.IGNORECASE):
            raise refusal("file.not-text", path=source, kind=kind)
    # The shipped files and most of the narrator's own are ASCII, and chardet takes 0.2 s to start.
    text, sure = (raw.decode(), True) if raw.isascii() and 0 not in raw else decode(raw)
    if text is None or "\0" in text:
        raise refusal("file.unreadable", path=source)
    if not sure:
        foreign = dict.fromkeys(word[:40] for word in re.split(r"""[\s,;"]""", text) if not word.isascii())
        quoted = listed([*foreign][:_MOST_WORDS_TO_QUOTE])
        _guesses.get([]).append(message("file.guessed", path=in_brief or source, text=quoted))
    return text.lstrip("\ufeff")


def decode(raw: bytes) -> tuple[str | None, bool]:
    """The text, or None if it is in no encoding that chardet can name; and whether chardet is sure."""
    import chardet

    sample = _LONG_ASCII.sub(rb"\1\2", raw)  # or a script's English would outweigh its few words of Russian
    found = chardet.detect(sample, max_bytes=MAX_FILE_BYTES, include_encodings=_ENCODINGS, no_match_encoding=None)
    try:
        text = raw.decode(found["encoding"]) if found["encoding"] else None
    except UnicodeDecodeError:  # cut off in the middle of a letter
        text = None
    return text, found["confidence"] > chardet.MINIMUM_THRESHOLD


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
