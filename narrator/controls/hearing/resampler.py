"""Brings a microphone's sound to the listener's rate. soxr would, but it cannot be had on a 32-bit Pi."""

import numpy as np

from narrator.controls.hearing.recogniser import RATE, Samples

_TAPS = 97
_HIGHEST = 7200  # hertz


class Resampler:
    """A low-pass filter, and then straight lines between samples. Blocks join without a seam."""

    def __init__(self, rate: int) -> None:
        self._step = rate / RATE
        kernel = np.sinc((np.arange(_TAPS) - _TAPS // 2) * 2 * _HIGHEST / rate) * np.hanning(_TAPS)
        self._kernel = kernel / kernel.sum() if rate > RATE else np.ones(1)
        self._tail: Samples = np.zeros(len(self._kernel), np.float32)
        self._next = 1.0  # where the next sample falls, counted from the last one of the block before

    def __call__(self, block: Samples) -> Samples:
        joined: Samples = np.concatenate((self._tail, block))
        self._tail = joined[len(block) :]
        smooth = np.convolve(joined, self._kernel, "valid")
        places = np.arange(self._next, len(block), self._step)
        self._next += len(places) * self._step - len(block)
        return np.asarray(np.interp(places, np.arange(len(smooth)), smooth), np.float32)
