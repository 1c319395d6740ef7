"""The device that reads every number pad, as they come and go."""

import errno
import os
import select
import sys
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from narrator.controls.pads.finding import Keypad, find_keypads
from narrator.errors import NarratorError
from narrator.faults import start_thread
from narrator.messages import Text, message
from narrator.ports.effects import Effect
from narrator.ports.inputs import Found, Key, Lost, Port

if TYPE_CHECKING:
    from narrator.controls.pads.reading import OpenPad

LOOK_EVERY_SECONDS = 0.5

NO_PAD: Text = message("equipment.no-pad")
UNPLUGGED: Text = message("equipment.pad-unplugged")


def trouble(error: OSError | ImportError) -> Text:
    """Why a pad could not be opened, and the cure, fit to be said aloud."""
    if isinstance(error, ImportError):
        return message("equipment.pad-no-library")
    if isinstance(error, PermissionError):
        return message("equipment.pad-forbidden")
    if error.errno == errno.EBUSY:
        return message("equipment.pad-busy")
    if error.errno == errno.EAGAIN:
        return message("equipment.pad-key-down")
    if error.errno in (errno.ENOTTY, errno.EINVAL):
        return message("equipment.not-a-pad")
    return NO_PAD


class Pads:
    """Posts the keys of every pad, Lost when the last one goes, and Found when one is back.

    Pads, and the devices in `paths`, are kept from other programs. Keyboards never are: beside a terminal they are
    left to it, or each key would count twice, and when `screenless` their digits are read too.
    Having no pad at the start is reported only if one is needed: when `screenless`, or when `paths` names one.
    """

    def __init__(
        self,
        port: Port,
        *,
        paths: Sequence[str | Path] = (),
        screenless: bool = False,
        finder: Callable[[], Sequence[Keypad]] = find_keypads,
    ) -> None:
        self._port = port
        self._named = [checked_path(path) for path in paths]
        self._screenless = screenless
        self._finder = finder
        self._open: dict[Path, OpenPad] = {}
        self._expected = screenless or bool(paths)
        self._lost = False
        self._absence = NO_PAD
        self._thread: threading.Thread | None = None
        if sys.platform == "linux":
            self._closing, self._close = os.pipe()
            self._thread = start_thread("pads", self._watch, tries=3)

    def apply(self, effect: Effect) -> None:
        pass

    def close(self) -> None:
        if thread := self._thread:
            self._thread = None
            os.write(self._close, b"x")
            thread.join()
            os.close(self._close)
            os.close(self._closing)

    def _watch(self) -> None:
        try:
            while True:
                self._report(self._open_new())
                if not self._read_until(time.monotonic() + LOOK_EVERY_SECONDS):
                    return
        finally:
            while self._open:
                self._open.popitem()[1].close()

    def _open_new(self) -> Text:
        """Returns the reason to give if no pad is open."""
        exclusive = {Path(os.path.realpath(k.path)): k.is_pad for k in self._finder() if k.is_pad or self._screenless}
        exclusive |= {Path(os.path.realpath(path)): True for path in self._named}
        reason = self._absence
        for path in exclusive.keys() - self._open.keys():
            try:
                path.stat()
                from narrator.controls.pads.reading import OpenPad

                self._open[path] = OpenPad(path, exclusive[path])
            except FileNotFoundError:
                continue
            except (OSError, ImportError) as error:
                reason = trouble(error)
        return reason

    def _report(self, reason: Text) -> None:
        if self._open:
            if self._lost:
                self._port.post(Found("pad"))
            self._expected, self._lost, self._absence = True, False, UNPLUGGED
        elif self._expected and not self._lost:
            self._lost = True
            self._port.post(Lost("pad", reason))

    def _read_until(self, deadline: float) -> bool:
        """Returns False when it is time to close."""
        while (left := deadline - time.monotonic()) > 0:
            paths = {pad.fileno(): path for path, pad in self._open.items()}
            poll = select.poll()
            for number in (*paths, self._closing):
                poll.register(number, select.POLLIN)
            for number, _ in poll.poll(left * 1000):
                if number == self._closing:
                    return False
                self._read(paths[number])
        return True

    def _read(self, path: Path) -> None:
        try:
            keys = self._open[path].read()
        except OSError:
            self._open.pop(path).close()
            return
        stamp = self._port.stamp  # once: these keys all went down before any of them was acted on
        for key in keys:
            self._port.post(Key(key, stamp))


def checked_path(named: str | Path) -> Path:
    """A path that is missing passes, since the pad may be plugged in later."""
    path = Path(named).absolute()
    if sys.platform != "linux":
        raise NarratorError("--pad works only on Linux. Here a number pad types into the terminal, so leave it out.")
    if os.path.isfile(path) or os.path.isdir(path):
        raise NarratorError(f'{path} is not a number pad. "narrator doctor" lists the pads and their paths.')
    return path
