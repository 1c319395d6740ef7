"""Reads keys from the terminal, or lines from a pipe."""

import codecs
import os
import re
import sys
import threading
import time
from contextlib import suppress
from typing import Any

from narrator.dialogue.entry import MAX_TYPED
from narrator.ports.devices import Port
from narrator.ports.effects import Effect, View
from narrator.ports.inputs import BACKSPACE, ENTER, Key, Quit
from narrator.text import tidy

_NAMED = {"\r": ENTER, "\n": ENTER, "\x7f": BACKSPACE, "\b": BACKSPACE, "\x1b": BACKSPACE}
_END_OF_INPUT = "\x04"
_ESCAPE_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)")
_PAUSE_BEFORE_A_PIPED_LINE = 0.6  # longer than the table takes an Enter for a stray one
_TIME_TO_BE_TAKEN_IN = 0.2


class Keyboard:
    """Takes each key as it is pressed, with no echo, and leaves the terminal as it was."""

    def __init__(self, port: Port) -> None:
        self._port = port
        self._saved: list[Any] | None = None
        if sys.platform != "win32":
            import termios

            self._saved = termios.tcgetattr(0)
            mode = termios.tcgetattr(0)
            mode[3] &= ~(termios.ICANON | termios.ECHO)
            mode[0] &= ~termios.IXON  # Ctrl-S would freeze a secret on the screen,
            mode[6][termios.VSUSP] = mode[6][termios.VQUIT] = b"\0"  # and Ctrl-Z or Ctrl-\ would leave it there
            mode[6][termios.VMIN], mode[6][termios.VTIME] = 1, 0
            termios.tcsetattr(0, termios.TCSANOW, mode)
        threading.Thread(target=self._read, name="keyboard", daemon=True).start()

    def apply(self, effect: Effect) -> None:
        pass

    def close(self) -> None:
        if sys.platform != "win32" and self._saved:
            import termios

            with suppress(termios.error):  # the terminal itself may be gone
                termios.tcsetattr(0, termios.TCSAFLUSH, self._saved)

    def _read(self) -> None:
        decoder = codecs.getincrementaldecoder(sys.stdin.encoding or "utf-8")(errors="ignore")
        while (text := _next_keys(decoder)) is not None and _END_OF_INPUT not in text:
            stamp = self._port.stamp
            for letter in _ESCAPE_SEQUENCE.sub(
                "", text.replace("\x1b[3~", "\b").replace("\x1bOM", "\n").replace("\r\n", "\n")
            ):
                if letter in _NAMED or letter.isprintable():
                    self._port.post(Key(_NAMED.get(letter, letter), stamp))
        self._port.post(Quit())


def _next_keys(decoder: codecs.IncrementalDecoder) -> str | None:
    if sys.platform == "win32":
        import msvcrt

        key = msvcrt.getwch()
        if key in "\0\xe0":  # the first half of an arrow or function key
            msvcrt.getwch()
            return ""
        return None if key in "\x03\x1a" else key
    try:
        raw = os.read(0, 4096)
    except OSError:
        return None
    return decoder.decode(raw) if raw else None


class PipedLines:
    """Input that is no terminal: a line is typed each time that the narrator waits, so a file can hold a game."""

    def __init__(self, port: Port) -> None:
        self._port = port
        self._waiting = 0
        self._changed = threading.Condition()
        threading.Thread(target=self._read, name="piped-lines", daemon=True).start()

    def apply(self, effect: Effect) -> None:
        if isinstance(effect, View):
            with self._changed:
                self._waiting = effect.waiting
                self._changed.notify()

    def close(self) -> None:
        pass

    def _read(self) -> None:
        answered = 0
        with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as lines:
            while line := lines.readline(MAX_TYPED):
                text = tidy(line.decode(errors="ignore"))
                answered = self._await_turn(answered, _PAUSE_BEFORE_A_PIPED_LINE * (not text))
                stamp = self._port.stamp
                for key in [*text] if text in ("*", "/", "+", "-") else [*text, ENTER]:
                    self._port.post(Key(key, stamp))
                time.sleep(_TIME_TO_BE_TAKEN_IN)
        self._await_turn(answered, 0)
        self._port.post(Quit())

    def _await_turn(self, answered: int, pause: float) -> int:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting not in (0, answered))
            waiting = self._waiting
        time.sleep(pause)
        return waiting
