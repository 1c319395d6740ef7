"""Synthetic speech through the real detector and the real Whisper, with no sound device."""

import numpy as np
import pytest

from narrator.controls.hearing.listener import Listener, _is_a_blip
from narrator.controls.hearing.names import Pronunciations
from narrator.controls.hearing.recogniser import RATE
from narrator.controls.hearing.segmenter import Utterance
from narrator.ports.hearing import Heard, LearnName, Listen, SpokenAnswer, TakeName
from tests.controls.hearing.real_table import asking
from tests.support.speech import HARD_NAMES, day_question, said, silence

pytestmark = pytest.mark.slow

DAY = day_question((*HARD_NAMES, "Bob"))
DISCUSSION = day_question((*HARD_NAMES, "Bob"), wake_word=True)
CHATTER = "I really think that it was Priya last night"


@pytest.fixture
def hear(whisper):
    """Plays questions, words, samples and seconds of silence in turn, and returns what the table is told."""

    def play(*steps):
        posted = []
        listener = Listener(whisper, posted.append)
        for step in (*steps, 0.6):
            if isinstance(step, Listen | LearnName | TakeName):
                listener.ask(step)
            elif isinstance(step, np.ndarray):
                listener.hear(step)
            else:
                listener.hear(said(step) if isinstance(step, str) else silence(step))
        return posted

    return play


@pytest.mark.parametrize("phrase", ["I accuse Priya", "seat twelve", "five hands", "post on Bob"])
@pytest.mark.daily(2)
def test_phrases_at_a_real_table_of_thirty(hear, phrase):
    question, meaning = asking(30, phrase)
    assert hear(question, 1, Pronunciations().spoken(phrase)) == [Heard(meaning, question.stamp)]


@pytest.mark.parametrize("phrase", ["I accuse Priya", "who is alive"])
def test_the_wake_word_at_a_real_table(hear, phrase):
    question, meaning = asking(12, phrase, wake_word=True)
    assert hear(question, 1, f"Narrator, {Pronunciations().spoken(phrase)}") == [Heard(meaning, question.stamp)]


@pytest.mark.parametrize("talk", ["Later, seat eight", "There we go, Bob"])
def test_words_like_the_wake_word_are_not_taken_for_it(hear, talk):
    assert hear(asking(12, "seat eight", wake_word=True)[0], 1, talk) == []


@pytest.mark.parametrize("name", HARD_NAMES[:5])
@pytest.mark.daily(1)
def test_hard_names(hear, name):
    """A player who is asked again says it more slowly."""
    words = f"I accuse {Pronunciations().spoken(name)}"
    heard = {each.meaning for rate in (150, 130) for each in hear(DAY, 1, said(words, rate=rate))}
    assert heard - {None} == {f"accuse {name}"}


def test_a_table_is_heard_in_its_own_words(hear):
    assert [each.meaning for each in hear(DAY, 1, "We want to get rid of Bob")] == ["accuse Bob"]


def test_a_player_who_is_ruled_out_is_not_offered_even_after_a_pause(hear):
    assert hear(DISCUSSION, 1, "Narrator, anyone but Bob") == [Heard(None, 1)]
    assert {each.meaning for each in hear(DAY, 1, "We cannot accuse", 0.9, "seat seven")} == {None}


def test_a_new_player_says_their_name(hear):
    assert hear(TakeName(1), 1, "My name is Elizabeth") == [Heard("Elizabeth", 1)]


def test_accusing_someone_who_is_not_on_offer_is_asked_about(hear):
    assert hear(DAY, 1, "I accuse Margaret Robinson") == [Heard(None, 1)]


def test_talk_is_ignored_but_a_lone_word_is_asked_about(hear):
    assert hear(DAY, 1, CHATTER, 2, "banana") == [Heard(None, 1)]


def test_in_discussion_only_the_wake_word_counts(hear):
    assert hear(DISCUSSION, 1, "seven hands", 1, CHATTER, 1, said("Narrator, who is alive", "en-gb")) == [
        Heard("who is alive", 1)
    ]


def test_the_wake_word_alone_opens_a_short_window_for_one_phrase(hear):
    assert hear(DISCUSSION, 1, "Narrator", 2, "seven hands", 1, "nobody") == [Heard("hands 7", 1)]
    assert hear(DISCUSSION, 1, "Narrator", 8, "seven hands") == []


def test_nonsense_after_the_wake_word_is_asked_about(hear):
    assert hear(DISCUSSION, 1, "Narrator, what is for dinner") == [Heard(None, 1)]


def test_a_speaker_may_stop_to_think(hear):
    assert hear(DAY, 1, "I accuse", 0.9, "seat seven") == [Heard("accuse Bob", 1)]
    assert hear(DAY, 1, "I accuse", 2) == [Heard(None, 1)]


def test_speech_that_began_under_another_question_answers_neither(hear):
    start, rest = np.split(said("seven hands"), [RATE // 4])
    for first in (Listen(1), DAY):
        assert hear(first, 1, start, day_question(stamp=2), rest) == []


def test_the_same_question_again_does_not_cut_a_speaker_off(hear):
    start, rest = np.split(said("seven hands"), [RATE // 4])
    assert hear(DISCUSSION, 1, start, DAY, rest) == [Heard("hands 7", 1)]


def test_a_late_echo_is_not_answered_but_a_quiet_player_after_it_is(hear):
    narrator = [Listen(1), 1, *[CHATTER] * 2, 0.1]
    assert hear(*narrator, DAY, 0.1, "nobody", 0.3, said("seven hands") / 10) == [Heard("hands 7", 1)]


def test_an_answer_stands_out_from_talk_that_never_stops(hear):
    talk = [said(CHATTER, voice, rate) for voice, rate in (("en-gb", 140), ("en-us+f3", 170), ("en+m3", 200))]
    room = sum(np.resize(np.roll(each, turn * 9000), 8 * RATE) for turn, each in enumerate(talk)) / 14
    answer = said("seven hands")
    room[5 * RATE : 5 * RATE + len(answer)] += answer
    posted = hear(Listen(1), room[: 3 * RATE], DAY, room[3 * RATE :])
    assert [each for each in posted if each.meaning] == [Heard("hands 7", 1)]


def test_a_short_vowel_is_listened_to_only_if_it_is_loud():
    def utterance(length, prominence):
        return Utterance([], silence(0), 0, length, prominence=prominence)

    assert [_is_a_blip(utterance(*each)) for each in ((1, 30), (2, 13), (2, 19), (3, 13))] == [True, True, False, False]


def test_a_roll_call_teaches_a_name_that_is_not_said_as_it_is_spelt(hear):
    question = Listen(2, (SpokenAnswer("Xq", ("Xq",)), SpokenAnswer("Bob", ("Bob",))), names=("Xq", "Bob"))
    assert Heard("Xq", 2) not in hear(question, 1, "Elizabeth")
    assert hear(LearnName(1, "Xq"), 1, "Elizabeth") == [Heard("Xq", 1)]
    assert hear(question, 1, said("Elizabeth", rate=135)) == [Heard("Xq", 2)]


@pytest.mark.parametrize("words", ["seven", CHATTER])
def test_a_roll_call_learns_neither_a_game_word_nor_talk(hear, words):
    assert hear(LearnName(1, "Ann"), 1, words) == [Heard(None, 1)]
    assert Pronunciations.load().spellings("Ann") == []
