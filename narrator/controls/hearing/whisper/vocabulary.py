"""Whisper's tokens, and the text of each."""

import json
from itertools import pairwise
from pathlib import Path

from narrator.controls.hearing.spelling import SpokenLanguage

_MULTILINGUAL_TOKENS = 51_865
_MOST_CONTEXT = 200


class Vocabulary:
    def __init__(self, path: Path, tokens: int) -> None:
        # The file writes each byte as a printable letter: its own where it has one, or else the next from 256 on.
        printable = [*range(33, 127), *range(161, 173), *range(174, 256)]
        stand_ins = dict(enumerate((byte for byte in range(256) if byte not in printable), 256))
        self._multilingual = tokens >= _MULTILINGUAL_TOKENS
        self.end = 50_257 if self._multilingual else 50_256
        written: dict[str, int] = json.loads(path.read_bytes())
        self._ranks = {
            text.translate(stand_ins).encode("latin-1"): token for text, token in written.items() if token < self.end
        }
        self.pieces = sorted(self._ranks, key=self._ranks.__getitem__)
        if len(self.pieces) != self.end:
            raise ValueError("not Whisper's vocabulary")

    def opening(self, spoken: SpokenLanguage, prompt: str = "") -> list[int]:
        """The tokens before a transcript. Whisper takes the prompt for what was said just before."""
        start, transcribe, context, no_times = (self.end + step for step in (1, 102, 104, 106))
        task = [start, *([spoken.words["whisper-token"], transcribe] if self._multilingual else []), no_times]
        return [context, *self.spell(prompt)[-_MOST_CONTEXT:], *task] if prompt else task

    def spell(self, text: str) -> list[int]:
        return [token for word in text.split() for token in self._merged(f" {word}".encode())]

    def _merged(self, word: bytes) -> list[int]:
        parts = [bytes([byte]) for byte in word]
        while joins := [(self._ranks[a + b], at) for at, (a, b) in enumerate(pairwise(parts)) if a + b in self._ranks]:
            rank, at = min(joins)
            parts[at : at + 2] = [self.pieces[rank]]
        return [self._ranks[part] for part in parts]
