"""Reads the microphone through a child process.

PortAudio finds a replugged device only by a re-scan, which frees every stream in the process. With a PortAudio each,
the speaker and the microphone can each do that without harming the other.
"""

import json
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, cast

from narrator.errors import NarratorError, did_you_mean
from narrator.messages import Text, message

_OPENING_SECONDS = 20.0


class Capture:
    """`close` may be called from any thread, and ends `open` and `blocks`."""

    def __init__(self, device: str | None = None, *, look_only: bool = False) -> None:
        self._device = (device or "").strip()
        worker = Path(__file__).with_name("capture_worker.py")
        self._child = subprocess.Popen(
            [sys.executable, "-P", str(worker), "look" if look_only else "read", self._device],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # Ctrl-C is for the table to handle
        )
        self._pipe = cast("IO[bytes]", self._child.stdout)
        self.rate, self.channels = 0, 0

    def __enter__(self) -> "Capture":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
        self._pipe.close()

    def open(self) -> None:
        patience = threading.Timer(_OPENING_SECONDS, self.close)
        patience.daemon = True
        patience.start()
        facts: dict[str, Any] = {"fault": "busy"}
        with suppress(ValueError):
            facts = json.loads(self._pipe.readline())
        patience.cancel()
        if "fault" in facts:
            raise NarratorError(self._explain(facts["fault"], facts.get("known", [])))
        self.rate, self.channels = facts.get("rate", 0), facts.get("channels", 0)

    def blocks(self) -> Iterator[bytes]:
        """Interleaved 16-bit samples, until the microphone is lost."""
        size = int(self.rate * 0.02) * self.channels * 2
        while len(block := self._pipe.read(size)) == size:
            yield block

    def close(self) -> None:
        self._child.kill()
        self._child.wait()

    def _explain(self, fault: str, known: list[str]) -> Text:
        if fault in ("library", "busy"):
            return message("hearing.busy" if fault == "busy" else "hearing.no-library")
        if self._device and known:
            return message("hearing.unknown", text=self._device, cure=did_you_mean(self._device, known))
        return message("hearing.none")


def microphone_present(device: str | None = None) -> bool:
    with Capture(device, look_only=True) as capture:
        try:
            capture.open()
        except NarratorError:
            return False
    return True
