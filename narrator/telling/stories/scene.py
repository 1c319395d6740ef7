"""Fills in the templates of one story."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from narrator.messages import Rating, listed, message
from narrator.telling.stories.story import SEAM, phrase, with_a_capital
from narrator.telling.stories.template import Choice, Slot, Template, parse
from narrator.telling.stories.theme import AWAITED, CALLBACKS, PRONOUN_SLOTS, SIDE_SLOTS, Entry, Text, Theme, Words

OWN_SLOTS = ("name", "trade", "haunt", *PRONOUN_SLOTS)
GROUP_PARTS = ("trades", "count")
RESERVED = (*OWN_SLOTS, "other", "others", "names", *CALLBACKS)
VERBS = ("/",)  # the path of a character that says whose verbs it takes. No slot can be written so

_GAP = "\x04"  # where a slot's words will go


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
    reword: Callable[[str], str] = str  # puts a script's own names into a template
    _drawn: dict[str, list[Entry]] = field(default_factory=dict)
    _filled: dict[tuple[str, int, str], str] = field(default_factory=dict)

    def draft(self, text: Text) -> str:
        words = {} if text.source == "usual" else {**self.theme.words_for(text), **self.own_words}
        filled: list[str] = []
        template = self._expand(parse(text.template), words, filled)
        return re.sub(_GAP, lambda _: filled.pop(0), self._reworded(template))

    def lacks(self, slot: Slot) -> bool:
        """True of a slot that the game cannot fill yet, and of a part that this player's trade or haunt has not."""
        return self._about_people(slot) is None

    def _reworded(self, template: str) -> str:
        """It may be only a part of a sentence, so the seam before it keeps its first word from taking a capital."""
        if self.reword is str:
            return template
        whole = SEAM + phrase(self.theme.language, template).replace(_GAP, SEAM + _GAP)
        return template if (reworded := self.reword(whole)) == whole else reworded

    def _expand(self, template: Template, words: Words, filled: list[str]) -> str:
        """Makes the choices. Each slot leaves a gap, and its words are added to `filled`."""
        pieces = []
        for node in template:
            if isinstance(node, Choice):
                option = self.random.choice(node.at(self.rating))
                pieces.append(f"{SEAM}{self._expand(option, words, filled)}{SEAM}")
            elif isinstance(node, Slot):
                value = self._word(node, words) if node.root in words else self._reworded(self._person(node))
                filled.append(with_a_capital(value) if node.capital else value)
                pieces.append(SEAM + _GAP)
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
            return self._about_group(self.cast[slot.root == "others" :], slot)
        path = slot.path
        if slot.root in (*AWAITED, *SIDE_SLOTS):
            character = self.known.get(slot.root)
        elif slot.root == "other":
            character = self.cast[1]
        else:
            character, path = self.cast[0], (slot.root, *path)
        if character is None:
            return None
        return self._verb(slot, character[VERBS]) if slot.verb else character.get(path)

    def _about_group(self, group: Sequence[Character], slot: Slot) -> str:
        language = self.theme.language
        if slot.verb:
            return self._verb(slot, "several" if len(group) > 1 else "side")
        if slot.path == ("count",):
            return language.number(len(group))
        return language.render(
            listed(message("story.trade", text=one["trade",]) if slot.path else one[()] for one in group)
        )

    def _verb(self, slot: Slot, whose: str) -> str:
        place: int = self.theme.language.settings["stories"]["verbs"][whose]
        return slot.verb[min(place, len(slot.verb) - 1)]  # an in-joke may have been written for another language
