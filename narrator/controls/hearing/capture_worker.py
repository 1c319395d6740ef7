"""Run as a program: reads a microphone, and writes a line of JSON and then 16-bit samples to standard output."""

import json
import os
import queue
import re
import sys
from contextlib import suppress
from typing import Any

_BLOCK_SECONDS = 0.02
_STALL_SECONDS = 3.0


def main(task: str, device: str) -> None:
    try:
        import sounddevice
    except (ImportError, OSError):
        _report(fault="library")
        return
    blocks: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    if (found := find(sounddevice, device)) is None:
        _report(
            fault="absent", known=[each["name"] for each in sounddevice.query_devices() if each["max_input_channels"]]
        )
        return
    if task == "look":
        _report()
        return
    rate = int(found["default_samplerate"])
    for channels in (1, found["max_input_channels"]):
        with suppress(sounddevice.PortAudioError):
            stream = sounddevice.RawInputStream(
                samplerate=rate,
                blocksize=int(rate * _BLOCK_SECONDS),
                device=found["index"],
                channels=channels,
                dtype="int16",
                callback=lambda block, *_: blocks.put(bytes(block)),
                finished_callback=lambda: blocks.put(b""),
            )
            stream.start()
            _report(rate=rate, channels=channels)
            while block := blocks.get(timeout=_STALL_SECONDS):
                sys.stdout.buffer.write(block)
                sys.stdout.buffer.flush()
            return
    _report(fault="busy")


def find(sounddevice: Any, device: str) -> Any:
    """Windows lists a microphone under four interfaces, and numbers it by its socket: "Mic (2- USB Audio Device)"."""
    unnumbered = re.sub(r"\((\d+- )?", " ", device)
    for query in (int(device),) if device.isdecimal() else (device or None, f"{device} WASAPI", f"{unnumbered} WASAPI"):
        with suppress(ValueError, sounddevice.PortAudioError):
            return sounddevice.query_devices(query, "input")
    return None


def _report(**facts: Any) -> None:
    print(json.dumps(facts), flush=True)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    finally:
        os._exit(0)  # PortAudio can hang while closing a device that has gone
