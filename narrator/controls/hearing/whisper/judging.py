"""Turns Whisper's odds into one calibrated chance that an answer was given.

Whisper is asked twice in one pass. Prompted with the legal answers, it finds them in noise and can spell any name, but
hears "tree" as "three". Unprompted, it gives the second opinion that keeps the first honest.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from narrator.controls.hearing.expected import WOKEN, Expected
from narrator.controls.hearing.recogniser import OFFERED, TAKEN, Verdict
from narrator.controls.hearing.spelling import squeezed
from narrator.controls.hearing.whisper.search import CUT, Chances

_NEVER = 1e-4
_UNSPELT = math.exp(-6)  # a name that Whisper cannot spell unprompted is not thereby contradicted
_BY_SOUND = 0.5  # what a new spelling of a name is worth
_PLAIN = math.exp(-1.8)  # the chance above which a transcript may be taken at its word
_WORD_LETTERS = 8
_ONE_NAME = 7  # letters, up to which a longer answer is no likelier to be right
_PHANTOM_CHANCE = 0.05  # that Whisper gives one of those when it cannot make a word out
_DISSENT = 0.1  # of the chance of "Bob": a "not Bob" as likely as that makes him one step less sure
_CAREFUL_SHARES = 5  # to the quick hearing's one, which more often finds an answer in a word that was none
_LEAST_ALONE = 0.2  # so the careful hearing must have found something by itself

Hearing = tuple[Chances, Chances]  # prompted, and unprompted


class Evidence(NamedTuple):
    """For the likeliest answer. Chances, letters and seconds are natural logarithms."""

    prompted: float
    unprompted: float
    next_answer: float
    rival: float  # the likeliest thing that is no answer
    unprompted_rival: float  # the likeliest other thing, answer or not
    letters: float  # a long phrase has more ways to be misspelt
    seconds: float
    long_and_unprompted: float  # the second opinion often misspells a long phrase, so it counts for less
    constant: float = 1.0


# A logistic regression. `python -m benchmarks.hearing FOLDER --fit` fits it again.
WEIGHTS = Evidence(0.87, 0.59, 0.14, -0.36, -0.34, 1.2, -0.22, -0.68, 0.57)


def pooled(hearings: Sequence[Hearing]) -> Hearing:
    """The quick hearing comes first."""
    means: Hearing = defaultdict(float), defaultdict(float)
    shares = (1, _CAREFUL_SHARES)[: len(hearings)]
    for hearing, share in zip(hearings, shares, strict=True):
        for mean, found in zip(means, hearing, strict=True):
            for text, chance in found.items():
                mean[text] += chance * share / sum(shares)
    return means


def judge(
    prompted: Chances,
    unprompted: Chances,
    book: Expected,
    seconds: float,
    least: float = 0.0,
    apart: Sequence[Hearing] = (),
) -> Verdict:
    """An answer whose chance is under `least` counts as none. Any of the hearings, taken `apart`, may rule it out."""
    meaning, evidence = weigh(prompted, unprompted, book, seconds)
    chance = chance_of(evidence) if meaning else 0.0
    if chance < least or (len(apart) > 1 and chance_of(weigh(*apart[-1], book, seconds)[1]) < _LEAST_ALONE):
        chance = 0.0
    both = (prompted, unprompted)
    addressed = max(sum(each for text, each in found.items() if book.read(text).addressed) for found in both) > _PLAIN
    if meaning == WOKEN and max(evidence.prompted, evidence.unprompted) > math.log(_PLAIN):
        chance = 1.0  # it only opens our ears
    elif meaning == WOKEN:
        meaning, chance = None, 0.0
    likeliest = [_likeliest(found) for found in both]
    wording = _tally(prompted, book)[1].get(meaning or "", "")
    # The rest of a sentence that was cut off may take it all back.
    if addressed and chance < OFFERED and not likeliest[0].endswith(CUT) and (guess := book.guess(likeliest[0])):
        meaning, chance, wording = guess, OFFERED, likeliest[0]
    each_alone = {*likeliest, *(_likeliest(found) for hearing in apart for found in hearing)}
    if meaning != WOKEN and any(book.denies(text, wording) for text in each_alone):
        meaning, chance = None, 0.0
    if chance < TAKEN and any(map(book.is_a_refusal, each_alone)):  # so no other player is guessed at either
        meaning, chance = None, 0.0
    dissent = _DISSENT * max(prompted.get(wording, 0), _NEVER)
    runners_up = (text for found in both for text, each in found.items() if each > dissent)
    if meaning not in (None, WOKEN) and any(book.denies(text, wording) for text in runners_up):
        meaning, chance = (meaning, OFFERED) if chance >= TAKEN else (None, 0.0)
    opening = sum(each for text, each in prompted.items() if not text.endswith(CUT) and book.is_unfinished(text))
    attempt = sum(each for text, each in prompted.items() if book.is_an_attempt(text))
    ruling_out = any(not text.endswith(CUT) and book.rules_out_the_next(text) for text in likeliest)
    return Verdict(meaning, chance, addressed, attempt > _PLAIN, chance < TAKEN and opening > _PLAIN, ruling_out)


def weigh(prompted: Chances, unprompted: Chances, book: Expected, seconds: float) -> tuple[str | None, Evidence]:
    answers, texts, rival = _tally(prompted, book)
    second_answers, _, second_rival = _tally(unprompted, book)
    meaning = max(answers, key=lambda each: answers[each] * (second_answers[each] + _UNSPELT) ** 0.25, default=None)
    second = _log(second_answers.pop(meaning or "", 0) + _UNSPELT)
    letters = max(len(squeezed(texts.get(meaning or "", ""))), _ONE_NAME)
    return meaning, Evidence(
        _log(answers.pop(meaning or "", 0)),
        second,
        _log(max(answers.values(), default=0) + _UNSPELT),
        _log(rival + _UNSPELT),
        _log(max([second_rival, *second_answers.values()]) + _UNSPELT),
        math.log(letters),
        math.log(seconds),
        math.log(letters / _ONE_NAME) * second,
    )


def chance_of(evidence: Evidence, weights: Evidence = WEIGHTS) -> float:
    return 1 / (1 + math.exp(-sum(each * weight for each, weight in zip(evidence, weights, strict=True))))


def _tally(found: Chances, book: Expected) -> tuple[Chances, dict[str, str], float]:
    """The chance and likeliest wording of each answer, and the chance of the likeliest thing that is no answer."""
    answers: Chances = defaultdict(float)
    texts: dict[str, str] = {}
    rival = 0.0
    for written, chance in sorted(found.items(), key=lambda each: -each[1]):
        text = _said_once(written, book)
        reading = book.read(text)
        if (
            reading.meaning is None
            or text.endswith(CUT)
            or (text in book.spoken.words["phantoms"] and chance < _PHANTOM_CHANCE)
        ):
            rival = max(rival, chance)
        else:
            answers[reading.meaning] += chance * (_BY_SOUND if reading.by_sound else 1)
            texts.setdefault(reading.meaning, text)
    return answers, texts, rival


def _said_once(text: str, book: Expected) -> str:
    """Whisper tiny often writes one "five" as "five five five"."""
    whole, cut = squeezed(text), text.endswith(CUT)
    if not whole.isalpha() or (not cut and book.read(text).meaning):  # 11 is no stammer of 1, nor Jojo of Jo
        return text
    for length in range(2, len(whole) - 1):
        once, rest = whole[:length], whole[length:]
        # A search that was cut off in a long phrase has seen only the start of its echo.
        enough = len(rest) % length == 0 or (cut and len(whole) > _WORD_LETTERS)
        if enough and whole.startswith(rest) and book.read(once).meaning is not None:
            return once
    return text


def _likeliest(found: Chances) -> str:
    return max(found, key=found.__getitem__)


def _log(chance: float) -> float:
    return math.log(chance + _NEVER)
