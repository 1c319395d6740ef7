"""Turns a theme's TOML into a Theme, noting whatever has the wrong shape."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any
from zlib import crc32

from narrator.errors import NarratorError, suggestion
from narrator.files import read_text
from narrator.language import Language
from narrator.messages import RATINGS, Rating
from narrator.sections import parse_forgivingly
from narrator.telling.stories.occasions import OCCASIONS
from narrator.telling.stories.theme import Entry, Plot, Source, Text, Theme
from narrator.text import fold, slug, tidy

VERSION = 1
_SIDE_KEYS = ("killers", "unknown-killers")
_CASE_KEYS = ("calling-cards", "sleuths")
# No list of words may be named like one of these. Stored themes have lists named like the optional keys.
_MAIN_KEYS = (
    *("openings", "introductions", "trades", "haunts", "words", "facts", "players"),
    *(name for name, occasion in OCCASIONS.items() if not occasion.optional),
)
STORY_KEYS = tuple(dict.fromkeys((*_MAIN_KEYS, *OCCASIONS, *_CASE_KEYS, *_SIDE_KEYS, "headlines")))
_PLOT_KEYS = ("text", "words", "memory", "trade", "ratings", "fact")


class Reader:
    """Adds files to one theme."""

    def __init__(self, name: str, language: Language, source: Source = "theme") -> None:
        self.theme = Theme(name, language)
        self.problems: list[str] = []
        self._source = source
        self._in_jokes = source == "in-jokes"

    def read(self, path: Path) -> None:
        try:
            data = parse_forgivingly(read_text(path), path)
        except NarratorError as error:
            self.problems.append(str(error))
            return
        version = next((value for key, value in data.items() if slug(key) == "version"), None)
        if type(version) is int and version > VERSION:
            self._note(path, f"It is version {version}, and this narrator reads {VERSION}. Update the narrator.")
            return
        if str(version) != str(VERSION):
            self._note(path, f'Its first line must be "version = {VERSION}". Add that.')
        for key, value in self._table(data, str(path), ("version", "title", *STORY_KEYS)):
            self._add(key, value, f"{path}, {key}")

    def _add(self, key: str, value: Any, place: str) -> None:
        theme = self.theme
        if key == "title" and self._in_jokes:
            self._note(place, "Only a theme has a title. Remove it, or save this as theme.toml in a folder of its own.")
        elif key == "title":
            theme.title = self._text(value, place).template
        elif key in _SIDE_KEYS:
            name = self._text(value, place).template
            if set(name) & set("{}[]<>|"):
                self._note(place, 'It must be plain words, like "the wolves". Remove its marks.')
            setattr(theme, key.replace("-", "_"), name)
        elif key in ("openings", "introductions", "headlines"):
            getattr(theme, key).extend(self._texts(value, place))
        elif key in ("trades", "haunts", *_CASE_KEYS):
            getattr(theme, key.replace("-", "_")).extend(self._entries(value, place))
        elif key == "words":
            for name, entries in self._words(value, place).items():
                theme.words.setdefault(name, []).extend(entries)
        elif key == "facts":
            for occasion, facts in self._table(value, place, OCCASIONS):
                theme.facts.setdefault(occasion, []).extend(self._texts(facts, f"{place}.{occasion}"))
        elif key == "players":
            for name, own in self._table(value, place):
                given = self._table(own, f"{place}.{name}", ("trade", "haunt"))
                theme.players[name] = {kind: self._entry(entry, f"{place}.{name}.{kind}") for kind, entry in given}
        elif key in OCCASIONS:
            theme.plots.setdefault(key, []).extend(self._plot(key, *item) for item in self._list(value, place))

    def _plot(self, occasion: str, value: Any, place: str) -> Plot:
        keys = dict(self._table(value, place, _PLOT_KEYS)) if isinstance(value, dict) else {"text": value}
        if "text" not in keys:
            self._note(place, 'It has no text. Add text = "...".')
        text = self._text(keys.get("text", "?"), place)
        extra = {key: self._text(keys[key], f"{place}, {key}") for key in ("memory", "fact", "trade") if key in keys}
        # A table's own jokes are written for that table, which may not be the one with children at it.
        ratings = RATINGS[:-1] if self._in_jokes and "<" not in text.template else RATINGS
        return Plot(
            id=f"{self.theme.name}/{occasion}/{crc32(text.template.encode()):08x}",
            text=text,
            words=self._words(keys.get("words", {}), f"{place}, words"),
            ratings=self._ratings(keys["ratings"], f"{place}, ratings") if "ratings" in keys else ratings,
            memory=extra.get("memory"),
            fact=extra.get("fact"),
            trade=fold(extra["trade"].template) if "trade" in extra else "",
            in_joke=self._in_jokes,
        )

    def _ratings(self, value: Any, place: str) -> tuple[Rating, ...]:
        given = [slug(text.template).replace("-", "") for text in self._texts(value, place)]
        for name in given:
            if name not in RATINGS:
                self._note(place, f'There is no rating "{name}". {suggestion(name, RATINGS)}')
        return tuple(rating for rating in RATINGS if rating in given)

    def _words(self, value: Any, place: str) -> dict[str, list[Entry]]:
        words = {}
        for name, entries in self._table(value, place):
            if name in _MAIN_KEYS:
                self._note(f"{place}.{name}", "This has slipped into the words. Move it above the first [table].")
            words[name] = self._entries(entries, f"{place}.{name}")
        return words

    def _entries(self, value: Any, place: str) -> list[Entry]:
        return [self._entry(*item) for item in self._list(value, place)]

    def _entry(self, value: Any, place: str) -> Entry:
        parts = dict(self._table(value, place)) if isinstance(value, dict) else {"name": value}
        if "name" not in parts:
            self._note(place, 'It has no name. Add name = "...".')
        return {part: self._text(text, place) for part, text in {"name": "?", **parts}.items()}

    def _texts(self, value: Any, place: str) -> list[Text]:
        return [self._text(*item) for item in self._list(value, place)]

    def _text(self, value: Any, place: str) -> Text:
        template = tidy(value) if isinstance(value, str) else ""
        if not template:
            self._note(place, 'It must be some words in quotes, like "this".')
        return Text(template or "?", place, self._source)

    def _list(self, value: Any, place: str) -> list[tuple[Any, str]]:
        """Each item with its place. One item alone counts as a list."""
        if value == []:
            self._note(place, "The list is empty. Add to it, or remove it.")
        items = value if isinstance(value, list) else [value]
        return [(item, f"{place} number {number}") for number, item in enumerate(items, 1)]

    def _table(self, value: Any, place: str, known: Collection[str] = ()) -> Iterator[tuple[str, Any]]:
        if not isinstance(value, dict):
            self._note(place, 'It must be a table of names and values, like { name = "this" }.')
            return
        for key, item in value.items():
            if not known or slug(key) in known:
                yield slug(key), item
            elif slug(key) in STORY_KEYS:
                self._note(place, f'"{key}" has slipped into this table. Move it above the first [table].')
            else:
                self._note(place, f'There is no key "{key}". {suggestion(key, known)}')

    def _note(self, place: object, problem: str) -> None:
        self.problems.append(f"{place}: {problem}")
