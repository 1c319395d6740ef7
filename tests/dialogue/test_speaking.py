"""What the table listens for, and what it does with what was heard."""

from collections import Counter

import pytest

from narrator.ports.effects import Say
from narrator.ports.hearing import Listen
from narrator.ports.inputs import Lost
from tests.support.crossings import quickly
from tests.support.tables import SCRIPTS, GameRoom, make_plan
from tests.support.wording import worded

NAMES = ["Ann", "Bob", "Priya", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kim", "Lou"]


def day():
    cast = "mafia mafia sheriff doctor" + " townsperson" * 8
    room = GameRoom(make_plan("seduction", cast, names=NAMES), listening=True).deal()
    room.say("nobody").say("yes").say("check Ann").say("yes").say("pass").say("yes").heard()
    return room


def test_a_whole_day_by_voice():
    room = day().say("I accuse Priya")
    assert room.heard() == "Priya. Yes or no?"
    room.say("yes").say("five hands").say("yes")
    assert room.told_of().has("read-back.failed-pre-vote", name="Priya")
    room.say("seat twelve").say("yes").say("undo").say("yes")
    room.say("pre on Bob").say("yes").say("seven").say("yes").say("post on Bob").say("yes")
    room.say("eleven hands").say("yes")
    assert room.live.game.world.dead == (2,)


def test_questions_by_voice():
    room = day()
    assert room.say("who is alive").told_of().keys[0] == "menu.living"
    assert room.say("repeat").told_of().keys[0] == "day.pre"
    assert "day.left" in room.say("how long is left").told_of()
    assert "rules.save.does" in room.say("what does the Doctor do").told_of()
    assert "menu.paused-voice" in room.say("pause").told_of()
    assert "day.pre" in room.say("go on").told_of()


def test_nothing_is_done_until_it_is_confirmed():
    room = day().say("I accuse Priya").say("no")
    assert room.live.game.world.today.accused == ()
    room.say("I accuse Priya").wait(22).key("\n")
    assert room.live.game.world.today.accused == ()


def test_the_keys_stay_live():
    assert day().say("I accuse Priya").key("2\n").live.game.world.today.accused == (2,)


def test_discussion_needs_the_wake_word_or_a_key():
    room = day()
    assert room.effects(Listen)[-1].wake_word
    assert not room.key("\n").effects(Listen)[-1].wake_word
    assert room.wait(10).effects(Listen)[-1].wake_word
    assert not room.say("I accuse Bob").effects(Listen)[-1].wake_word


def test_a_show_of_hands_needs_no_wake_word_and_everyone_is_a_count():
    room = day().say("I accuse Priya").say("yes")
    assert not room.stage.listen().wake_word
    assert room.say("everyone").heard().endswith("12 hands is enough: Priya goes on the stand. Yes or no?")


def test_lets_vote_has_a_meaning_at_every_question_of_the_day():
    room = day()
    assert room.say("let's vote").told_of().keys[0] == "day.name-first"
    room.say("Priya").say("yes").heard()
    assert room.say("let's vote").heard().startswith("Hands up")
    room.say("everyone").say("yes").say("let's vote").say("yes").say("more time").say("let's vote").say("yes")
    assert room.asked.has("vote.evening-vote", name="Priya")


def test_whatever_voice_opens_voice_can_close():
    room = day()
    question = room.stage.prompt
    for item in room.say("menu").stage.prompt.options.values():
        room.say(worded(item.phrases[0]))
        for _ in range(6):
            if (prompt := room.stage.prompt) is not question:
                ways_out = {"menu": "go back", "confirm": "no", "pause": "carry on"}
                room.say(ways_out[prompt.purpose])
        assert room.stage.prompt is question
        room.say("menu")


def test_a_lost_microphone_is_said_aloud_and_the_keys_work():
    room = day()
    room.clock.send(Lost("microphone"))
    assert "device.microphone-lost" in room.settle().told_of()
    assert room.key("2\n").live.game.world.today.accused == (2,)


@pytest.mark.parametrize("script", quickly(1, SCRIPTS))
def test_it_never_listens_while_it_speaks_and_no_phrase_has_two_meanings(script):
    room = GameRoom(make_plan(script, 14), listening=True).play_out()
    listening = False
    for _, effect in room.log:
        if isinstance(effect, Listen):
            listening = bool(effect.choices)
            meanings = Counter(phrase for choice in effect.choices for phrase in set(map(str.lower, choice.phrases)))
            assert max(meanings.values(), default=1) == 1, meanings.most_common(1)
            assert not any(letter.isdigit() for phrase in meanings for letter in phrase)
        assert not (listening and isinstance(effect, Say))
    assert any(effect.choices for effect in room.effects(Listen))
