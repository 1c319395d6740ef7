"""A lost device pauses the game and leaves the keys alive, and an error leaves it saved."""

import threading
from contextlib import closing

import pytest

from narrator.dialogue.loop import Inbox, run_live
from narrator.ports.effects import Confide, Say
from narrator.ports.inputs import Found, Lost, Showing, Spoken
from narrator.storage.journal import Journal
from tests.support.days import classic, seduction
from tests.support.tables import GameRoom, make_plan


def lose(room, part):
    room.heard()
    room.clock.send(Lost(part))
    return room.wait(10)


def press(room, *entries):
    for entry in entries:
        room.press(entry).wait(8)
    return room


@pytest.mark.parametrize(("part", "secrets"), [("earphone", "earphone"), ("screen", "screen"), ("speaker", "screen")])
def test_the_game_can_be_stopped_while_it_waits_for_a_device(part, secrets):
    room = lose(classic(secrets=secrets), part)
    assert room.words(f"device.{part}-lost") in room.view.question
    assert ("device.may-stop" in room.told_of()) == (part != "speaker")
    assert press(room, "2\n", "+", "99\n", "0\n").live.game.world.today.accused == ()
    assert press(room, "+", "99\n", "\n").live.journal.ending == "set aside"


def test_slash_and_star_work_meanwhile_and_the_clock_stands_still():
    room = seduction(secrets="earphone")
    left = room.view.deadline - room.clock.now
    lose(room, "earphone").heard()
    assert "device.earphone-lost" in press(room, "/").told_of()
    assert "menu.living" in press(room, "*").wait(600).told_of()
    room.clock.send(Found("earphone"))
    assert room.view.deadline - room.clock.now == pytest.approx(left)
    assert room.settle().told_of().keys[:2] == ["device.earphone-found", "day.pre"]


def test_a_game_that_does_not_need_the_screen_says_so_and_goes_on():
    room = lose(classic(secrets="earphone"), "screen")
    assert "device.screen-unneeded" in room.told_of()
    assert room.key("2\n").live.game.world.today.accused == (2,)


def test_a_card_that_the_screen_has_not_shown_is_not_dealt():
    room = GameRoom(make_plan("classic", 6)).key("\n")
    room.clock.send(Showing(whole=False))
    assert room.wait(2).press("\n").stage.prompt.purpose == "hide"
    lose(room, "screen").clock.send(Found("screen"))
    assert (room.settle().stage.prompt.purpose, room.stage.prompt.seat, room.private) == ("take", 1, "")


class Speaker:
    """Finishes each line at once, until `trouble` strikes at the first question."""

    def __init__(self, inbox, stage, trouble):
        self.inbox, self.stage, self.trouble, self.effects = inbox, stage, trouble, []

    def apply(self, effect):
        self.effects.append(effect)
        if self.stage.prompt and (trouble := self.trouble):
            self.trouble = None
            trouble()
        if hasattr(effect, "line"):
            self.inbox.post(Spoken(effect.line))


def divide():
    return 1 / 0


@pytest.mark.parametrize("trouble", [divide, lambda: threading.Thread(target=divide).start()])
def test_an_error_on_any_thread_keeps_the_game_and_says_that_it_can_be_resumed(trouble, tmp_path):
    with closing(Journal.create(make_plan("classic", 6), tmp_path / "game.jsonl")) as journal:
        room, inbox = GameRoom(journal), Inbox()
        speaker = Speaker(inbox, room.stage, trouble)
        with pytest.raises(ZeroDivisionError):
            run_live(room.table, inbox, [speaker])
        saved = Journal.read(journal.path)
    assert (saved.ending, saved.notes["opened"]) == ("", True)
    assert isinstance(speaker.effects[-1], Say)
    assert "The game is saved" in speaker.effects[-1].caption
    assert Confide() in speaker.effects[-4:]
