import numpy as np
import pytest

from narrator.controls.hearing.recogniser import RATE
from narrator.controls.hearing.resampler import Resampler


def resampled(hertz, rate):
    tone = np.sin(2 * np.pi * hertz * np.arange(rate) / rate).astype(np.float32)
    return np.concatenate([*map(Resampler(rate), np.array_split(tone, 53))])


@pytest.mark.parametrize("rate", [8000, 16_000, 44_100, 48_000, 96_000])
def test_a_tone_keeps_its_pitch_and_level_across_blocks(rate):
    samples = resampled(1000, rate)
    power = np.abs(np.fft.rfft(samples[-RATE // 2 :])) ** 2
    assert abs(len(samples) - RATE) <= 2
    assert power[500] / power.sum() > 0.99
    assert samples.std() == pytest.approx(0.707, abs=0.04)


def test_what_is_too_high_does_not_fold_down_into_speech():
    assert resampled(12_000, 48_000)[100:].std() < 0.01
