"""Whisper as a recogniser."""

import os
from pathlib import Path

import numpy as np

from narrator.controls.hearing.expected import Expected
from narrator.controls.hearing.recogniser import RATE, Samples, Verdict
from narrator.controls.hearing.whisper.judging import judge
from narrator.controls.hearing.whisper.network import Network, Tree
from narrator.controls.hearing.whisper.search import Chances, search
from narrator.controls.hearing.whisper.vocabulary import Vocabulary, prompts_for

_HUSH = RATE * 3 // 10  # in a noisy room, Whisper hears a word better after a moment of silence
_WIDTH_OF_SMALL = 768
_LEAST_IF_LESSER = 0.6  # tiny and base guess more often, so their faint guesses would be too many wrong offers


class WhisperRecogniser:
    def __init__(self, folder: Path) -> None:
        self._network = Network(folder, threads=min(4, os.cpu_count() or 1))
        self._vocabulary = Vocabulary(folder / "vocab.json", self._network.tokens)
        self._least = _LEAST_IF_LESSER if self._network.width < _WIDTH_OF_SMALL else 0.0
        self.expect(Expected(()))

    def can_hear(self, spelling: str) -> bool:
        return True

    def expect(self, book: Expected) -> None:
        self._book = book
        self._openings = [
            self._vocabulary.opening(book.spoken, prompt) for prompt in prompts_for(book, self._vocabulary)
        ]

    def recognise(self, samples: Samples) -> Verdict:
        return judge(*self.chances(samples), self._book, len(samples) / RATE, self._least)

    def chances(self, samples: Samples) -> tuple[Chances, Chances]:
        """What may have been said: prompted, and unprompted."""
        self._book.forget()
        tree = Tree(self._network, self._network.encode(np.pad(samples, (_HUSH, 0))))
        prompted, unprompted = search(tree, self._vocabulary, self._book, self._openings)
        return prompted, unprompted

    def transcribe(self, samples: Samples) -> list[str]:
        tree = Tree(self._network, self._network.encode(np.pad(samples, (_HUSH, 0))))
        nothing = Expected((), language=self._book.spoken.language)
        (found,) = search(tree, self._vocabulary, nothing, [self._vocabulary.opening(nothing.spoken)], free=True)
        likeliest = sorted(found, key=found.__getitem__, reverse=True)[:4]
        return [text for text in likeliest if text and found[text] > found[likeliest[0]] / 10]
