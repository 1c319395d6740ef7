"""Vosk, with a grammar made from the open question."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import vosk

from narrator.controls.hearing.expected import WAKE_WORD, Expected
from narrator.controls.hearing.recogniser import RATE, Samples, Verdict
from narrator.controls.hearing.spelling import in_words

_UNKNOWN = "[unk]"
_SURE = 0.85

# A grammar forces all speech into its words. These give ordinary talk somewhere else to go.
_DECOYS = (
    "a about all and are as at be because but can come did do down get go going good had has have he her here him "
    "his how if in it just left like look me mean my not now of off oh okay or our out really right said say see she "
    "should so some stop sure tell that the them then there they think this time up us very wait want was way we well "
    "were what when where why will with would you your"
)


class VoskRecogniser:
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        self._model = vosk.Model(str(folder))
        self._book = Expected(())
        self._grammar = ""

    def can_hear(self, spelling: str) -> bool:
        return all(self._model.vosk_model_find_word(word) >= 0 for word in in_words(spelling).split())

    def expect(self, book: Expected) -> None:
        self._book, self._grammar = book, self._grammar_of(book)

    def recognise(self, samples: Samples) -> Verdict:
        if not self._grammar:
            return Verdict()
        # A new one each time: changing the grammar of an old one can abort the process.
        words = _words(vosk.KaldiRecognizer(self._model, RATE, self._grammar), samples)
        text = " ".join(word["word"] for word in words)
        # The grammar allows its words in any order, so the whole phrase is checked.
        reading = self._book.read(text)
        sure = bool(words) and min(word["conf"] for word in words) >= _SURE
        addressed = reading.addressed and words[0]["conf"] >= _SURE
        if reading.meaning is not None and not reading.by_sound:
            return Verdict(reading.meaning if sure else None, addressed, near=True)
        return Verdict(None, addressed, unfinished=sure and self._book.is_unfinished(text))

    def transcribe(self, samples: Samples) -> list[str]:
        text = " ".join(word["word"] for word in _words(vosk.KaldiRecognizer(self._model, RATE), samples))
        return [text] if text and _UNKNOWN not in text else []

    def _grammar_of(self, book: Expected) -> str:
        """A phrase with a word that the model lacks is left out whole: the rest of it would mean something else."""
        phrases = [text for text in dict.fromkeys(book.wordings()) if self.can_hear(text)]
        if not phrases:
            return ""
        if self.can_hear(WAKE_WORD):
            phrases += [WAKE_WORD, *(f"{WAKE_WORD} {text}" for text in phrases)]
        decoys = [word for word in _DECOYS.split() if self.can_hear(word) and book.read(word).meaning is None]
        return json.dumps([*phrases, *decoys, _UNKNOWN], ensure_ascii=False)


def _words(decoder: Any, samples: Samples) -> list[dict[str, Any]]:
    decoder.SetWords(True)
    padded = np.pad(np.clip(samples, -1, 1), RATE // 5)
    ended = decoder.AcceptWaveform((padded * 32767).astype("<i2").tobytes())
    results = [decoder.Result()] if ended else []
    return [word for result in (*results, decoder.FinalResult()) for word in json.loads(result).get("result", [])]
