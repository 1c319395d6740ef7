"""After anything that opens eyes, the table has time to shut them before a role is woken or a secret given."""

import pytest

from narrator.ports.effects import Confide, Say, Whisper
from narrator.ports.inputs import Found, Lost, Notice
from narrator.telling.line import speech_seconds
from tests.support.nights import Night
from tests.support.wording import Said

CLASSIC = "mafia mafia detective doctor townsperson townsperson townsperson townsperson"
WOLVES = "werewolf werewolf witch cupid villager villager villager villager"
SHUT = "lose your eyes."


def lose(part):
    def happen(room):
        room.clock.send(Lost(part))
        room.wait(20).clock.send(Found(part))

    return happen


def lose_twice(room):
    lose("speaker")(room)
    lose("speaker")(room.wait(3))


def menu(*entries):
    def happen(room):
        room.press("+").until("Menu").key(*entries[:-1]).wait(1).press(entries[-1])

    return happen


def lose_while_paused(room):
    room.press("+").until("Menu").key("6\n")
    lose("speaker")(room)
    assert SHUT not in room.settle().heard()
    room.wait(1).press("\n")


OPENERS = {
    "pause": menu("6\n", "\n"),
    "menu": menu("0\n"),
    "undo": menu("5\n"),
    "leaver": menu("8\n", "8\n", "\n"),
    "speaker": lose("speaker"),
    "speaker twice": lose_twice,
    "speaker in a pause": lose_while_paused,
}


def check_eyes_are_shut_first(room, call, since=None):
    """From now on: the order to shut them is the last thing said before a wait, and only then comes the call."""
    since = room.clock.now if since is None else since
    log = [(at, effect) for at, effect in room.wait(40).log if at >= since]
    said = [(at, effect.caption) for at, effect in log if isinstance(effect, Say)]
    lines = ((at, Said([effect.message])) for at, effect in log if isinstance(effect, Say))
    woken, waking = next((at, line) for at, line in lines if "night.wake" in line)
    told, order = [line for line in said if line[0] < woken and line[1].endswith(SHUT)][-1]
    assert woken >= told + speech_seconds(order) + 3
    assert waking.has("night.wake", call=call)
    secrets = [
        at for at, it in log if (isinstance(it, Confide) and it.lines) or (isinstance(it, Whisper) and " " in it.speech)
    ]
    assert all(at >= woken for at in secrets)
    return [text for at, text in said if told < at < woken]


@pytest.mark.parametrize("secrets", ["screen", "earphone", "cards"])
@pytest.mark.parametrize("opener", OPENERS)
def test_a_turn_that_is_broken_into_is_called_again_to_shut_eyes(opener, secrets):
    room = Night("classic", CLASSIC, secrets).woken("Mafia").wait(1)
    room.heard()
    OPENERS[opener](room)
    assert check_eyes_are_shut_first(room, "Mafia") == []
    assert ("Awake: Ann and Bob" in room.private) == (secrets == "screen")


@pytest.mark.parametrize("part", ["screen", "earphone"])
def test_so_is_one_whose_private_output_was_lost(part):
    room = Night("classic", CLASSIC, part).woken("Mafia").wait(1)
    lose(part)(room)
    check_eyes_are_shut_first(room, "Mafia")


@pytest.mark.parametrize("opener", ["pause", "speaker"])
def test_a_second_choice_names_its_role_again(opener):
    room = Night("werewolf", WOLVES).woken("Cupid").enter(1).settle().wait(1)
    room.heard()
    OPENERS[opener](room)
    check_eyes_are_shut_first(room, "Cupid")


@pytest.mark.parametrize("opener", ["pause", "speaker"])
def test_a_finding_waits_for_shut_eyes_and_the_next_call_does_too(opener):
    room = Night("classic", CLASSIC)
    room.answer("Mafia", 0)
    while room.live.question.turn != "detective":
        room.answer("Doctor", 0)
    room.woken("Detective").enter(1).wait(1)
    OPENERS[opener](room)
    check_eyes_are_shut_first(room, "Detective" if opener == "speaker" else "Doctor")


def test_a_team_that_meets_before_a_lap_is_called_again():
    room = Night("classic", CLASSIC, "cards", "lap").wait(1)
    lose("speaker")(room)
    check_eyes_are_shut_first(room, "Mafia")


def test_trouble_that_is_mentioned_between_turns_opens_eyes():
    room = Night("classic", CLASSIC).woken("Mafia")
    room.clock.send(Notice("The disk is full."))
    check_eyes_are_shut_first(room.enter(0).wait(0.1), "Detective")


def test_a_resumed_night_and_an_ordinary_one_give_time_to_shut_eyes():
    room = Night("classic", CLASSIC)
    check_eyes_are_shut_first(room.resumed(0).settle(), "Mafia", since=0)
    day = room.until_day().clock.now
    check_eyes_are_shut_first(room.quiet_day(), "Mafia", since=day + 1)


def test_a_quiet_night_gives_the_order_once():
    assert sum(SHUT in text for _, text in Night("classic", CLASSIC).until_day().transcript) == 1
