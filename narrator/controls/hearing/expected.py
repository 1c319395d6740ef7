"""What may be said in answer to the open question, and what a transcript therefore means."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from narrator.controls.hearing.spelling import in_words, outline_of, plain, squeezed, written_forms
from narrator.ports.hearing import SpokenAnswer

WAKE_WORD = "narrator"
WOKEN = "\0woken"  # the meaning of the wake word by itself

_WAKE_FORMS = (WAKE_WORD, "narrater", "narator", "heynarrator", "oknarrator", "okaynarrator")
_SPELLING_SLACK = 4  # letters by which a transcript of a name may be longer than the name
_TELLING_LETTERS = 6  # "I accuse" is seldom said by chance, and "seat" may be


@dataclass(frozen=True)
class Reading:
    meaning: str | None
    addressed: bool = False  # it began with the wake word
    by_sound: bool = False  # it holds a name in a spelling that we had not met


@dataclass(frozen=True)
class Phrase:
    meaning: str
    before: str
    name: str = ""  # as the table writes it
    after: str = ""


class Expected:
    """`names` gives each player's other spellings. The wake word is always allowed, and expected if `wake_word`."""

    def __init__(
        self, choices: Iterable[SpokenAnswer], names: Mapping[str, Sequence[str]] | None = None, wake_word: bool = False
    ) -> None:
        self.wake_word = wake_word
        self.spellings = {name: (name, *others) for name, others in (names or {}).items() if plain(name)}
        by_words = {plain(name): name for name in self.spellings}
        longest_first = "|".join(sorted(by_words, key=len, reverse=True))
        finder = re.compile(rf"\b(?:{longest_first})\b" if by_words else "$^")
        self.phrases: list[Phrase] = []
        for choice in choices:
            for text in filter(None, map(plain, choice.phrases)):
                # The last, so that a player called Post is not found in "post on Bob".
                if found := [*finder.finditer(text)][-1:]:
                    before, after = text[: found[0].start()].strip(), text[found[0].end() :].strip()
                    self.phrases.append(Phrase(choice.meaning, before, by_words[found[0][0]], after))
                else:
                    self.phrases.append(Phrase(choice.meaning, text))
        self._beginnings = {form[:end] for form in (*self._exact, *_WAKE_FORMS) for end in range(len(form) + 1)}
        self.names = list(dict.fromkeys(phrase.name for phrase in self.phrases if phrase.name))

    def read(self, transcript: str) -> Reading:
        """A transcript that fits two meanings has neither."""
        text = squeezed(transcript)
        rest = _after_wake_word(text)
        if rest is None or text in self._exact:
            return self._read(text, addressed=False)
        return self._read(rest, addressed=True) if rest else Reading(WOKEN, addressed=True)

    def begins(self, text: str) -> bool:
        """Whether a phrase, in a spelling that we know, starts with this squeezed text."""
        return text in self._beginnings or _after_wake_word(text) in self._beginnings

    def is_unfinished(self, transcript: str) -> bool:
        """Whether it is the first words of a phrase, and no more."""
        text = squeezed(transcript)
        return text not in self._exact and (_after_wake_word(text) or text) in self._openings

    def is_an_attempt(self, transcript: str) -> bool:
        """Whether it starts with the words that lead up to a name, whatever follows them."""
        text = squeezed(transcript)
        return any(len(before) >= _TELLING_LETTERS and text.startswith(before) for before, _ in self._frames)

    def wordings(self) -> Iterator[str]:
        """Every phrase in plain words, once for each spelling of its name."""
        return (in_words(f"{phrase.before} {spelling} {phrase.after}") for phrase, spelling in self._spelt())

    def may_become_a_name(self, text: str) -> bool:
        text = _after_wake_word(text) or text
        return any(text.startswith(before) and len(text) <= longest for (before, _), longest in self._reach.items())

    def _spelt(self) -> Iterator[tuple[Phrase, str]]:
        return ((phrase, spelling) for phrase in self.phrases for spelling in self.spellings.get(phrase.name, ("",)))

    def _read(self, text: str, *, addressed: bool) -> Reading:
        meanings, by_sound = self._exact.get(text, set()), False
        if not meanings:
            by_sound = True
            for (before, after), outlines in self._frames.items():
                if text.startswith(before) and text.endswith(after):
                    meanings = meanings | outlines.get(outline_of(text[len(before) : len(text) - len(after)]), set())
        return Reading(next(iter(meanings)), addressed, by_sound) if len(meanings) == 1 else Reading(None, addressed)

    @cached_property
    def _exact(self) -> dict[str, set[str]]:
        meanings: dict[str, set[str]] = defaultdict(set)
        commands = {squeezed(phrase.before) for phrase in self.phrases if not phrase.name}
        for phrase, spelling in self._spelt():
            for form in written_forms(f"{phrase.before} {spelling} {phrase.after}"):
                # What a roll call made of a name must not take a word away from the game.
                if spelling in ("", phrase.name) or form not in commands:
                    meanings[form].add(phrase.meaning)
        return meanings

    @cached_property
    def _openings(self) -> set[str]:
        carriers = {phrase.before if phrase.name else phrase.before.rpartition(" ")[0] for phrase in self.phrases}
        return {form for carrier in carriers if len(carrier) > len("and") for form in written_forms(carrier)}

    @cached_property
    def _frames(self) -> dict[tuple[str, str], dict[str, set[str]]]:
        """The words around a name -> the outline of each name that may stand there -> its meanings."""
        outlines = {name: set(map(outline_of, spellings)) - {""} for name, spellings in self.spellings.items()}
        frames: dict[tuple[str, str], dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        for phrase in self.phrases:
            for outline in outlines.get(phrase.name, ()):
                for before in written_forms(phrase.before):
                    frames[before, squeezed(phrase.after)][outline].add(phrase.meaning)
        return frames

    @cached_property
    def _reach(self) -> dict[tuple[str, str], int]:
        name = max((len(spelling) for spellings in self.spellings.values() for spelling in spellings), default=0)
        return {frame: len("".join(frame)) + name + _SPELLING_SLACK for frame in self._frames}


def _after_wake_word(text: str) -> str | None:
    return next((text.removeprefix(form) for form in _WAKE_FORMS if text.startswith(form)), None)
