"""Reads keys from the terminal, and tells a pasted list from keys that are pressed."""

import codecs
import os
import re
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

from narrator.controls.terminal.piped import MAX_PASTED
from narrator.faults import start_thread
from narrator.ports.effects import Effect, View
from narrator.ports.inputs import (
    BACKSPACE,
    CLEAR,
    DELETE,
    END,
    ENTER,
    HOME,
    LEFT,
    RIGHT,
    Input,
    Key,
    Pasted,
    Port,
    Quit,
)
from narrator.text import can_be_shown

_SENT_AS = {
    ENTER: ("\r\n", "\r", "\n", "\x1bOM"),
    BACKSPACE: ("\x7f", "\b"),
    CLEAR: ("\x1b", "\x15"),
    DELETE: ("\x1b[3~",),
    LEFT: ("\x1b[D", "\x1bOD"),
    RIGHT: ("\x1b[C", "\x1bOC"),
    HOME: ("\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~", "\x01"),
    END: ("\x1b[F", "\x1bOF", "\x1b[4~", "\x1b[8~", "\x05"),
}
_NAMED = {code: key for key, codes in _SENT_AS.items() for code in codes}
# Windows sends such keys as two characters. This is the second, and what other systems send for that key.
_WINDOWS_KEYS = dict.fromkeys("HPRIQst", "") | {
    "K": "\x1b[D",
    "M": "\x1b[C",
    "G": "\x1b[H",
    "O": "\x1b[F",
    "S": "\x1b[3~",
}
_ONE_KEY = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)|\r\n|.", re.DOTALL)
_PASTE_MARKS = re.compile(r"\x1b\[20[01]~")
_PRESSED = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]|\A\+\d*[\r\n]")  # an editing key, or the way into the menu
_END_OF_INPUT = "\x04"
_SECONDS_WITHIN_A_PASTE, _SECONDS_BETWEEN_PASTED_LINES = 0.02, 0.3


class Keyboard:
    """Takes each key as it is pressed, with no echo, and leaves the terminal as it was."""

    def __init__(self, port: Port) -> None:
        self._port = port
        self._saved: list[Any] | None = None
        self._takes_list = False
        self._arrived: SimpleQueue[tuple[str, int]] = SimpleQueue()
        if sys.platform != "win32":
            import termios

            self._saved = termios.tcgetattr(0)
            mode = termios.tcgetattr(0)
            mode[3] &= ~(termios.ICANON | termios.ECHO)
            mode[0] &= ~termios.IXON  # Ctrl-S would freeze a secret on the screen,
            mode[6][termios.VSUSP] = mode[6][termios.VQUIT] = b"\0"  # and Ctrl-Z or Ctrl-\ would leave it there
            mode[6][termios.VMIN], mode[6][termios.VTIME] = 1, 0
            termios.tcsetattr(0, termios.TCSANOW, mode)
        start_thread("keyboard", self._read)
        start_thread("keys", self._pass_on)

    def apply(self, effect: Effect) -> None:
        if isinstance(effect, View):
            self._takes_list = effect.takes_list

    def close(self) -> None:
        if sys.platform != "win32" and self._saved:
            import termios

            with suppress(termios.error):  # the terminal itself may be gone
                termios.tcsetattr(0, termios.TCSAFLUSH, self._saved)

    def _read(self) -> None:
        decoder = codecs.getincrementaldecoder(sys.stdin.encoding or "utf-8")(errors="ignore")
        while (text := _next_keys(decoder)) is not None:
            self._arrived.put((text, self._port.stamp))
        self._arrived.put((_END_OF_INPUT, 0))

    def _pass_on(self) -> None:
        while True:
            text, stamp = self._arrived.get()
            if takes_list := self._takes_list:
                text = self._with_the_rest(text)
            if _END_OF_INPUT in text:
                self._port.post(Quit())
                return
            for happening in inputs_in(text, stamp, takes_list=takes_list):
                self._port.post(happening)

    def _with_the_rest(self, text: str) -> str:
        """A paste may come in pieces, but faster than anyone types."""
        with suppress(Empty):
            while len(text) < MAX_PASTED:
                wait = _SECONDS_BETWEEN_PASTED_LINES if _is_a_paste(text) else _SECONDS_WITHIN_A_PASTE
                text += self._arrived.get(timeout=wait)[0]
        return text


def inputs_in(text: str, stamp: int, *, takes_list: bool) -> list[Input]:
    """What these characters mean, which came all at once."""
    if takes_list and _is_a_paste(text):
        lines = re.sub("\r\n?", "\n", _PASTE_MARKS.sub("", text))
        return [Pasted(lines.rstrip("\n"), stamp), *[Key(ENTER, stamp)] * lines.endswith("\n")]
    keys = (_NAMED.get(code) or code * (len(code) == 1 and can_be_shown(code)) for code in _ONE_KEY.findall(text))
    return [Key(key, stamp) for key in keys if key]


def _is_a_paste(text: str) -> bool:
    return len(text) > 2 and any(map(str.isalpha, text)) and not _PRESSED.search(_PASTE_MARKS.sub("", text))


def _next_keys(decoder: codecs.IncrementalDecoder) -> str | None:
    if sys.platform == "win32":
        import msvcrt

        key = msvcrt.getwch()
        if key in "\0\xe0":  # the first half of an arrow or function key, unless it is an a with a grave accent
            second = msvcrt.getwch()
            return _WINDOWS_KEYS.get(second, "" if key == "\0" else key + second)
        return None if key in "\x03\x1a" else key
    try:
        raw = os.read(0, 4096)
    except OSError:
        return None
    return decoder.decode(raw) if raw else None
