"""The speaker's open stream, and the watch on whether anybody can still hear it."""

import ctypes
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from narrator.audio import ambience, devices, portaudio, pulse
from narrator.audio.mixer import Mixer, QueuedSound
from narrator.audio.portaudio import NoSoundDevice

NO_DEVICE = "There is no sound output. Plug in a speaker, or check the sound settings."
_BLOCK_SECONDS = 0.01
_LATENCY = 0.1  # less under-runs on a busy machine
_STALL_SECONDS = 3.0


@dataclass
class Meter:
    """For benchmarks. Moments are by `time.monotonic`."""

    starts: deque[tuple[int, float]] = field(default_factory=lambda: deque(maxlen=1000))
    underruns: int = 0
    longest_wait: float = 0.0  # seconds for which one line fell silent, beyond its pauses, while a part was rendered

    def first_sample(self, line: int) -> float | None:
        """When the line's first sample was handed to the device, if it has been."""
        return dict(self.starts.copy()).get(line)


class Outlet:
    """Raises NoSoundDevice, or NarratorError for a name that fits no device or several."""

    def __init__(self, device: str | None, meter: Meter, wake: Callable[[], None]) -> None:
        self._meter = meter
        self._wake = wake
        self._ending: tuple[QueuedSound, float] | None = None
        self._server: pulse.Pulse | None = None
        self._stream: Any = None
        known = portaudio.output_devices()
        name = devices.match(device, known, f"Choose from: {', '.join(known)}.") if device and known else None
        name = name or portaudio.default_output()
        if name not in known:
            raise NoSoundDevice(NO_DEVICE)
        self.name: str = name
        self.mixer = Mixer(round(known[name]["default_samplerate"]))
        try:
            self._sink = self._find_sink()
            if devices.in_use.get("earphone") in (name, self._sink or name):
                raise NoSoundDevice("The earphone has become the main sound output. Plug in or choose the speaker.")
            self._open(known[name])
        except BaseException:
            self.close()
            raise
        threading.Thread(target=self._make_ambience, name="ambience", daemon=True).start()

    def heard_at(self, turn: QueuedSound) -> float | None:
        """When the turn's last sample leaves the loudspeaker, once the device has it."""
        ending = self._ending
        return ending[1] if ending and ending[0] is turn else None

    def works(self) -> bool:
        try:
            if self._server and devices.speaker_sink(self._server.layout(), self.name) != self._sink:
                return False
            return bool(self._stream.active) and time.monotonic() - self._called < _STALL_SECONDS
        except (pulse.PulseError, portaudio.library().PortAudioError):
            return False

    def close(self) -> None:
        if self._stream:
            self._stream.close()
        if self._server:
            self._server.close()

    def _find_sink(self) -> str | None:
        if portaudio.alsa_card(self.name) is not None:
            return None
        try:
            self._server = pulse.Pulse()
            layout = self._server.layout()
        except pulse.PulseError:
            return None
        if not layout.sinks:  # the server would play to its dummy
            raise NoSoundDevice(NO_DEVICE)
        return devices.speaker_sink(layout, self.name)

    def _open(self, device: dict[str, Any]) -> None:
        sounddevice = portaudio.library()
        self._called = time.monotonic()
        try:
            self._stream = sounddevice.OutputStream(
                device=device["index"],
                samplerate=self.mixer.rate,
                channels=min(2, device["max_output_channels"]),
                dtype="float32",
                blocksize=round(self.mixer.rate * _BLOCK_SECONDS),
                latency=max(_LATENCY, device["default_high_output_latency"]),
                callback=self._fill,
            )
            self._latency: float = self._stream.latency
            self._stream.start()
        except sounddevice.PortAudioError:
            raise NoSoundDevice(
                f'The sound output "{self.name}" does not open. Check that it is plugged in and not in use.'
            ) from None

    def _make_ambience(self) -> None:
        self.mixer.loop = ambience.night(self.mixer.rate)
        if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
            libc.malloc_trim(0)  # or the 10 MB that went into making it stay with the process

    def _fill(self, out: Any, frames: int, clock: Any, status: Any) -> None:
        self._called = time.monotonic()
        self._meter.underruns += status.output_underflow
        out[:] = self.mixer.mix(frames)[:, None]
        if turn := self.mixer.playing:
            starts = self._meter.starts
            if turn.started and (not starts or starts[-1][0] != turn.line):
                starts.append((turn.line, time.monotonic()))
            if turn.ended and self.heard_at(turn) is None:
                # Some devices report no times, or wild ones.
                delay = min(1.0, max(self._latency, clock.outputBufferDacTime - clock.currentTime))
                self._ending = (turn, self._called + delay + frames / self.mixer.rate)
                self._meter.longest_wait = max(self._meter.longest_wait, turn.starved / self.mixer.rate)
                self._wake()
