"""Fills in the templates of one story."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from narrator.language import english
from narrator.messages import Rating
from narrator.telling.stories import grammar
from narrator.telling.stories.template import Choice, Slot, Template, parse
from narrator.telling.stories.theme import AWAITED, CALLBACKS, SIDE_SLOTS, Entry, Text, Theme, Words

OWN_SLOTS = ("name", "trade", "haunt", *grammar.PRONOUN_SLOTS)
GROUP_PARTS = ("trades", "count")
RESERVED = (*OWN_SLOTS, "other", "others", "names", *CALLBACKS)


class Person(NamedTuple):
    name: str
    pronouns: str = "they"


# What each path of a slot gives for one player: () is the name, ("trade", "tool") the tool of their trade.
Character = Mapping[tuple[str, ...], str]


@dataclass
class Scene:
    random: Random
    rating: Rating
    theme: Theme
    cast: Sequence[Character] = ()
    known: Mapping[str, Character] = field(default_factory=dict)  # what the game so far gives, by the slot's name
    own_words: Words = field(default_factory=dict)  # the plot's
    _drawn: dict[str, list[Entry]] = field(default_factory=dict)
    _filled: dict[tuple[str, int, str], str] = field(default_factory=dict)

    def draft(self, text: Text) -> str:
        words = {} if text.source == "usual" else {**self.theme.words_for(text), **self.own_words}
        return self._expand(parse(text.template), words)

    def lacks(self, slot: Slot) -> bool:
        """True of a slot that the game cannot fill yet, and of a part that this player's trade or haunt has not."""
        return self._about_people(slot) is None

    def _expand(self, template: Template, words: Words) -> str:
        pieces = []
        for node in template:
            if isinstance(node, Choice):
                option = self.random.choice(node.at(self.rating))
                pieces.append(f"{grammar.SEAM}{self._expand(option, words)}{grammar.SEAM}")
            elif isinstance(node, Slot):
                value = self._word(node, words) if node.root in words else self._person(node)
                pieces.append(grammar.SEAM + (grammar.capitalised(value) if node.capital else value))
            else:
                pieces.append(node)
        return "".join(pieces)

    def _word(self, slot: Slot, words: Words) -> str:
        part = slot.path[0] if slot.path else "name"
        key = (slot.root, slot.draw, part)
        if key not in self._filled:
            entries = words[slot.root]
            if slot.root not in self._drawn:
                self._drawn[slot.root] = self.random.sample(entries, len(entries))
            entry = self._drawn[slot.root][(slot.draw - 1) % len(entries)]
            self._filled[key] = self.draft(entry.get(part, entry["name"]))
        return self._filled[key]

    def _person(self, slot: Slot) -> str:
        """An in-joke's trade may lack a part that the theme's have, and then its name must do."""
        return self._about_people(slot) or self._about_people(slot._replace(path=slot.path[:-1])) or ""

    def _about_people(self, slot: Slot) -> str | None:
        if slot.root in ("names", "others"):
            return _about_group(self.cast[slot.root == "others" :], slot)
        path = slot.path
        if slot.root in (*AWAITED, *SIDE_SLOTS):
            character = self.known.get(slot.root)
        elif slot.root == "other":
            character = self.cast[1]
        else:
            character, path = self.cast[0], (slot.root, *path)
        if character is None:
            return None
        return slot.verb[character["they",] == "they"] if slot.verb else character.get(path)


def _about_group(group: Sequence[Character], slot: Slot) -> str:
    if slot.verb:
        return slot.verb[len(group) > 1]
    if slot.path == ("count",):
        return english().number(len(group))
    return english().listed([f"the {one['trade',]}" if slot.path else one[()] for one in group])
