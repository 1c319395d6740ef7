"""The sounds that are not speech: short stings, each with its own rhythm, timbre and pitch, and the night."""

from functools import cache
from random import Random

import numpy as np

from narrator.audio.sound import RATE, SPEECH_LEVEL, Samples, echo, even, noise, silence
from narrator.ports.effects import CueName

# A timbre is its partials: the multiple of the pitch, and the strength.
Timbre = tuple[tuple[float, float], ...]
_SOFT: Timbre = ((1, 1), (2, 0.3), (3, 0.1))
_CHIME: Timbre = ((1, 1), (2, 0.25), (4.1, 0.15))
_BELL: Timbre = ((0.5, 0.5), (1, 1), (1.19, 0.7), (1.5, 0.4), (2, 0.8), (2.66, 0.4), (4.07, 0.25))
_WOOD: Timbre = ((1, 1), (1.58, 0.8), (2.31, 0.7), (3.7, 0.5), (5.2, 0.4), (7.9, 0.2))
_BRASS: Timbre = ((1, 1), (2, 0.7), (3, 0.5), (4, 0.3), (5, 0.15))

# The seconds in all, the timbre, and each note's start, pitch and length.
_SCORES: dict[CueName, tuple[float, Timbre, tuple[tuple[float, float, float], ...]]] = {
    "night": (1.1, _SOFT, ((0, 440, 0.6), (0.22, 349.2, 0.6), (0.44, 293.7, 0.66), (0.44, 220, 0.66))),
    "dawn": (1.0, _CHIME, ((0, 523.3, 0.5), (0.11, 659.3, 0.5), (0.22, 784, 0.6), (0.33, 1046.5, 0.67))),
    "pass": (0.24, _CHIME, ((0, 880, 0.11), (0.09, 1174.7, 0.15))),
    "death": (1.2, _BELL, ((0, 261.6, 1.2),)),
    "verdict": (0.8, _WOOD, ((0, 310, 0.14), (0.26, 310, 0.14), (0.52, 290, 0.24))),
    "victory": (
        1.2,
        _BRASS,
        ((0, 311, 0.16), (0.14, 311, 0.16), (0.28, 311, 0.16), (0.42, 415, 0.78), (0.42, 622, 0.78)),
    ),
    "warning": (0.7, _BRASS, ((0, 740, 0.18), (0.17, 587.3, 0.18), (0.34, 740, 0.18), (0.51, 587.3, 0.19))),
}

NIGHT_SECONDS = 12
NIGHT_LEVEL = 0.11  # root mean square at full volume


@cache
def sting(name: CueName) -> Samples:
    beasts = {"growl": _growl, "howl": _howl}
    return even(beasts[name]() if name in beasts else _play(*_SCORES[name]), 0.75 * SPEECH_LEVEL)


@cache
def chime() -> Samples:
    """Says that the microphone is open. It is one soft, pure note, so that it is not taken for speech."""
    return even(_play(0.1, ((1, 1),), ((0, 1318.5, 0.1),)), 0.4 * SPEECH_LEVEL)


def _howl() -> Samples:
    """A voice that slides up, holds with a waver and falls away, some way off."""
    time = np.arange(round(1.0 * RATE)) / RATE
    pitch = np.interp(time, (0, 0.1, 0.25, 0.7, 1.0), (330, 470, 560, 545, 400)) + 5 * np.sin(2 * np.pi * 5.5 * time)
    turns = 2 * np.pi * np.cumsum(pitch) / RATE
    voice = np.sin(turns) + 0.3 * np.sin(2 * turns) + 0.08 * np.sin(3 * turns)
    return echo((voice * np.interp(time, (0, 0.2, 0.7, 1.0), (0, 1, 0.9, 0))).astype(np.float32), 0.4)


def _growl() -> Samples:
    """A low, rattling throat. Its strength is in the overtones, which a small speaker can play."""
    time = np.arange(round(1.1 * RATE)) / RATE
    unrest = np.interp(time, np.linspace(0, 1.1, 70), noise(70, 5))
    turns = 2 * np.pi * np.cumsum(np.interp(time, (0, 0.35, 1.1), (62, 88, 55)) * (1 + 0.12 * unrest)) / RATE
    throat = sum(np.sin(n * turns) / (1 + ((n - 5) / 4) ** 2) for n in range(1, 20))
    breath = np.convolve(noise(len(time), 6), np.hanning(15), "same")
    rattle = 0.6 + 0.4 * np.sin(0.34 * turns)
    return np.asarray((throat + breath) * rattle * np.interp(time, (0, 0.15, 0.7, 1.1), (0, 1, 0.8, 0)), np.float32)


def _play(seconds: float, timbre: Timbre, notes: tuple[tuple[float, float, float], ...]) -> Samples:
    sound = silence(seconds)
    for start, hertz, length in notes:
        part = sound[round(start * RATE) :][: round(length * RATE)]
        time = np.arange(len(part), dtype=np.float32) / RATE
        edges = np.minimum(1, time / 0.004) * np.minimum(1, time[::-1] / 0.04)
        for multiple, strength in timbre:
            decay = np.exp(-time / length * (2.5 + 0.5 * multiple))
            part += strength * np.sin(2 * np.pi * hertz * multiple * time) * decay * edges
    return sound


def night(rate: int) -> Samples:
    """Steady rain, which fills the band where clothes and keys rustle, over wind and crickets."""
    # Every part repeats a whole number of times, so the end joins the beginning without a seam.
    size = NIGHT_SECONDS * rate
    chance = Random(7)
    pitch = np.fft.rfftfreq(size, 1 / rate).astype(np.float32)
    turn = np.linspace(0, 2 * np.pi, size, endpoint=False, dtype=np.float32)

    def band(source: Samples, low: float, high: float) -> Samples:
        shape = pitch**2 / (pitch**2 + low**2) / np.sqrt(1 + pitch / low) / np.sqrt(1 + (pitch / high) ** 4)
        shaped = np.fft.irfft(np.fft.rfft(source) * shape, size).astype(np.float32)
        shaped /= shaped.std()
        return shaped

    loop = band(noise(size, 2), 350, 7000)
    # A tap on a key is lost among drops in a way that it is not in a smooth hiss.
    drops = np.zeros(size, np.float32)
    drops[chance.sample(range(size), NIGHT_SECONDS * 90)] = noise(NIGHT_SECONDS * 90, 4)
    loop += 0.3 * band(drops, 900, 2500)
    gusts = 0.55 + 0.2 * np.sin(turn) + 0.12 * np.sin(3 * turn + 1)
    loop += gusts * band(noise(size, 3), 110, 420)
    for hertz, chirps, strength in ((3900, 11, 0.22), (3350, 7, 0.15)):
        time = np.arange(round(0.2 * rate)) / rate
        chirp = np.sin(2 * np.pi * hertz * time) * np.sin(np.pi * time * 20) ** 2 * np.hanning(len(time))
        for number in range(chirps):
            start = int((number + chance.uniform(0, 0.4)) * size / chirps)
            loop[start : start + len(chirp)] += strength * chirp
    loop *= NIGHT_LEVEL / loop.std()
    return np.clip(loop, -0.45, 0.45, out=loop)
