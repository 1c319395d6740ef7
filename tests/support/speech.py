"""Synthetic speech, and questions like the table's, for the tests and the benchmark of voice input."""

import io
import subprocess
from functools import cache

import numpy as np
import soundfile
import soxr

from narrator.controls.hearing.recogniser import RATE
from narrator.controls.hearing.spelling import spoken_language
from narrator.ports.hearing import Listen, SpokenAnswer

HARD_NAMES = ("Siobhan", "Niamh", "Xiaoming", "Oluwaseun", "José", "Priya")
_PLAIN_NAMES = (
    "Bob Alice Carlos Diana Edward Fatima George Hannah Ivan Julia Kevin Laura Michael Nora Oscar Peter Quentin "
    "Rachel Samuel Teresa Ursula Victor Wendy Zachary"
)
THIRTY_NAMES = (*HARD_NAMES, *_PLAIN_NAMES.split())


@cache
def said(words, voice="en-us", rate=150):
    wav = subprocess.run(
        ["espeak-ng", "-v", voice, "-s", str(rate), "--stdout", "--", words], check=True, capture_output=True
    ).stdout
    samples, its_rate = soundfile.read(io.BytesIO(wav), dtype="float32")
    return soxr.resample(np.trim_zeros(samples), its_rate, RATE) * 0.5


def silence(seconds):
    return np.zeros(int(seconds * RATE), np.float32)


def day_question(names=THIRTY_NAMES, *, stamp=1, wake_word=False):
    """Nine phrases a player and a few commands."""
    choices = [SpokenAnswer(word, (word,)) for word in ("nobody", "repeat", "undo", "who is alive", "pause")]
    for seat, name in enumerate(names, 1):
        number = spoken_language().numbers[seat]
        ways = (name, f"seat {number}")
        choices += [
            SpokenAnswer(f"accuse {name}", (*ways, number, *(f"I accuse {way}" for way in ways), f"accuse {name}")),
            SpokenAnswer(f"post {name}", tuple(f"post on {way}" for way in ways)),
            SpokenAnswer(f"hands {seat}", (f"{number} hands",)),
        ]
    return Listen(stamp, tuple(choices), wake_word, tuple(names))
