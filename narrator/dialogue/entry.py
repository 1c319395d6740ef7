"""The line on which an entry is typed, and which answer it means."""

from collections.abc import Mapping

from narrator.dialogue.explaining import what_is_wanted
from narrator.dialogue.prompt import Aside, Meant, Prompt
from narrator.dialogue.stage import Stage
from narrator.errors import NarratorError
from narrator.messages import Text, listed
from narrator.ports.inputs import BACKSPACE, CLEAR, DELETE, END, HOME, LEFT, RIGHT, Command
from narrator.telling.phrasebook import Phrasebook
from narrator.text import fold

MAX_TYPED = 2000


def interpret(typed: str, prompt: Prompt, commands: Mapping[Command | Aside, tuple[Text, ...]], stage: Stage) -> Meant:
    """Raises NarratorError with words that are fit to say."""
    text, words, language = fold(typed), stage.words, stage.language
    number = int(text) if text.isdecimal() and len(text) < 6 else None
    if number is not None and number in prompt.options:
        return number
    if prompt.read:
        return prompt.read(typed)
    if number is not None and number > len(words.players) and _takes_a_seat(prompt, words):
        raise NarratorError(words("entry.no-such-seat", count=number))
    if number is not None:
        raise NarratorError(prompt.refusals.get(number) or what_is_wanted(prompt, words))
    labels = {value: fold(language.render(option.label)) for value, option in prompt.options.items()}
    for value, label in labels.items():
        if text == label:
            return value
    for seat, name in enumerate(words.players, 1):
        if text == fold(name) and seat in prompt.refusals:
            raise NarratorError(prompt.refusals[seat])
    for value, option in prompt.options.items():
        if text in map(fold, language.every(*option.phrases)):
            return value
    for meaning, phrases in commands.items():
        if text in map(fold, language.every(*phrases)):
            return meaning
    begun = [value for value, label in labels.items() if label.startswith(text)]
    if len(begun) > 1:
        raise NarratorError(words("entry.ambiguous", names=listed([prompt.options[v].label for v in begun[:4]])))
    if not begun:
        raise NarratorError(words("entry.unknown"))
    return begun[0]


def _takes_a_seat(prompt: Prompt, words: Phrasebook) -> bool:
    seats = range(1, len(words.players) + 1)
    return any(seat in seats and option.label == words.name(seat) for seat, option in prompt.options.items())


class TypedLine:
    def __init__(self, text: str = "") -> None:
        self._before, self._after = text, ""  # the cursor

    @property
    def text(self) -> str:
        return self._before + self._after

    @property
    def after_cursor(self) -> int:
        return len(self._after)

    @property
    def in_words(self) -> bool:
        return bool(self.text) and not self.text.isdecimal()

    def clear(self) -> None:
        self._before = self._after = ""

    def paste(self, text: str) -> None:
        self._before += text

    def press(self, key: str) -> None:
        before, after = self._before, self._after
        # A pad has no screen to show what is left, so there a mistake is keyed again from the start.
        if key == CLEAR or (key == BACKSPACE and not self.in_words):
            self.clear()
        elif key == BACKSPACE:
            self._before = before[:-1]
        elif key == DELETE:
            self._after = after[1:]
        elif key in (LEFT, RIGHT, HOME, END):
            text = self.text
            at = {LEFT: max(len(before) - 1, 0), RIGHT: len(before) + 1, HOME: 0, END: len(text)}[key]
            self._before, self._after = text[:at], text[at:]
        elif len(self.text) < MAX_TYPED:
            self._before += key
