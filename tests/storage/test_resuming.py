"""Resuming at the awkward moments, as the table hears it."""

from contextlib import ExitStack, closing

import pytest

from narrator.ports.effects import Ambience, Say, Whisper
from narrator.storage.journal import Journal
from tests.support.tables import GameRoom, make_plan
from tests.support.wording import Said

ROLES = "mafia detective doctor townsperson townsperson townsperson townsperson"  # Ann, Bob, Cy, Di, Ed, Flo, Gus


@pytest.fixture
def game(tmp_path, quick_loading):
    """`start` begins a game. `crash` drops it where it stands, and returns a new table that resumes from the file."""

    class Game:
        def start(self, roles=ROLES, **settings):
            self.path = tmp_path / f"game-{len(list(tmp_path.iterdir()))}"
            self._journal = opened.enter_context(
                closing(Journal.create(make_plan("classic", roles, **settings), self.path))
            )
            return GameRoom(self._journal)

        def crash(self):
            self._journal.close()
            self._journal = opened.enter_context(closing(Journal.reopen(self.path)))
            return GameRoom(self._journal, resumed=True, lots=99)

    with ExitStack() as opened:
        yield Game()


def act(room, call, seat):
    return room.until(call).wait(1).press(f"{seat}\n\n")


def first_night(room, victim=4):
    for call, seat in (("Mafia", victim), ("Detective", 1), ("Doctor", 3)):
        act(room, call, seat)
    return room


def is_saying(room, key, **slots):
    return Said(line.message for line in room.effects(Say)[-1:]).has(key, **slots)


def hear_until(room, key, **slots):
    while not is_saying(room, key, **slots):
        assert room.clock.step(), f"never said {key}"
    return room


def test_an_opening_that_was_cut_short_is_given_again(game):
    game.start().wait(0).press("x").wait(3)
    said = game.crash().settle().told_of()
    assert said.keys[0] == "recap.resumed" and "opening.deck" in said


def test_the_deal_goes_on_from_the_seat_that_had_not_finished_looking(game):
    game.start().key("\n", "\n", "\n")
    room = game.crash().settle()
    assert "opening.deck" not in room.told_of()
    assert (room.stage.prompt.seat, room.private) == (2, "")
    assert "Detective" in room.key("\n").private


def test_a_crash_in_the_dawns_story_spoils_nothing_and_sends_nobody_back_to_sleep(game):
    before = hear_until(first_night(game.start().deal()), "event.dawn")
    before.heard()
    room = game.crash().settle()
    said = room.told_of().messages
    place = [it.key for it in said].index("event.dawn")
    assert Said(said[:place]).has("menu.seat", count=4, name="Di")
    assert "night.wake" not in Said(said[:place])
    assert Ambience(True) not in room.effects(Ambience)
    captions = [caption for _, caption in room.transcript]
    dawn = next(at for at, line in enumerate(room.effects(Say)) if "event.dawn" in Said([line.message]))
    assert " ".join(captions[dawn + 1 :]) == before.settle().heard()


def test_the_recap_by_day_gives_the_dead_and_asks_the_open_question(game):
    question = first_night(game.start().deal()).until("accuse").asked.keys[0]
    room = game.crash().settle()
    said = room.told_of()
    assert said.has("phase.day", count=1) and said.has("recap.night", count=1, names="Di")
    assert said.keys.index("recap.night") < said.keys.index("menu.living") < said.keys.index(question)
    assert "Detective" not in str(room.transcript)


def second_night(game, victim, **settings):
    room = first_night(game.start(options=["reveal=none"], **settings).deal(), victim)
    room.until("accuse").key("0\n", "\n")
    return act(room, "Mafia", 5).until("Detective")


def test_a_result_comes_again_only_after_the_call_and_keying_another_seat_changes_nothing(game):
    second_night(game, 4, secrets="earphone").wait(2).press("6\n\n")
    room = game.crash().until("Detective").wait(1).press("1\n\n").wait(5)
    (called,) = [
        at for at, it in room.log if isinstance(it, Say) and Said([it.message]).has("night.wake", call="Detective")
    ]
    findings = [(at, it.speech.strip()) for at, it in room.log if isinstance(it, Whisper) and " is " in it.speech]
    assert {speech for _, speech in findings} == {"Flo is innocent."}
    assert findings[0][0] > called


def test_a_resumed_turn_sounds_the_same_whether_its_holder_had_keyed_had_not_or_is_dead(game):
    def resumed(roles, keys):
        second_night(game, 4, roles=roles).wait(2).press(keys)
        return hear_until(game.crash().wait(0).press("x"), "night.wake", call="Doctor").transcript

    dead = "mafia townsperson doctor detective townsperson townsperson townsperson"
    assert resumed(ROLES, "6\n\n") == resumed(ROLES, "") == resumed(dead, "")


def test_what_was_undone_stays_undone_and_an_undo_works_after_a_resume(game):
    room = first_night(game.start().deal()).until("accuse").key("2\n")
    assert room.stage.prompt.purpose == "hands"
    room.key("+5\n")
    room = game.crash().settle()
    assert room.stage.prompt.purpose == "answer"
    room.key("3\n")
    room = game.crash().settle()
    assert room.stage.prompt.about == 3
    assert room.key("+5\n").stage.prompt.purpose == "answer"


@pytest.mark.parametrize(
    ("talked", "keys", "left"),
    [(100, (), "3 minutes and 30 seconds"), (100, ("+7\n",), "4 minutes and 30 seconds"), (290, (), "30 seconds")],
)
def test_a_discussion_goes_on_with_the_time_that_was_left(game, talked, keys, left):
    first_night(game.start(options=["discussion=5"]).deal()).until("accuse").wait(talked).key(*keys)
    room = game.crash().settle()
    assert room.told_of().has("day.limit", text=left)
    assert room.key("0\n\n", "0\n\n").until("accuse").told_of().has("day.limit", text="5 minutes")


def test_an_undo_after_a_resume_does_not_cross_the_dawn(game):
    first_night(game.start().deal()).until("accuse")
    room = game.crash().settle().key("+5\n")
    assert "menu.cannot-undo" in room.told_of()
    assert len(Journal.read(game.path).moves) == 3


def test_a_player_who_was_waiting_to_leave_still_leaves(game):
    room = hear_until(first_night(game.start().deal()), "event.dawn").press("+").key("8\n", "7\n", "\n")
    room = game.crash().until("accuse")
    assert room.live.living == [1, 2, 3, 5, 6]


def test_a_longer_pace_is_kept(game):
    game.start().deal().until("Mafia").key("+7\n")
    assert game.crash().live.pace == 16


def test_a_game_that_was_stopped_and_taken_up_again_counts_as_unfinished(game):
    first_night(game.start().deal()).until("accuse").key("+99\n", "\n")
    assert Journal.read(game.path).ending == "set aside"
    game.crash().settle()
    assert Journal.read(game.path).ending == ""


def test_a_leaver_during_the_slots_does_not_cut_the_readings_short(game):
    room = game.start(night="lap", secrets="cards")
    pilot = room.autopilot()
    room.settle()
    while not is_saying(room, "slot.intro") or room.live.played == 0:
        pilot.watch(room.clock.now)
        if not room.clock.step(pilot.due):
            for entry in pilot.act():
                room.clock.send(entry)
    room.press("+").key("8\n", "7\n")
    assert room.key("\n").told_of().has("menu.will-leave", name="Gus")
