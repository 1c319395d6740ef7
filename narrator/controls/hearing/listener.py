"""Sound and the table's questions in, answers out. No threads and no clock: time is counted in frames of sound."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from narrator.controls.hearing.expected import WOKEN, Expected
from narrator.controls.hearing.names import Pronunciations
from narrator.controls.hearing.recogniser import Recogniser, Samples, Verdict
from narrator.controls.hearing.segmenter import END, FRAME, LONGEST, PAUSE, Segmenter, Utterance, frames_in
from narrator.controls.hearing.spelling import is_game_word, squeezed
from narrator.errors import NarratorError
from narrator.ports.hearing import Heard, LearnName, Listen
from narrator.ports.inputs import Input, Notice

_ECHO = frames_in(0.3)  # for which the narrator's voice may still be arriving after its last sample was played
_AWAKE = frames_in(6)
_HESITATION = frames_in(1.5)
_SHORTEST = frames_in(0.09)
_ONE_WORD = frames_in(1)
_LONGEST_NAME = frames_in(2)
_CLEAR = 15.0  # decibels above the room


@dataclass(frozen=True)
class _Fragment:
    """The start of a phrase, whose speaker stopped to think."""

    samples: Samples
    until: int


class Listener:
    def __init__(self, recogniser: Recogniser, post: Callable[[Input], None]) -> None:
        self._recogniser, self._post = recogniser, post
        self._segmenter = Segmenter()
        self._expected: object = None
        self._told: set[str] = set()
        self._question: Listen | LearnName | None = None
        self._early: tuple[Samples, Verdict] | None = None
        self._not_for_us: Utterance | None = None
        self.restart()

    @property
    def level(self) -> float:
        return self._segmenter.level

    def restart(self, room: Samples | None = None) -> None:
        """After a break in the sound. `room` is what the room sounds like, where that is known beforehand."""
        self._segmenter.reset(() if room is None else _split(room)[0])
        self._spare: Samples = np.zeros(0, np.float32)
        self._forget(deaf_for=_ECHO if room is None else 0)

    def ask(self, question: Listen | LearnName) -> None:
        before = self._question
        self._question = None if isinstance(question, Listen) and not question.choices else question
        if self._question == before:
            return
        if before is None or self._question is None or before.stamp != question.stamp:
            self._forget(deaf_for=_ECHO if before is None else 0)
        self._early = None
        if isinstance(self._question, Listen):
            self._expect(self._question)

    def hear(self, samples: Samples, *, late: bool = False) -> None:
        """`late` sound has been waiting, so nothing is gained by starting early. The answers are the same."""
        frames, self._spare = _split(np.concatenate((self._spare, samples)))
        for frame in frames:
            self._segmenter.push(frame, narrating=self._question is None)
            if self._segmenter.utterance:
                self._follow(self._segmenter.utterance, late)
            elif self._fragment and self._segmenter.now > self._fragment.until:
                self._conclude(None)

    def _forget(self, deaf_for: int) -> None:
        self._opened = self._last_talk = self._segmenter.now + deaf_for
        self._awake_until = -1
        self._fragment: _Fragment | None = None
        self._early = None

    def _follow(self, utterance: Utterance, late: bool) -> None:
        question = self._question
        if utterance.quiet < PAUSE:
            self._early = None
        elif question is None or utterance.start <= self._opened or utterance.length < _SHORTEST:
            self._segmenter.drop()
        elif isinstance(question, LearnName):
            if utterance.quiet >= END:
                self._segmenter.drop()
                self._learn(utterance, question)
        elif utterance.quiet >= END or not late:
            # Recognising starts in what may be only a pause, so that the answer is ready if it proves to be the end.
            self._early = self._early or self._recognise(utterance)
            if question.wake_word and utterance.length > _ONE_WORD and not self._is_called(utterance, self._early[1]):
                self._not_for_us = utterance  # however it goes on, it did not begin with the wake word
            if utterance.quiet >= END:
                self._segmenter.drop()
                self._weigh(utterance, *self._early, wake_word=question.wake_word)

    def _recognise(self, utterance: Utterance) -> tuple[Samples, Verdict]:
        samples = utterance.samples()
        if utterance.length > LONGEST or utterance is self._not_for_us:
            return samples, Verdict()
        if self._fragment and len(self._fragment.samples) + len(samples) < LONGEST * FRAME:
            joined = np.concatenate((self._fragment.samples, samples))
            verdict = self._recogniser.recognise(joined)
            if verdict.meaning is not None or verdict.near or verdict.unfinished:
                return joined, verdict
        return samples, self._recogniser.recognise(samples)

    def _weigh(self, utterance: Utterance, samples: Samples, verdict: Verdict, *, wake_word: bool) -> None:
        now = self._segmenter.now
        # One clear word out of a silence is an attempt, even if it is nothing like an answer: a dead player's name.
        alone = self._last_talk == self._opened or utterance.start - self._last_talk > _ONE_WORD
        blurted = alone and utterance.length <= _ONE_WORD and utterance.prominence >= _CLEAR
        self._last_talk, self._early = now, None
        if verdict.meaning == WOKEN:
            self._awake_until, self._fragment = now + _AWAKE, None
        elif wake_word and not self._is_called(utterance, verdict):
            return
        elif verdict.unfinished:
            self._fragment = _Fragment(samples, now + _HESITATION)
        elif verdict.meaning is not None or verdict.addressed or verdict.near or blurted or self._fragment:
            self._conclude(verdict.meaning)

    def _is_called(self, utterance: Utterance, verdict: Verdict) -> bool:
        return verdict.addressed or self._fragment is not None or utterance.start <= self._awake_until

    def _conclude(self, meaning: str | None) -> None:
        self._fragment = None
        if self._question:
            self._awake_until = -1
            self._post(Heard(meaning, self._question.stamp))

    def _learn(self, utterance: Utterance, question: LearnName) -> None:
        heard = self._recogniser.transcribe(utterance.samples()) if utterance.length <= _LONGEST_NAME else []
        own = squeezed(question.name)
        # "No" or "skip" is a player declining, and a sentence is someone talking.
        fits = [
            text
            for text in heard
            if squeezed(text) == own or (not is_game_word(text) and len(squeezed(text)) <= max(len(own), 6) + 6)
        ]
        learnt = bool(fits) and fits[0] == heard[0]
        try:
            if learnt:
                Pronunciations.load().set_heard_as(question.name, fits)
        except NarratorError as error:
            learnt = False
            self._tell(str(error))
        self._question = None
        self._post(Heard(question.name if learnt else None, question.stamp))

    def _expect(self, question: Listen) -> None:
        try:
            known = Pronunciations.load()
        except NarratorError as error:
            known = Pronunciations()
            self._tell(str(error))
        names = {name: tuple(known.spellings(name)) for name in question.names}
        if (expected := (question.choices, names, question.wake_word)) != self._expected:
            self._expected = expected
            self._recogniser.expect(Expected(*expected))
        # Every name, not only those on offer: what may be answered can be a secret.
        unknown = [name for name in names if not any(map(self._recogniser.can_hear, (name, *names[name])))]
        if unknown:
            self._tell(f"I cannot recognise {', '.join(unknown)} by name. Say the seat number, or hold a roll call.")

    def _tell(self, text: str) -> None:
        if text not in self._told:
            self._told.add(text)
            self._post(Notice(text))


def _split(samples: Samples) -> tuple[Samples, Samples]:
    """Whole frames, and what is left over."""
    whole = len(samples) // FRAME * FRAME
    return samples[:whole].reshape(-1, FRAME), samples[whole:]
