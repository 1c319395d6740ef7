"""Decides, from Whisper's odds, whether an answer was given.

Whisper is asked twice in one pass. Prompted with the legal answers, it finds them in noise and can spell any name, but
hears "tree" as "three". Unprompted, it gives the second opinion that keeps the first honest.
"""

import math
import os
from collections import defaultdict
from pathlib import Path

from narrator.controls.hearing.expected import WOKEN, Expected
from narrator.controls.hearing.recogniser import Samples, Verdict
from narrator.controls.hearing.spelling import squeezed
from narrator.controls.hearing.whisper.network import Network, Tree
from narrator.controls.hearing.whisper.prompts import prompts_for
from narrator.controls.hearing.whisper.search import CUT, Chances, search
from narrator.controls.hearing.whisper.vocabulary import Vocabulary

# Natural logarithms of chances.
_SURE = -1.8
_NEAR = -3.2
_LEAD = 1.5  # over the next answer
_DOUBT_WEIGHT, _MOST_FOR_DOUBT = 0.5, 2.5
_SHORT_LETTERS, _SHORT_DOUBT_WEIGHT = 5, 1.0  # a short word has many neighbours, which the prompt talks Whisper out of
_SLIGHT_DOUBT = 2.0
_UNSPELT = math.exp(-6)  # a name that Whisper cannot spell unprompted is not thereby contradicted
_WORD_LETTERS, _EACH_LETTER, _MOST_FOR_LENGTH = 8, 0.2, 1.2  # a long phrase has more ways to be misspelt
_NEVER = 1e-4

_BY_SOUND = 0.5  # what a new spelling of a name is worth


class WhisperRecogniser:
    def __init__(self, folder: Path) -> None:
        self._network = Network(folder, threads=min(4, os.cpu_count() or 1))
        self._vocabulary = Vocabulary(folder / "vocab.json", self._network.tokens)
        self.expect(Expected(()))

    def can_hear(self, spelling: str) -> bool:
        return True

    def expect(self, book: Expected) -> None:
        self._book = book
        self._openings = [self._vocabulary.opening(prompt) for prompt in prompts_for(book, self._vocabulary)]

    def recognise(self, samples: Samples) -> Verdict:
        tree = Tree(self._network, self._network.encode(samples))
        prompted, unprompted = search(tree, self._vocabulary, self._book, self._openings)
        return judge(prompted, unprompted, self._book)

    def transcribe(self, samples: Samples) -> list[str]:
        tree = Tree(self._network, self._network.encode(samples))
        (found,) = search(tree, self._vocabulary, Expected(()), [self._vocabulary.opening()], free=True)
        likeliest = sorted(found, key=found.__getitem__, reverse=True)[:4]
        return [text for text in likeliest if text and found[text] > found[likeliest[0]] / 10]


def judge(prompted: Chances, unprompted: Chances, book: Expected) -> Verdict:
    prompted, unprompted = _without_stammers(prompted, book), _without_stammers(unprompted, book)
    answers, _ = _tally(prompted, book)
    second_answers, second_rival = _tally(unprompted, book)
    meaning = max(answers, key=answers.__getitem__, default="")
    chance = _log(answers.pop(meaning, 0))
    second_chance = _log(second_answers.pop(meaning, 0) + _UNSPELT)
    doubt = _log(max([second_rival, *second_answers.values()])) - second_chance
    likeliest = _likeliest(prompted)
    short = len(likeliest) <= _SHORT_LETTERS and likeliest not in map(squeezed, book.names)
    score = chance - min((_SHORT_DOUBT_WEIGHT if short else _DOUBT_WEIGHT) * max(doubt, 0), _MOST_FOR_DOUBT)
    if doubt < _SLIGHT_DOUBT and book.read(likeliest).meaning == meaning:
        score += min(_EACH_LETTER * max(len(likeliest) - _WORD_LETTERS, 0), _MOST_FOR_LENGTH)
    if meaning == WOKEN and WOKEN in (book.read(_likeliest(each)).meaning for each in (prompted, unprompted)):
        score = max(chance, second_chance)  # it only opens our ears
    sure = score > _SURE and chance - _log(max(answers.values(), default=0)) > _LEAD
    addressed = max(_addressed(prompted, book), _addressed(unprompted, book))
    opening = sum(each for text, each in prompted.items() if not text.endswith(CUT) and book.is_unfinished(text))
    attempt = sum(each for text, each in prompted.items() if book.is_an_attempt(text))
    return Verdict(
        meaning if sure else None,
        addressed=_log(addressed) > _SURE or (sure and meaning == WOKEN),
        near=(score > _NEAR and meaning != WOKEN) or _log(attempt) > _SURE,
        unfinished=not sure and _log(opening) > _SURE,
    )


def _without_stammers(found: Chances, book: Expected) -> Chances:
    """Whisper tiny often writes one "five" as "five five five"."""
    merged: Chances = defaultdict(float)
    for text, chance in found.items():
        merged[_said_once(text, book)] += chance
    return merged


def _said_once(text: str, book: Expected) -> str:
    whole = text.removesuffix(CUT)
    if not whole.isalpha() or book.read(whole).meaning is not None:  # 11 is no stammer of 1, nor Jojo of Jo
        return text
    for length in range(2, len(whole) - 1):
        once, rest = whole[:length], whole[length:]
        # A search that was cut off in a long phrase has seen only the start of its echo.
        enough = len(rest) % length == 0 or (text != whole and len(whole) > _WORD_LETTERS)
        if enough and whole.startswith(rest) and book.read(once).meaning is not None:
            return once
    return text


def _tally(found: Chances, book: Expected) -> tuple[dict[str, float], float]:
    """The chance of each answer, and of the likeliest thing that is no answer."""
    answers: dict[str, float] = defaultdict(float)
    rival = 0.0
    for text, chance in found.items():
        reading = book.read(text)
        if reading.meaning is None or text.endswith(CUT):
            rival = max(rival, chance)
        else:
            answers[reading.meaning] += chance * (_BY_SOUND if reading.by_sound else 1)
    return answers, rival


def _likeliest(found: Chances) -> str:
    return max(found, key=found.__getitem__)


def _addressed(found: Chances, book: Expected) -> float:
    return sum(chance for text, chance in found.items() if book.read(text).addressed)


def _log(chance: float) -> float:
    return math.log(chance + _NEVER)
