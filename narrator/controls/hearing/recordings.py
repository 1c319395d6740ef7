"""Sound from files and microphones, brought to the one form that the listener takes."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soxr

from narrator.controls.hearing.capture import Capture
from narrator.controls.hearing.listener import Listener
from narrator.controls.hearing.recogniser import RATE, Recogniser, Samples
from narrator.errors import NarratorError
from narrator.ports.hearing import Heard, Listen
from narrator.ports.inputs import Input

MAX_SECONDS = 120
_RATES = range(4000, 384_001)


def from_microphone(capture: Capture) -> Iterator[Samples]:
    resampler = soxr.ResampleStream(capture.rate, RATE, 1, quality="MQ")
    for block in capture.blocks():
        channels = np.frombuffer(block, np.int16).reshape(-1, capture.channels)
        yield resampler.resample_chunk(channels.mean(axis=1, dtype=np.float32) / 32768)


def from_file(path: Path) -> Samples:
    import soundfile

    try:
        with path.open("rb") as raw, soundfile.SoundFile(raw.fileno(), closefd=False) as file:
            rate = file.samplerate
            if rate not in _RATES:
                raise NarratorError(f"{path} has {rate} samples a second. Save it at a usual rate, such as 16000.")
            blocks: list[Samples] = []
            # By the second, since a file that was written to a pipe does not know its length.
            while len(block := file.read(rate, "float32", always_2d=True)):
                blocks.append(np.clip(np.nan_to_num(block), -1, 1).mean(axis=1))
                if len(blocks) > MAX_SECONDS:
                    raise NarratorError(f"{path} is longer than the limit of two minutes. Cut it down to one answer.")
    except OSError as error:
        raise NarratorError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except soundfile.SoundFileError:
        raise NarratorError(f"{path} is not a recording, or is damaged. Save it as WAV or FLAC.") from None
    samples: Samples = np.concatenate([np.zeros(0, np.float32), *blocks])
    return samples if rate == RATE or not blocks else soxr.resample(samples, rate, RATE, quality="MQ")


class Player:
    """Plays recordings to the listener of live play, each as if it were the only one."""

    def __init__(self, recogniser: Recogniser, question: Listen) -> None:
        self.posted: list[Input] = []
        self._listener = Listener(recogniser, self.posted.append)
        self._listener.ask(question)

    def answer(self, samples: Samples) -> str | None:
        """The first thing that the table would have acted on."""
        self.posted.clear()
        self._listener.restart(room=samples[: 4 * RATE])
        for piece in (*np.split(samples, range(RATE, len(samples), RATE)), np.zeros(RATE // 2, np.float32)):
            self._listener.hear(piece, late=True)
            for happening in self.posted:
                if isinstance(happening, Heard) and happening.meaning is not None:
                    return happening.meaning
        return None
