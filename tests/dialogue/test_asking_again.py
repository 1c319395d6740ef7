"""Asking again explains more, and nothing waits or lapses in silence."""

from random import Random

import pytest

from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.entry import TypedLine
from narrator.dialogue.prompt import Countdown, Prompt
from narrator.dialogue.stage import Stage
from narrator.errors import NarratorError
from narrator.ports.effects import Chime
from narrator.ports.hearing import Heard
from narrator.ports.inputs import EDITING_KEYS, REPEAT, Pasted
from narrator.telling.phrasebook import Phrasebook
from tests.support.tables import Room


class Asked(Room):
    """One prompt, whose answers are Ann and Bob."""

    def __init__(self, *, listening=False, **fields):
        stage, self.answers = Stage(Phrasebook(players=["Ann", "Bob"]), listening=listening), []
        prompt = Prompt("answer", "Who?", options.players(stage.words, [1, 2]), **fields)

        def routine():
            self.answers.append((yield from ask(stage, prompt)))

        super().__init__(stage, routine())
        self.settle().heard()

    def hear(self, meaning, *, doubtful=False):
        self.clock.send(Heard(meaning, self.stage.stamp, doubtful))
        return self.settle()


def test_slash_gives_the_whole_question_and_a_second_slash_an_example():
    room = Asked(lines=["Short."], explanation="Any will do.")
    assert room.key("/").heard() == "Who? Any will do."
    assert room.key("/").heard() == "Who? For example, for Ann, key 1, then Enter."


def test_the_example_at_a_secret_prompt_names_none_of_its_options():
    assert "Ann" not in Asked(hushed=True).key("/", "/").heard()


def test_an_idle_pad_is_nudged_three_times_and_then_left_in_peace():
    room = Asked()
    assert (room.wait(24).heard(), room.wait(2).heard()) == ("", "Who?")
    assert room.wait(9000).heard().count("I am still waiting. Who?") == 2
    assert room.table.deadline is None


def test_a_discussion_is_not_nudged_unless_an_entry_is_left_unfinished():
    room = Asked(discussion=True)
    assert room.wait(900).heard() == ""
    assert room.key("2").wait(15).told_of().keys[0] == "entry.nudge-enter"


@pytest.mark.parametrize("keys", ["", "2\n", "9\n", "//"])
def test_a_fixed_turn_warns_and_ends_at_the_same_moments_whatever_is_keyed(keys):
    room = Asked(hushed=True, take=lambda _: None, countdown=Countdown(30, [4], "Nearly over."))
    start = room.clock.now
    room.wait(1).press(keys)
    while room.clock.step():
        pass
    assert (room.heard(), round(room.transcript[-1][0] - start), round(room.clock.now - start)) == (
        "Nearly over.",
        27,
        30,
    )


def test_a_refused_list_stays_on_the_line_to_be_edited_and_a_refused_number_does_not():
    def read(typed):
        if typed != "Cy, Di,\nEd":
            raise NarratorError("No.")
        return 7

    room = Asked(read=read, takes_list=True)
    assert room.key("9\n").view.entry == ""
    assert room.key("Cyy, Di,\n").view.entry == "Cyy, Di,"
    room.clock.send(Pasted("\nEd", room.stage.stamp))
    assert room.key("←" * 8 + "\b\n").answers == [7]


def test_no_editing_puts_the_cursor_off_the_line():
    chance, line = Random(0), TypedLine("Ann")
    for _ in range(2000):
        line.press(chance.choice([*EDITING_KEYS, "backspace", *"abcdefgh"]))
        assert 0 <= line.after_cursor <= len(line.text)
        assert set(line.text) <= set("Annabcdefgh")


def test_enter_counts_only_once_the_call_is_over_and_a_name_alone_takes_two_seconds():
    def handed_over():
        stage = Stage(Phrasebook())
        return Room(stage, ask(stage, Prompt("take", "Ann.", {}, default=1, patient=True))).press("/")

    assert not handed_over().wait(1.9).press("\n").table.finished
    assert handed_over().wait(2.1).press("\n").table.finished
    stage = Stage(Phrasebook())
    prompt = Prompt("take", "Ann, take the keypad and the earphone, and press Enter.", {}, default=1, patient=True)
    room = Room(stage, ask(stage, prompt))
    assert room.press("*").wait(2.5).stage.backlog
    assert not room.press("\n").table.finished
    assert room.settle().press("\n").table.finished


def test_a_doubtful_answer_is_offered_and_taken_only_on_a_yes():
    room = Asked(listening=True, harmless=True)
    assert room.hear("2", doubtful=True).heard() == "Did you say Bob?"
    assert room.hear("no", doubtful=True).heard() == "Never mind. Who?"
    assert "entry.yes-or-no" in room.hear("2", doubtful=True).hear("yes", doubtful=True).told_of()
    assert room.answers == []
    assert room.hear("yes").answers == [2]


def test_a_doubtful_command_is_offered_too():
    room = Asked(listening=True)
    assert room.hear(repr(REPEAT), doubtful=True).heard() == "Did you say repeat?"
    assert room.hear("yes").heard() == "Who?"


@pytest.mark.parametrize("fixed", [False, True])
def test_a_secret_is_never_offered_aloud_nor_taken_on_a_guess(fixed):
    taken = []
    room = Asked(listening=True, hushed=True, take=taken.append if fixed else None).hear("2", doubtful=True)
    assert "Bob" not in room.wait(20).heard()
    assert taken + room.answers == []
    assert (room.effects(Chime), room.view.listening) == ([], "")


def test_a_read_back_that_nobody_answers_is_asked_again_and_then_dropped_aloud():
    room = Asked(listening=True).hear("2")
    assert room.wait(22).heard() == (
        "Bob. Yes or no? Bob. Please say yes or no. Nobody confirmed that, so it does not count. Who?"
    )
    assert room.hear("yes").answers == []


def test_every_miss_is_answered_and_a_noisy_room_falls_back_on_the_wake_word():
    room = Asked(listening=True)
    replies = [room.hear(None).heard() for _ in range(6)]
    assert all(replies)
    assert "Say narrator first" in replies[-1]
    assert room.stage.listen().wake_word


def test_a_sound_and_a_mark_show_when_an_answer_needs_no_wake_word():
    direct, discussion = Asked(listening=True), Asked(listening=True, discussion=True)
    assert (len(direct.effects(Chime)), direct.view.listening) == (1, "listening")
    assert (len(discussion.effects(Chime)), discussion.view.listening) == (0, "say “narrator”")
    assert len(discussion.key("-").effects(Chime)) == 1
    assert direct.press("/").view.listening == Asked().view.listening == ""


def test_what_can_i_say_names_answers_that_are_being_listened_for():
    room = Asked(listening=True).say("what can I say")
    assert room.heard() == "Who? You can say: Ann, or Bob. You can also say: repeat, or who is alive."
