"""The short sounds. Each has its own rhythm and timbre as well as its own pitch."""

from functools import cache

import numpy as np

from narrator.audio.sound import RATE, SPEECH_LEVEL, Samples, even, silence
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


@cache
def sting(name: CueName) -> Samples:
    seconds, timbre, notes = _SCORES[name]
    sound = silence(seconds)
    for start, hertz, length in notes:
        part = sound[round(start * RATE) :][: round(length * RATE)]
        time = np.arange(len(part), dtype=np.float32) / RATE
        edges = np.minimum(1, time / 0.004) * np.minimum(1, time[::-1] / 0.04)
        for multiple, strength in timbre:
            decay = np.exp(-time / length * (2.5 + 0.5 * multiple))
            part += strength * np.sin(2 * np.pi * hertz * multiple * time) * decay * edges
    return even(sound, 0.75 * SPEECH_LEVEL)
