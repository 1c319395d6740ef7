"""The line on which an entry is typed."""

from narrator.dialogue.entry import MAX_TYPED
from narrator.ports.inputs import BACKSPACE, CLEAR, DELETE, END, HOME, LEFT, RIGHT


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
