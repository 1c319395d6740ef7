"""Captions cannot wake anyone, so a table with no sound keeps its eyes open."""

from copy import deepcopy

import pytest

from narrator.channels.phone.handsets import SERVED_AT
from narrator.ports.inputs import Found, Lost, Moved, Tick
from narrator.setup.before_the_deal import Wishes
from narrator.setup.evening import Evening
from narrator.storage.journal import Journal
from tests.support.evenings import FRIENDS, EveningRoom, Machine
from tests.support.tables import GameRoom, make_plan

SILENT = Machine(has_sound=False)


def test_a_game_and_its_rematch_go_by_lap_and_the_stored_choice_stands():
    room = EveningRoom(SILENT, "classic", FRIENDS, night="called").settle().play_game().key("\n")
    said = room.heard()
    assert said.count(room.words("setup.no-sound")) == 1 and "close your eyes" not in said
    assert (room.setup.games, room.live.plan.night, room.settings.night) == (1, "lap", "called")


@pytest.mark.parametrize(
    ("script", "roles"), [("classic", 7), ("werewolf", "werewolf witch cupid seer" + " villager" * 4)]
)
@pytest.mark.slow
def test_a_called_night_that_is_resumed_goes_on_as_a_lap_and_loses_no_choice(script, roles):
    room = GameRoom(make_plan(script, roles)).settle()
    pilot, saves = room.autopilot(), {}
    while room.live.board.phase != "day":
        journal = room.live.journal
        saves[len(journal.moves), journal.narrated] = list(journal.moves), deepcopy(journal.notes)
        pilot.watch(room.clock.now)
        if not room.clock.step(pilot.due):
            for entry in pilot.act():
                room.clock.send(entry)
    for (_, narrated), (moves, notes) in saves.items():
        journal = Journal(room.live.plan)
        journal.moves, journal.notes, journal.narrated = list(moves), notes, narrated
        again = EveningRoom(SILENT, resume=journal).settle()
        pilot = GameRoom.autopilot(again)
        while again.live.board.phase != "day":
            pilot.watch(again.clock.now)
            if not again.clock.step(pilot.due):
                for entry in pilot.act():
                    again.clock.send(entry)
        assert "close your eyes" not in again.heard()
        assert again.live.game.world.round == 1 and journal.moves[: len(moves)] == moves
    journal.plan = room.live.plan
    assert EveningRoom(resume=journal).settle().live.plan.night == "lap", "it stays one when the sound is back"


@pytest.mark.parametrize(("script", "deck"), [("classic", "mafia=2"), ("werewolf", "werewolf=2,cupid,seer")])
@pytest.mark.slow
def test_with_cards_teams_meet_by_counting_and_no_caption_comes_to_shut_eyes(script, deck):
    room = EveningRoom(SILENT, script, FRIENDS, cards=True)
    room.lineup.choose_deck(deck, "standard")
    said = room.settle().play_game().told_of()
    assert "night.count-look" in said and ("night.count-touch" in said) == ("cupid" in deck)
    assert not {"night.eyes-shut", "night.eyes-open", "night.wake", "news.touch", "setup.read-aloud"} & set(said.keys)


@pytest.mark.parametrize("asked_for", ["called", "lap"])
def test_only_asking_for_a_called_night_keeps_a_resumed_one_called(asked_for):
    room = EveningRoom(SILENT, resume=Journal(make_plan(night="called")), night=asked_for)
    Evening(room.setup, Wishes(night_given=True))
    assert room.settle().live.plan.night == asked_for


def with_a_television():
    room = EveningRoom(SILENT, "classic", FRIENDS, night="called").settle().stop_game()
    room.clock.send(Moved())
    room.settle().heard()
    return room


def test_a_page_with_the_sound_can_call_the_night_and_a_restart_without_it_goes_by_lap():
    room = with_a_television().key("\n")
    assert room.live.plan.night == "called"
    assert not {"setup.no-sound", "setup.read-aloud"} & set(room.told_of().keys)
    room.live.journal.close()
    assert EveningRoom(SILENT).key("\n").live.plan.night == "lap"


@pytest.mark.parametrize(("night", "eyes_shut"), [("called", False), ("called", True), ("lap", False)])
def test_going_on_by_captions_asks_for_a_reader_if_eyes_will_be_shut(night, eyes_shut):
    room = GameRoom(make_plan(night=night)).settle()
    pilot = room.autopilot()
    while eyes_shut and room.stage.call is None:
        pilot.watch(room.clock.now)
        for entry in () if room.clock.step(pilot.due) else pilot.act():
            room.clock.send(entry)
    for happening in (Lost("speaker"), Moved(by_captions=True), Found("speaker")):
        room.clock.send(happening)
    assert ("setup.read-aloud" in room.wait(20).told_of()) == (night == "called")


def test_sound_that_moves_to_and_fro_says_so_once():
    room = with_a_television()
    for _ in range(3):
        room.clock.send(Moved())
    assert room.stage.backlog == 1


@pytest.mark.parametrize(
    ("script", "roles", "cut", "counted"),
    [
        ("classic", 7, "night.wake", "night.count-look"),
        ("werewolf", "werewolf cupid seer" + " villager" * 4, "news.touched", "night.count-touch"),
    ],
)
def test_a_team_whose_meeting_lost_its_sound_meets_again_by_counting(script, roles, cut, counted):
    room = GameRoom(make_plan(script, roles, night="lap", secrets="cards")).settle()
    pilot = room.autopilot()
    while cut not in room.told_of():
        pilot.watch(room.clock.now)
        for entry in () if room.clock.step(pilot.due) else pilot.act():
            room.clock.send(entry)
    room.heard()
    for happening in (Lost("speaker"), Moved(by_captions=True), Found("speaker")):
        room.clock.send(happening)
    told = room.wait(180).told_of()
    assert "setup.read-aloud" in told and counted in told


@pytest.mark.parametrize(("returns", "night"), [(True, "called"), (False, "lap")])
def test_a_resumed_night_waits_a_moment_for_the_page_that_had_the_sound(returns, night):
    journal = Journal(make_plan(night="called"))
    journal.note(SERVED_AT, [None, 8080])
    room = EveningRoom(Machine(has_sound=False), resume=journal)
    room.clock.send(Tick())
    room.stage.mention(room.stage.words("sound.offered"))
    room.wait(5)
    if returns:
        room.clock.send(Moved())
    assert room.wait(40).live.plan.night == night
    assert ("sound.offered" in room.told_of()) != returns
