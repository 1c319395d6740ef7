"""Whisper as a recogniser."""

import os
from functools import lru_cache
from pathlib import Path

import numpy as np

from narrator.controls.hearing.expected import Expected
from narrator.controls.hearing.recogniser import RATE, Samples, Verdict
from narrator.controls.hearing.whisper.judging import Hearing, judge, pooled
from narrator.controls.hearing.whisper.network import Network, Past, Tree
from narrator.controls.hearing.whisper.search import search
from narrator.controls.hearing.whisper.vocabulary import Vocabulary, prompts_for

_HUSH = RATE * 3 // 10  # in a noisy room, Whisper hears a word better after a moment of silence
_MASK = 0.65  # of the room's loudness
_FADE = RATE // 16
_FRESH = 12  # tokens at the end of the prompt, which are read with the answer's own sound
_HOPELESS, _SURE = 0.01, 0.97
_WIDTH_OF_SMALL = 768
_LEAST_IF_LESSER = 0.6  # tiny and base guess more often, so their faint guesses would be too many wrong offers


class WhisperRecogniser:
    def __init__(self, folder: Path) -> None:
        self._network = Network(folder, threads=min(4, os.cpu_count() or 1))
        self._vocabulary = Vocabulary(folder / "vocab.json", self._network.tokens)
        self._least = _LEAST_IF_LESSER if self._network.width < _WIDTH_OF_SMALL else 0.0
        self._silence = self._network.encode(np.zeros(RATE, np.float32), quick=True)
        self._read_ahead = lru_cache(3)(self._read)  # a question, its read-back, and the question again
        self.expect(Expected(()))

    def can_hear(self, spelling: str) -> bool:
        return True

    def expect(self, book: Expected) -> None:
        self._book = book
        self._openings = [
            self._vocabulary.opening(book.spoken, prompt) for prompt in prompts_for(book, self._vocabulary)
        ]
        early = tuple(self._openings[0][:-_FRESH])
        self._past = self._read_ahead(early) if early else None

    def _read(self, tokens: tuple[int, ...]) -> Past:
        """For the quick hearing, most of the prompt is read against silence, before anyone speaks."""
        tree = Tree(self._network, self._silence)
        tree.start([list(tokens)])
        return tree.past

    def recognise(self, samples: Samples, room: Samples) -> Verdict:
        hearings = self.hearings(samples, room)
        return judge(*pooled(hearings), self._book, len(samples) / RATE, self._least, hearings)

    def hearings(self, samples: Samples, room: Samples) -> list[Hearing]:
        """A quick one, and if that leaves a doubt, a careful one. In noise the two make different mistakes."""
        self._book.forget()
        quick = self._hear(Tree(self._network, self._network.encode(masked(samples, room), quick=True), self._past))
        if not _HOPELESS < judge(*quick, self._book, len(samples) / RATE).chance < _SURE:
            return [quick]
        return [quick, self._hear(Tree(self._network, self._network.encode(np.pad(samples, (_HUSH, 0)))))]

    def _hear(self, tree: Tree) -> Hearing:
        prompted, unprompted = search(tree, self._vocabulary, self._book, self._openings)
        return prompted, unprompted

    def transcribe(self, samples: Samples) -> list[str]:
        tree = Tree(self._network, self._network.encode(np.pad(samples, (_HUSH, 0))))
        nothing = Expected((), language=self._book.spoken.language)
        (found,) = search(tree, self._vocabulary, nothing, [self._vocabulary.opening(nothing.spoken)], free=True)
        likeliest = sorted(found, key=found.__getitem__, reverse=True)[:4]
        return [text for text in likeliest if text and found[text] > found[likeliest[0]] / 10]


def masked(samples: Samples, room: Samples) -> Samples:
    """The speech over a steady hiss of the room's own colour.

    It covers the faint talk that Whisper would try to write down. Filtering that talk out does more harm than good.
    """
    from_the_ends = np.minimum(np.arange(len(samples)), np.arange(len(samples))[::-1])
    speech = np.pad(samples * np.minimum(from_the_ends / _FADE, 1), (_HUSH, _FADE))
    colour = np.abs(np.fft.rfft(room))
    hiss = np.fft.irfft(colour * np.exp(2j * np.pi * np.random.default_rng(0).random(len(colour))))
    covered: Samples = (speech + _MASK * np.resize(hiss, len(speech))).astype(np.float32)
    return covered
