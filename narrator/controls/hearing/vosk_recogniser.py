"""Vosk, with a grammar made from the open question."""

import json
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
import vosk

from narrator.controls.hearing.expected import WAKE_WORD, WOKEN, Expected
from narrator.controls.hearing.recogniser import OFFERED, RATE, TAKEN, Samples, Verdict
from narrator.controls.hearing.spelling import in_words, plain, sound_of
from narrator.controls.hearing.words import ENGLISH

_UNKNOWN = "[unk]"
_UNCONFIRMED = (TAKEN + OFFERED) / 2
_ALTERNATIVES = 5

Word = dict[str, Any]


class VoskRecogniser:
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        self._model = vosk.Model(str(folder))
        self.expect(Expected(()))

    def can_hear(self, spelling: str) -> bool:
        return all(map(self._knows, in_words(spelling).split()))

    def expect(self, book: Expected) -> None:
        self._book, self.grammar = book, self._phrases_of(book)

    def recognise(self, samples: Samples) -> Verdict:
        if not self.grammar:
            return Verdict()
        # A new one each time: changing the grammar of an old one can abort the process.
        decoder = vosk.KaldiRecognizer(self._model, RATE, json.dumps(self.grammar, ensure_ascii=False))
        decoder.SetWords(True)
        self._book.forget()
        words = [word for result in _results(decoder, samples) for word in result.get("result", [])]
        verdict = judge(words, self._book, self.grammar)
        if verdict.chance < TAKEN or verdict.meaning == WOKEN or self._confirms(samples, verdict.meaning):
            return verdict
        return Verdict(verdict.meaning, _UNCONFIRMED, verdict.addressed)

    def transcribe(self, samples: Samples) -> list[str]:
        decoder = vosk.KaldiRecognizer(self._model, RATE)
        decoder.SetMaxAlternatives(_ALTERNATIVES)
        parts = [[each["text"] for each in result.get("alternatives", [])] for result in _results(decoder, samples)]
        texts = max(parts, key=lambda part: len("".join(part[:1])))
        return list(dict.fromkeys(plain(text) for text in texts if text.strip() and _UNKNOWN not in text))

    def _confirms(self, samples: Samples, meaning: str | None) -> bool:
        """Held to a grammar, Vosk can be wholly sure of a word that was never said. So it is asked again without."""
        return any(self._book.read(text).meaning == meaning for text in self.transcribe(samples))

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def _phrases_of(self, book: Expected) -> list[str]:
        """A phrase with a word that the model lacks is left out whole: the rest of it would mean something else."""
        phrases = [text for text in dict.fromkeys(book.wordings()) if self.can_hear(text)]
        if not phrases:
            return []
        if self._knows(WAKE_WORD):
            phrases += [WAKE_WORD, *(f"{WAKE_WORD} {text}" for text in phrases)]
        # The grammar allows its words in any order, so lone words are enough for the other ways to say things.
        dead = [in_words(spelling) for name in book.absent for spelling in book.spellings[name]]
        fillers = [filler.lower() for fillers in ENGLISH["fillers"].values() for filler in fillers]
        others = (*book.vocabulary(), *fillers, *dead, *ENGLISH["decoys"].split())
        return list(
            dict.fromkeys([*phrases, *(text for text in others if all(map(self._knows, text.split()))), _UNKNOWN])
        )


def judge(words: list[Word], book: Expected, phrases: list[str]) -> Verdict:
    """The chance is the least confidence of a word. Unlike Whisper's, it has not been calibrated."""
    while words and words[0]["word"] == _UNKNOWN:  # a cough, or the room's talk
        words = words[1:]
    if not words:
        return Verdict()
    text = " ".join(word["word"] for word in words)
    reading = book.read(text)
    confidences = [_with_its_twins(word, text, book, phrases) for word in words]
    addressed = reading.addressed and confidences[0] >= OFFERED
    if reading.meaning is not None and not reading.by_sound:
        return Verdict(reading.meaning, min(confidences), addressed)
    if addressed and (guess := book.guess(text)):
        return Verdict(guess, OFFERED, addressed)
    clear = min(confidences) >= TAKEN
    return Verdict(None, 0.0, addressed, clear and book.is_an_attempt(text), clear and book.is_unfinished(text))


def _with_its_twins(word: Word, text: str, book: Expected, phrases: list[str]) -> float:
    """Spellings of one sound share their confidence, and Vosk reports only the winner's part."""
    by_sound = defaultdict(set)
    for each in {each for phrase in phrases for each in phrase.split()}:
        by_sound[_sound(each)].add(each)
    meaning = book.read(text).meaning
    swapped = (
        " ".join(twin if each == word["word"] else each for each in text.split())
        for twin in by_sound[_sound(word["word"])]
    )
    rivals = [book.read(each).meaning for each in swapped]
    # A twin that would be another answer is a real doubt.
    return float(word["conf"] if set(rivals) - {meaning, None} else min(word["conf"] * max(len(rivals), 1), 1))


def _sound(word: str) -> str:
    return sound_of(next((usual for usual, twins in ENGLISH["homophones"].items() if word in twins), word))


def _results(decoder: Any, samples: Samples) -> list[dict[str, Any]]:
    padded = np.pad(np.clip(samples, -1, 1), RATE // 5)
    ended = decoder.AcceptWaveform((padded * 32767).astype("<i2").tobytes())
    return [json.loads(result) for result in (*([decoder.Result()] if ended else []), decoder.FinalResult())]
