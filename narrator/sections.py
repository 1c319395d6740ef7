"""Reads a table of a TOML file forgivingly, and words each mistake with the file, the place and a cure."""

import dataclasses
import math
import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, Literal, NoReturn, TypeVar, get_args, get_origin

from narrator import text as words
from narrator.errors import NarratorError, nearest, suggestion
from narrator.files import parse_toml

MAX_TEXT = 400
_T = TypeVar("_T")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

# A file says the same few keys over and over.
slug = lru_cache(maxsize=2048)(words.slug)
tidy = lru_cache(maxsize=2048)(words.tidy)

_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)  # as pasted from a bug report
_HEADING = re.compile(r"^[ \t]*+\[\[?[ \t]*+[A-Za-z_-]++(?=[ \t]*+[.\]])", re.MULTILINE)
_MENDABLE = re.compile(
    r"""(?P<kept>\"{3}(?s:.*?)\"{3}|'{3}(?s:.*?)'{3}|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|\#.*)
    | (?P<key>\w[\w \t'\u2019-]{0,80}+)(?==)
    | (?P<truth>(?:true|false)(?=[ \t]*+(?:[,}\]\#]|$)))
    | ^[ \t]*+\[(?P<heading>\w[\w .-]{0,160}+)\](?=[ \t]*+(?:\#|$))
    | \w++""",
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)


def parse_forgivingly(text: str, source: object) -> dict[str, Any]:
    """TOML, but also TRUE and False, and names with spaces or accents that lack their quotes."""
    # [[Round]] and [[round]] must be one list, or its order is lost.
    lowered = _HEADING.sub(lambda start: start[0].lower(), _FENCE.sub("", text))
    try:
        return parse_toml(lowered, source)
    except NarratorError:
        return parse_toml(_MENDABLE.sub(_mend, lowered), source, text)


def _mend(match: re.Match[str]) -> str:
    if match["key"]:
        return f"{_quoted(match['key'])} "
    if match["heading"]:
        return f"[{'.'.join(map(_quoted, match['heading'].split('.')))}]"
    return match[0].lower() if match["truth"] else match[0]


def _quoted(key: str) -> str:
    return key.strip() if re.fullmatch(r"[\w-]+", key.strip(), re.ASCII) else f'"{key.strip()}"'


def as_flag(value: object) -> bool | None:
    value = _TRUTHS.get(slug(value[:MAX_TEXT])) if isinstance(value, str) else value
    return value if isinstance(value, bool) else None


class Section:
    """Keys match in any letter case, with spaces, hyphens or underscores."""

    def __init__(self, data: object, source: str, path: tuple[str, ...] = (), text: str = "") -> None:
        self.source, self.path, self._text = source, path, text
        self._asked: list[str] = []
        self._values: dict[str, Any] = {}
        self._written: dict[str, str] = {}
        if not isinstance(data, Mapping):
            self.fail("", f"this must be a table, such as [{'.'.join(path) or '...'}] with its settings below.")
        for key, value in data.items():
            if slug(key) in self._values:
                self.fail(key, "this is given twice. Remove one.")
            self._values[slug(key)] = value
            self._written[slug(key)] = tidy(key)

    def __contains__(self, key: str) -> bool:
        return slug(key) in self._values

    def names(self) -> list[str]:
        return list(self._values)

    def fail(self, key: str, problem: str) -> NoReturn:
        raise NarratorError(self.remark_at((key,), problem))

    def remark_at(self, keys: Iterable[str], problem: str) -> str:
        parts = [part for part in (*self.path, *keys) if part]
        place, line = ".".join(part[:60] for part in parts), self._line_of(parts)
        where = ", ".join(part for part in (self.source, f"line {line}" if line else "", place) if part)
        return f"{where}: {problem}"

    def raw(self, key: str, default: Any = ...) -> Any:
        self._asked.append(key)
        if key in self:
            return self._values[slug(key)]
        if default is ...:
            misspelt = nearest(key, self._written.values())
            hint = f' Is "{misspelt}" a slip for it?' if misspelt else " Add it."
            self.fail("", f'"{key}" is missing.{hint}')
        return default

    def section(self, key: str) -> "Section":
        return Section(self.raw(key, {}), self.source, (*self.path, key), self._text)

    def like(self, data: object) -> "Section":
        """Other contents for the same place in the file."""
        return Section(data, self.source, self.path, self._text)

    def text(self, key: str, default: Any = ...) -> str:
        return self.as_text(key, self.raw(key, default))

    def as_text(self, key: str, value: object) -> str:
        if not isinstance(value, str):
            self.fail(key, 'this must be words in quotes, like "this".')
        if len(value) > MAX_TEXT:
            self.fail(key, f"this is longer than the limit of {MAX_TEXT} characters. Shorten it.")
        return tidy(value)

    def texts(self, key: str, default: Any = ...) -> tuple[str, ...]:
        value = self.raw(key, default)
        values = value if isinstance(value, list | tuple) else [value]
        if len(values) > MAX_TEXT:
            self.fail(key, f"this has more than the limit of {MAX_TEXT} entries. Shorten it.")
        return tuple(self.as_text(key, each) for each in values)

    def flag(self, key: str, default: Any = ...) -> bool:
        if (value := as_flag(self.raw(key, default))) is None:
            self.fail(key, "this must be true or false.")
        return value

    def number(self, key: str, default: Any = ..., low: float = 0, high: float = 1000, *, whole: bool = False) -> float:
        return self._as_number(key, self.raw(key, default), low, high, whole=whole)

    def as_whole(self, key: str, value: object) -> int:
        return int(self._as_number(key, value, 0, 1000, whole=True))

    def _as_number(self, key: str, value: Any, low: float, high: float, *, whole: bool) -> float:
        try:
            number = math.nan if isinstance(value, bool) else float(value)
        except (TypeError, ValueError, OverflowError):
            number = math.nan
        if not low <= number <= high or (whole and number % 1):
            self.fail(key, f"this must be a {'whole ' if whole else ''}number from {low:g} to {high:g}.")
        return number

    def whole(self, key: str, default: Any = ..., low: int = 0, high: int = 1000) -> int:
        return int(self.number(key, default, low, high, whole=True))

    def choice(self, key: str, choices: Iterable[_T], default: Any = ...) -> _T:
        by_slug = {slug(str(choice)): choice for choice in choices}
        value = self.text(key, default)
        if slug(value) not in by_slug:
            self.fail(key, f'"{value}" is not known here. {suggestion(value, map(str, by_slug.values()))}')
        return by_slug[slug(value)]

    def check_version(self, current: int) -> None:
        if self.whole("version", current, 1) > current:
            self.fail("version", f"this narrator reads up to version {current}. Install a newer one.")

    def fill(self, kind: type[_T], lookups: Mapping[object, Callable[["Section", str, str], str]] | None = None) -> _T:
        """Builds a dataclass from the keys that are named like its fields, each read as its field's type says."""
        values = {}
        for field in dataclasses.fields(kind):  # type: ignore[arg-type]
            if field.name in self or field.default is dataclasses.MISSING:
                values[field.name] = self.typed(field.name, field.type, lookups or {}, low=min(1, _least(field)))
            self._asked.append(field.name)
        return kind(**values)

    def typed(
        self, key: str, kind: object, lookups: Mapping[object, Callable[["Section", str, str], str]], low: int = 0
    ) -> object:
        if kind is bool:
            return self.flag(key)
        if kind is int:
            return self.whole(key, low=low)
        if kind is float:
            return self.number(key)
        if get_origin(kind) is Literal:
            return self.choice(key, get_args(kind))
        if get_origin(kind) is tuple:
            return tuple(lookups[get_args(kind)[0]](self, key, word) for word in self.texts(key))
        return lookups[kind](self, key, self.text(key)) if kind in lookups else self.text(key)

    def finish(self) -> None:
        """Refuses any key that nothing has asked for."""
        asked = set(map(slug, self._asked))
        for key, written in self._written.items():
            if key not in asked:
                self.fail(written, f"there is no such setting here. {suggestion(written, self._asked)}")

    def _line_of(self, parts: list[str]) -> int:
        """The line of the deepest of these nested keys that can be found, or 0."""
        position = line = 0
        for part in parts:
            spelling = r"[\s_-]+".join(map(re.escape, slug(part)[:60].split("-")))
            pattern = re.compile(rf"(?:^|[\[.{{,])[ \t\"']*({spelling})[ \t\"']*[=\].]", re.IGNORECASE | re.MULTILINE)
            # A heading is a surer sign than a key of the same name in another table.
            found = [m for m in pattern.finditer(self._text, position) if "#" not in _line_before(self._text, m)]
            headings = [m for m in found if _line_before(self._text, m).lstrip().startswith("[")]
            if not found:
                break
            match = (headings if headings and (part != parts[-1] or len(parts) == len(self.path)) else found)[0]
            position, line = match.end(1), self._text.count("\n", 0, match.start(1)) + 1
        return line


def _line_before(text: str, match: re.Match[str]) -> str:
    return text[max(text.rfind("\n", 0, match.start(1)) + 1, match.start(1) - 200) : match.start(1)]


def _least(field: "dataclasses.Field[Any]") -> int:
    """A count may be 0 only where 0 is its default, and so has a meaning."""
    return 0 if field.default == 0 else 1
