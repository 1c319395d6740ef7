"""The two speech engines. Each lives in a worker, which is replaced if it hangs or dies."""

import re
import sys
from typing import Self

from narrator.audio import piper, sound
from narrator.audio.child import Child, ChildFailed

# Seconds for one phrase, the engine's start included. A first start on macOS or Windows builds its bindings.
QUICK_PATIENCE = 5.0 if sys.platform == "linux" else 20.0
NATURAL_PATIENCE = 25.0


class Engine:
    def __init__(self, child: Child) -> None:
        self._child = child
        child.warm_up()

    @classmethod
    def quick(cls) -> Self:
        return cls(Child("quick", patience=QUICK_PATIENCE))

    @classmethod
    def natural(cls, name: str) -> Self:
        return cls(Child("natural", str(piper.model_path(name)), patience=NATURAL_PATIENCE))

    def speak(self, text: str, voice: str, rate: int) -> sound.Samples:
        """With no silence at either end. Raises ChildFailed if a fresh worker fails too."""
        try:
            return self._speak(text, voice, rate)
        except ChildFailed:
            return self._speak(text, voice, rate)

    def _speak(self, text: str, voice: str, rate: int) -> sound.Samples:
        header, pcm = self._child.ask({"text": text, "voice": voice, "rate": rate})
        samples = sound.trim(sound.resample(sound.from_pcm(pcm), header["rate"], sound.RATE))
        # A sound engine may have nothing to say for a name in another script.
        if not len(samples) and re.search("[A-Za-z0-9]", text):
            self._child.stop()
            raise ChildFailed
        return sound.brighten(samples) if header.get("muffled") else samples

    def close(self) -> None:
        self._child.close()
