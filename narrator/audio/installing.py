"""Gets the natural voice that suits this machine: Piper first, whose speed shows whether Kokoro is worth fetching."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial

from narrator.audio import kokoro, piper
from narrator.audio.choice import Choice, memory_bytes
from narrator.errors import NarratorError, refusal
from narrator.language import Language
from narrator.messages import Message, Text, message
from narrator.telling.voice import Casting, Voice, cast, kokoro_voices

_MOST_EFFORT_OF_PIPER = 0.3  # Kokoro takes more than three times as long
_LEAST_BYTES_FOR_KOKORO = 1_700_000_000
_SHARE_IN_PARALLEL = 0.85
_NOT_TO_BE_HAD = (401, 403, 404, 410)


class Installation:
    """For these personas in one language. `run` may have a thread of its own, while another reads how far it is."""

    def __init__(self, choice: Choice, voices: Sequence[Voice], language: Language, *, thorough: bool = False) -> None:
        self._choice, self._language, self._thorough = choice, language, thorough
        self._voices = [cast(voice, language) for voice in voices]
        self._kokoro = f"{kokoro.NAME}/{language.code}"
        self._refused = set(choice.record.refused if choice.wanted in ("best", "natural") else ())
        self.problems: list[Text] = []
        self.refusals: list[Text] = []  # those of the problems that trying again would not cure
        self.arrived = 0  # bytes
        self.size = self._missing_bytes()

    @property
    def megabytes(self) -> int:
        return -(-self.size // 10_000_000) * 10

    @property
    def has_work(self) -> bool:
        """Whether something that is already here has yet to be measured."""
        choice = self._choice
        models = (model for voice in self._voices for model in choice.at_hand(voice) if self._is_worth(model))
        return choice.is_timed and any(model not in choice.record.efforts for model in models)

    def run(self, *, download: bool, watch: Callable[[int], object] = bool) -> None:
        def arrived(count: int) -> None:
            self.arrived += count
            watch(count)

        def goes_on() -> bool:
            return download and self._choice.wanted != "plain"  # the host may turn it off meanwhile

        tried = set[str]()
        while goes_on() and (name := next((each for each in self._pipers() if each not in tried), "")):
            tried.add(name)
            self._attempt(name, partial(piper.fetch_voice, name, quiet=True, arrived=arrived))
        self._measure(lambda model: model != kokoro.NAME)
        if goes_on() and self._wants_kokoro():
            self._attempt(self._kokoro, partial(kokoro.fetch, kokoro_voices(self._language), arrived))
        self._measure(lambda model: model == kokoro.NAME)

    def _missing_bytes(self) -> int:
        size = sum(piper.VOICE_BYTES for name in self._pipers() if not piper.voice_present(name))
        return size + (kokoro.missing_bytes(kokoro_voices(self._language)) if self._wants_kokoro() else 0)

    def _pipers(self) -> list[str]:
        """Where Kokoro speaks, one Piper voice of the language is enough to fall back on."""
        choice, names = self._choice, list[str]()
        for voice in self._voices if choice.wanted != "kokoro" else ():
            is_served = choice.model_for(voice) == kokoro.NAME and any(map(piper.voice_present, voice.pipers))
            to_be_had = [name for name in voice.pipers if name not in self._refused]
            names += to_be_had[:1] if self._thorough or not is_served else ()
        return list(dict.fromkeys(names))

    def _wants_kokoro(self) -> bool:
        can_speak = self._choice.wanted != "piper" and any(voice.kokoro for voice in self._voices)
        return can_speak and self._kokoro not in self._refused and self._is_worth(kokoro.NAME)

    def _is_worth(self, model: str) -> bool:
        if model != kokoro.NAME or self._choice.wanted == "kokoro":
            return True
        pipers = [effort for name, effort in self._choice.record.efforts.copy().items() if name != kokoro.NAME]
        return min(pipers, default=0) <= _MOST_EFFORT_OF_PIPER and not 0 < memory_bytes() < _LEAST_BYTES_FOR_KOKORO

    def _measure(self, is_meant: Callable[[str], bool]) -> None:
        choice, record = self._choice, self._choice.record
        for voice in self._voices if choice.is_timed else ():
            for model in filter(is_meant, choice.at_hand(voice)):
                if model not in record.efforts and self._is_worth(model):
                    try:
                        record.efforts[model] = effort_of(model, voice, self._language)
                    except NarratorError as error:
                        choice.give_up(model)
                        self.problems.append(error.text)
                    record.save()

    def _attempt(self, name: str, fetch: Callable[[], None]) -> None:
        try:
            fetch()
        except NarratorError as error:
            self.problems += [error.text] * (error.text not in self.problems)
            text = error.text
            if isinstance(text, Message) and text.key == "download.refused" and text["code"] in _NOT_TO_BE_HAD:
                self.refusals.append(text)
                self._refused.add(name)
                self._choice.record.refused[name] = time.time()
                self._choice.record.save()


def effort_of(model: str, voice: Casting, language: Language) -> float:
    """The seconds taken to make a second of speech, as if nothing else were running: it is measured only once."""
    from narrator.audio import sound
    from narrator.audio.child import ChildFailed
    from narrator.audio.engines import Engine

    try:
        with closing(Engine.natural(model)) as engine:
            engine.say("1", voice, Voice.rate)
            began = time.monotonic()
            seconds = len(engine.say(language.render(message("natural.trial")), voice, Voice.rate)) / sound.RATE
            return round(min(time.monotonic() - began, engine.core_seconds / _SHARE_IN_PARALLEL) / seconds, 3)
    except (ChildFailed, ZeroDivisionError):
        path = kokoro.model_path().parent if model == kokoro.NAME else f"{piper.model_path(model)}*"
        raise refusal("natural.mute", model=model, path=str(path)) from None
