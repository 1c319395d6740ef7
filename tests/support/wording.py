"""Reads messages: as English, for a test of wording, or by key and arguments, for a test of behaviour."""

import re
from contextlib import contextmanager
from dataclasses import fields, is_dataclass, replace
from functools import cache

from narrator.errors import NarratorError
from narrator.game.forms import IllegalMove
from narrator.language import english
from narrator.messages import Message, Sentences, Style, Unworded

_PLAIN = str | int | float | None


def worded(value, language=None):
    """The same structure, with every message in it put into words."""
    if isinstance(value, _PLAIN):
        return value
    language = language or english()
    if isinstance(value, Unworded):
        return language.render(value)
    if is_dataclass(value):
        parts = ((field.name, getattr(value, field.name)) for field in fields(value))
        changes = {name: worded(part, language) for name, part in parts if not isinstance(part, _PLAIN)}
        return replace(value, **changes) if changes else value
    if isinstance(value, dict):
        return {key: worded(each, language) for key, each in value.items()}
    if isinstance(value, list | tuple):
        parts = [worded(each, language) for each in value]
        return value._make(parts) if hasattr(value, "_make") else type(value)(parts)
    return value


class Worded:
    """Stands in front of something that makes messages, and gives them in English."""

    def __init__(self, maker):
        self._maker = maker

    def __call__(self, *arguments, **slots):
        return worded(self._maker(*arguments, **slots))

    def __getattr__(self, name):
        return Worded(found) if callable(found := getattr(self._maker, name)) else found

    def every(self, key, **slots):
        return english().every(self._maker(key, **slots))


class Said:
    """Some messages. `"day.accuse" in said` asks for a key, and `said.has("event.mayor", name="Bob")` for more."""

    def __init__(self, texts):
        self.messages = [found for text in texts for found in _messages_in(text)]

    @property
    def keys(self):
        return [found.key for found in self.messages]

    def __contains__(self, key):
        return key in self.keys

    def __bool__(self):
        return bool(self.messages)

    def __repr__(self):
        return f"Said({self.keys})"

    def has(self, key, **slots):
        return any(
            found.key == key and all(worded(found[slot]) == value for slot, value in slots.items())
            for found in self.messages
        )

    def ends_with(self, key, **slots):
        return Said(self.messages[-1:]).has(key, **slots)


@contextmanager
def refused(key, **slots):
    """Like `pytest.raises`, for a refusal that holds this message."""
    import pytest  # not above: the narrators that tests start import this file too

    with pytest.raises(NarratorError) as caught:
        yield
    assert (said := Said([caught.value.text])).has(key, **slots), said.messages


@contextmanager
def against_the_rule(reason):
    """For a record that the game refuses. Its report is in English, and this asks which rule lies behind that."""
    import pytest

    with pytest.raises(NarratorError) as caught:
        yield
    assert isinstance(illegal := caught.value.__context__, IllegalMove), caught.value
    assert illegal.reason == reason


def _messages_in(text):
    if isinstance(text, Sentences):
        for part in text.parts:
            yield from _messages_in(part)
    elif isinstance(text, Message):
        yield text
        for _, argument in text.arguments:
            yield from _messages_in(argument)


def slots_of(name):
    """Its own, and those of the lines that it is made of."""
    source = english().source(name)
    parts = re.findall(r"\{ ([a-z][\w-]*) \}", source)
    return {*re.findall(r"\$(\w+)\b(?!-)", source), *(slot for part in parts for slot in slots_of(part))}


@cache
def stock_lines(style=Style()):
    """Every wording of every English line, by key, with its slots as {name}."""
    language, lines = english(), {}
    for name, source in language.lines.items():
        source += "".join(language.lines.get(quoted, "") for quoted in re.findall(r"\{ ([\w-]+) \}", source))
        slots = {slot: f"{{{slot}}}" for slot in slots_of(name) if slot not in Style._fields}
        slots |= dict.fromkeys(re.findall(r"NUMBER\(\$(\w+)", source), 2)
        counts = [slots, *(slots | {"count": count} for count in (0, 1) if "$count ->" in source)]
        lines[name.replace("_", ".")] = language.every(*(Message(name, tuple(it.items()), style) for it in counts))
    return lines
