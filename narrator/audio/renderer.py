"""Turns public phrases into finished sound with the best engine that works."""

import time
from collections.abc import Callable

import numpy as np

from narrator import folders
from narrator.audio import piper, sound
from narrator.audio.cache import DiskCache, MemoryCache
from narrator.audio.child import ChildFailed
from narrator.audio.engines import Engine
from narrator.audio.phrases import Phrase
from narrator.messages import Text, message

_REST_SECONDS = 20.0  # before an engine that failed twice is waited for again


class Renderer:
    """One thread renders; any other may look for what is ready."""

    def __init__(self, *, natural: bool, notify: Callable[[Text], None]) -> None:
        self.effort = 0.0  # seconds taken lately to make a second of speech
        self.seconds_kept = 400 if natural else 100  # the plain voice is made again in a moment
        self._wants_natural = natural
        self._notify = notify
        self._told: set[Text] = set()
        self._memory = MemoryCache(self.seconds_kept * sound.RATE * 2)
        self._disk = DiskCache(folders.cache() / "speech")
        self._quick = None if natural else Engine.quick()
        self._natural: dict[str, Engine] = {}
        self._unusable: set[str] = set()
        self._resting_until = 0.0
        self._closed = False

    def ready(self, phrase: Phrase) -> sound.Samples | None:
        natural = self._is_natural(phrase.voice.piper)
        key = _key(phrase, natural)
        pcm = self._memory.get(key)
        if pcm is None and natural and (pcm := self._disk.get(key)) is not None:
            self._memory.put(key, pcm)
        return None if pcm is None else _with_pause(pcm, phrase)

    def render(self, phrase: Phrase) -> sound.Samples:
        """If no engine works, silence for as long as the caption takes to read."""
        if (found := self.ready(phrase)) is not None:
            return found
        if engine := self.load(phrase.voice.piper):
            try:
                pcm = self._make(engine, phrase, natural=True)
                self._disk.put(_key(phrase, True), pcm)
                return _with_pause(pcm, phrase)
            except ChildFailed:
                self._give_up(phrase.voice.piper, message("equipment.natural-stopped"))
        if time.monotonic() >= self._resting_until and not self._closed:
            self._quick = self._quick or Engine.quick()
            try:
                return _with_pause(self._make(self._quick, phrase, natural=False), phrase)
            except ChildFailed:
                self._resting_until = time.monotonic() + _REST_SECONDS
                self._tell(message("equipment.no-speech"))
        return sound.silence(phrase.reading_seconds + phrase.pause)

    def load(self, name: str) -> Engine | None:
        """Starts a natural voice without waiting for it. Only one is held, for each takes hundreds of megabytes."""
        if self._is_natural(name) and name not in self._natural and not self._closed:
            if not piper.installed():
                self._give_up(name, message("equipment.natural-not-installed"))
            elif not piper.voice_present(name):
                self._give_up(name, message("equipment.natural-not-downloaded"))
            else:
                self._unload()
                self._natural = {name: Engine.natural(name)}
        return self._natural.get(name)

    def close(self) -> None:
        self._closed = True
        self._unload()
        if self._quick:
            self._quick.close()

    def _make(self, engine: Engine, phrase: Phrase, *, natural: bool) -> bytes:
        began = time.monotonic()
        dry = engine.speak(phrase.text, phrase.voice.espeak, phrase.rate)
        latest = (time.monotonic() - began) / phrase.reading_seconds
        # One slow phrase, such as the first after loading, says little about the next.
        self.effort = min(latest, self.effort + 0.15)
        pcm = sound.to_pcm(sound.even(sound.echo(dry, phrase.voice.echo)))
        self._memory.put(_key(phrase, natural), pcm)
        return pcm

    def _is_natural(self, name: str) -> bool:
        return self._wants_natural and name not in self._unusable

    def _give_up(self, name: str, reason: Text) -> None:
        self._unusable.add(name)
        self._unload()
        self._tell(reason)

    def _unload(self) -> None:
        loaded, self._natural = self._natural, {}
        for engine in loaded.values():
            engine.close()

    def _tell(self, text: Text) -> None:
        if text not in self._told and not self._closed:
            self._told.add(text)
            self._notify(text)


def _key(phrase: Phrase, natural: bool) -> str:
    voice = phrase.voice
    return repr((natural, voice.piper if natural else voice.espeak, phrase.rate, voice.echo, phrase.text))


def _with_pause(pcm: bytes, phrase: Phrase) -> sound.Samples:
    """An echo dies away inside the pause."""
    return np.concatenate([sound.from_pcm(pcm), sound.silence(phrase.pause - sound.echo_seconds(phrase.voice.echo))])
