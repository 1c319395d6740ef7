"""Renders speech with pyttsx3. The words never reach a disk on Linux, and elsewhere only for a moment."""

import os
import re
import struct
import sys
import tempfile
import threading
import wave
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from narrator.audio.workers import wire

# A Mac lists these among its English voices. They sing, bleat or whisper.
_JOKES = re.compile(
    r"\.(albert|badnews|bahh|bells|boing|bubbles|cellos|deranged|goodnews|hysterical|jester|junior|organ|princess"
    r"|superstar|trinoids|whisper|wobble|zarvox)$",
    re.IGNORECASE,
)
_CLEAREST_FIRST = ("premium", "enhanced", "compact")


@dataclass(frozen=True)
class SystemVoice:
    id: str
    language: str  # such as en_US or en-GB
    gender: str  # in the system's words


def choose(wanted: str, voices: Sequence[SystemVoice], default: str) -> str:
    """The voice of macOS or Windows that is most like `wanted`, an espeak-ng voice such as en-us or en-us+f5.

    A variant, such as f5, gets a voice of its own where there is one.
    """
    language, _, variant = wanted.lower().partition("+")

    def speaks(voice: SystemVoice, tongue: str) -> bool:
        return f"{voice.language.lower().replace('_', '-')}-".startswith(f"{tongue}-")

    def rank(voice: SystemVoice) -> tuple[bool, int, bool]:
        clarity = next((place for place, word in enumerate(_CLEAREST_FIRST) if word in voice.id), len(_CLEAREST_FIRST))
        return voice.id != default, clarity, not speaks(voice, language)

    serious = sorted((voice for voice in voices if not _JOKES.search(voice.id)), key=rank)
    fitting = [voice for voice in serious if speaks(voice, language.partition("-")[0])]
    fitting = fitting or [voice for voice in serious if speaks(voice, "en")]
    if not (fitting and variant):
        return fitting[0].id if fitting else default
    alike = [voice for voice in fitting if ("female" in voice.gender.lower()) == variant.startswith("f")]
    return next((voice for voice in alike if voice != fitting[0]), (alike or fitting)[0]).id


class Synthesiser:
    def __init__(self) -> None:
        import pyttsx3

        self._engine = pyttsx3.init()
        self._driver = self._engine.proxy._driver
        self._finished = threading.Event()
        self._engine.connect("finished-utterance", lambda **_: self._finished.set())

    def answer(self, request: wire.Header, _: bytes) -> tuple[wire.Header, bytes]:
        driver = type(self._driver).__name__
        save = {"EspeakDriver": self._save_with_espeak, "SAPI5Driver": self._save_on_windows}.get(driver)
        with _scratch_file() as path:
            (save or self._save_on_macos)(request["text"], request["voice"], request["rate"], path)
            rate, samples = read_sound(Path(path))
        return {"rate": rate, "muffled": driver == "EspeakDriver"}, samples

    def _save_on_macos(self, text: str, voice: str, rate: int, path: str) -> None:
        self._set_system_voice(voice, rate)
        # A loop leaves the driver idle. The next would then be stopped, with its speech, before it had begun.
        self._engine.proxy.setBusy(True)
        self._engine.save_to_file(text, path)
        self._engine.runAndWait()

    def _save_on_windows(self, text: str, voice: str, rate: int, path: str) -> None:
        """The driver's save is over when it returns. The engine's loop would wait for an end that has been and gone."""
        self._set_system_voice(voice, rate)
        self._driver.save_to_file(text, path)
        next(self._driver.iterate())  # takes Windows' messages, which would pile up

    def _set_system_voice(self, voice: str, rate: int) -> None:
        voices, default = self._system_voices
        with suppress(Exception):  # one that is listed may not load, and the default is better than silence
            self._driver.setProperty("voice", choose(voice, voices, default))
        self._driver.setProperty("rate", rate)

    @cached_property
    def _system_voices(self) -> tuple[list[SystemVoice], str]:
        if type(self._driver).__name__ == "SAPI5Driver":
            listed = []
            for token in self._driver._tts.GetVoices():
                with suppress(Exception):  # pyttsx3 cannot read a voice of two languages, and would list none
                    listed.append(self._driver._toVoice(token))
        else:
            listed = self._driver.getProperty("voices")
        voices = [SystemVoice(str(each.id), str(each.languages[0]), str(each.gender)) for each in listed]
        return voices, str(self._driver.getProperty("voice"))

    def _save_with_espeak(self, text: str, voice: str, rate: int, path: str) -> None:
        """Goes to the driver, because the engine's queue returns early, loses lines and drops changes of rate."""
        from pyttsx3.drivers import _espeak

        driver = self._driver
        _espeak.Synchronize()
        for name in (voice, "en-us", "en"):
            with suppress(ValueError):
                driver.setProperty("voice", name)
                break
        driver.setProperty("rate", rate)
        driver.save_to_file(text, path)
        self._finished.clear()
        driver._start_synthesis(text)
        self._finished.wait()


@contextmanager
def _scratch_file() -> Iterator[str]:
    if sys.platform == "linux":
        # Conda's Python is built without memfd_create.
        has_memfd = hasattr(os, "memfd_create")
        with os.fdopen(os.memfd_create("speech")) if has_memfd else tempfile.TemporaryFile(dir="/dev/shm") as file:
            yield f"/proc/self/fd/{file.fileno()}"
    else:
        with tempfile.TemporaryDirectory() as folder:
            yield str(Path(folder) / "speech.wav")


def read_sound(path: Path) -> tuple[int, bytes]:
    """The rate and 16-bit mono samples of a WAV file, or of the AIFF that macOS writes under any name."""
    raw = path.read_bytes()
    if not raw.startswith(b"FORM"):
        with wave.open(str(path)) as file:
            return file.getframerate(), array("h", file.readframes(file.getnframes()))[:: file.getnchannels()].tobytes()
    chunks, place = {}, 12
    while place + 8 <= len(raw):
        name, size = struct.unpack_from(">4sI", raw, place)
        chunks[name] = raw[place + 8 : place + 8 + size]
        place += 8 + size + size % 2
    channels, _, _, exponent, mantissa = struct.unpack_from(">hIhHQ", chunks[b"COMM"])
    samples = array("h", chunks[b"SSND"][8:])[::channels]
    if chunks[b"COMM"][18:22] != b"sowt":
        samples.byteswap()
    return round(mantissa * 2.0 ** (exponent - 16383 - 63)), samples.tobytes()


if __name__ == "__main__":
    wire.serve(wire.claim_output(), Synthesiser().answer)
