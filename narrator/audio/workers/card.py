"""Lists the sound outputs, or plays on one. A fresh process sees devices that were plugged in after the start."""

import time
from collections.abc import Callable
from typing import Any

from narrator.audio import kinds, portaudio
from narrator.audio.workers import wire

_STALL_SECONDS = 2.0


class Card:
    def __init__(self) -> None:
        self._stream: Any = None
        self._next: list[bytes] = []
        self._rest = memoryview(b"")
        self._called = 0.0
        self._is_there: Callable[[], bool] = lambda: False
        self._lost = False

    def answer(self, request: wire.Header, pcm: bytes) -> tuple[wire.Header, bytes]:
        if request["do"] == "list":
            return {"outputs": list(portaudio.output_devices()), "default": portaudio.default_output()}, b""
        if request["do"] == "open":
            self._is_there = kinds.watch(request["name"])
            if self._has_gone():
                raise LookupError(request["name"])
            device = portaudio.output_devices()[request["name"]]
            self._called = time.monotonic()
            self._stream = portaudio.library().RawOutputStream(
                device=device["index"],
                channels=min(2, device["max_output_channels"]),
                dtype="int16",
                callback=self._fill,
                extra_settings=portaudio.stream_settings(),
            )
            self._stream.start()
            return {"rate": round(self._stream.samplerate), "channels": self._stream.channels}, b""
        if request["do"] == "play":
            self._next.append(pcm)
        stalled = time.monotonic() - self._called >= _STALL_SECONDS
        return {"alive": self._stream.active and not stalled and not self._has_gone()}, b""

    def _has_gone(self) -> bool:
        """For good: a stream that was moved stays where it is when its output comes back."""
        if not self._is_there():
            self._lost = True
        return self._lost

    def _fill(self, out: Any, *_: object) -> None:
        self._called = time.monotonic()
        while self._next:
            self._rest = memoryview(self._next.pop(0))
        # Asked for every block, since word of the loss could come after the stream had moved to the loudspeaker.
        if self._has_gone():
            self._rest = memoryview(b"")
        size = len(out)
        out[:] = bytes(self._rest[:size]).ljust(size, b"\0")
        self._rest = self._rest[size:]


if __name__ == "__main__":
    wire.serve(wire.claim_output(), Card().answer)
