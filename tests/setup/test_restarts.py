"""An evening on phones, cut off at any moment, and with phones that die."""

import json
import os
import shutil
import tempfile
import time
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from narrator import folders
from narrator.storage.seasons import load_seasons
from tests.setup.test_lobby import FIVE, after_a_game, in_a_game, lobby, seats
from tests.support.evenings import EveningRoom, pi
from tests.support.phones import PhoneEvening

SIX = [*FIVE, "Fay"]
pytestmark = pytest.mark.usefixtures("quick_disk")


def restarted(room, players=None):
    """As after kill -9: nothing more is written, and the game's file is unlocked."""
    if room.live and (descriptor := room.live.journal._descriptor) is not None:
        room.live.journal._descriptor = None
        os.close(descriptor)
    return PhoneEvening(None, "classic", players).settle()


def carry_on(room, label="Yes"):
    answer = next(answer for answer in room.shown.desk.answers if answer.label == label)
    assert not room.order(room.shown.host, answer.verb, "", answer.value)
    return room.settle()


def scores(room):
    return {score.name: (score.wins, score.games) for score in room.sent.book.scores}


def test_a_phone_that_joins_before_the_host_has_answered_keeps_its_seat_and_a_latecomer_their_place():
    room = in_a_game()
    room.join("Gus")
    room.order("Ann", "hand-over", "Cy")
    room = restarted(room)
    room.join("Bob", "Bobby")
    assert room.shown.host == "Cy" and "Gus" in room.shown.handsets
    assert carry_on(room).phone("Bob").seat == 2 and room.phone("Bob").card
    room.order("Cy", "redeal")
    assert room.settle().live.plan.names == (*SIX, "Gus")


def test_a_game_from_another_evening_gives_a_phone_that_has_joined_its_seat_back():
    room = in_a_game()
    (folders.data() / "phones.json").unlink()
    room = restarted(room)
    room.join("Bob", "Bobby")
    assert seats(carry_on(room)) == {name: (seat, name) for seat, name in enumerate(SIX, 1)}
    assert room.shown.host == "Ann" and not room.people.waiting


def on_game_over():
    """Fay has died and gone home, and Gus has come."""
    room = lobby(*SIX)
    room.lineup.assign("townsperson,mafia" + ",townsperson" * 4, "standard")
    room.order("Ann", "start")
    room.everyone("Ready").everyone("Fay").pass_calls()
    assert not room.phone("Fay").alive and not room.order("Fay", "go-home") and not room.join("Gus")
    for name in room.settle().tap("Ann", "Bob").settle().unanswered():
        room.tap(name, "Yes")
    while not room.live.journal.ending:
        room.clock.step()
    assert room.sent.joining == "closed"
    return room


def test_a_restart_on_game_over_loses_no_score_story_leaver_or_latecomer():
    room = on_game_over()
    story = room.shown.transcript
    room = restarted(restarted(room))
    assert room.told_of().has("phone.invite-scan", code="4 0 7 1")
    assert room.shown.transcript == story and story[-1][0] == room.words("phone.story.closing")
    assert list(seats(room)) == [*FIVE, "Gus"] and room.shown.book.winner == "The town wins"
    assert scores(room) == {name: (int(name != "Bob"), 1) for name in SIX}
    assert [len(season.games) for season in load_seasons()] == [1]


def test_a_game_stays_finished_when_the_host_goes_home_on_game_over():
    room = on_game_over()
    assert not room.order("Ann", "go-home")
    room = restarted(room)
    assert (room.sent.joining, room.sent.host) == ("open", "Bob") and "Ann" not in seats(room)


@pytest.mark.parametrize("answer", ["Yes", "No"])
@pytest.mark.parametrize("leaver", ["Ann", "Fay"])
def test_a_player_can_go_home_while_the_host_is_asked_whether_to_carry_on(leaver, answer):
    room = restarted(in_a_game())
    assert not room.order(leaver, "go-home")
    room = carry_on(room.settle(), answer)
    if answer == "Yes":
        assert not room.phone(leaver).alive and not room.order(room.sent.host, "stop")
    assert list(seats(room.settle())) == [name for name in SIX if name != leaver]


@pytest.mark.parametrize("left", [after_a_game, in_a_game])
def test_a_new_group_clears_the_last_ones_seats_from_a_phone(left):
    room = restarted(left()).connect("Xi", "Yu", "Zoe")
    assert not any(map(room.join, ["Xi", "Yu", "Zoe"])) and not room.order("Xi", "ask-to-host")
    number = room.sent.scene.requests[0].number
    assert not room.order("Yu", "agree", number) and room.sent.host == "Ann"
    assert not room.order("Zoe", "agree", number)
    room = carry_on(room.settle(), "No") if left is in_a_game else room.settle()
    assert not room.order("Xi", "afresh")
    for each in (room.settle(), restarted(room)):
        assert each.lineup.names == list(seats(each)) == ["Xi", "Yu", "Zoe"]
        assert not (scores(each) or each.sent.book.cast or each.sent.transcript)


def test_a_restart_in_the_lobby_keeps_the_set_up_and_a_sleeping_phone_unless_a_flag_is_new():
    room = lobby(*FIVE, players=",".join(FIVE))
    room.join("Fay")
    for order in [("choose", "game", "werewolf"), ("count", "witch", 1), ("rule", "discussion", 3)]:
        assert not room.order("Ann", *order)
    room.order("Ann", "choose", "night", "together")
    again = restarted(room, ",".join(FIVE)).connect("Ann")
    assert again.shown.desk == room.shown.desk and seats(again) == seats(room)
    other = restarted(again, "Fay, Zoe, Ann, Bob, Cy, Di")
    assert seats(other)["Fay"] == (1, "Fay") and "Ed" not in seats(other)


def test_everyone_who_picks_their_chair_ends_in_it_and_a_refused_name_moves_nobody():
    room = lobby(*FIVE)
    for name, chair in [("Bob", 4), ("Cy", 5), ("Di", 3), ("Ed", 2)]:
        assert not room.order(name, "rename", name, name, chair)
    assert room.order("Ed", "rename", "Ed", "ann", 5)
    assert room.lineup.names == ["Ann", "Ed", "Di", "Bob", "Cy"]


def test_a_lent_phone_goes_back_to_its_owner_for_the_rematch():
    room = lobby(*SIX)
    room.order("Ann", "start")
    room.everyone("Ready").pass_calls().order("Ann", "leave", "Fay")
    room.join("Gus")
    room.settle().order("Ann", "move-phone", "Cy")
    assert room.settle().tap("Gus", "Lend this phone to Cy").settle().phone("Gus").name == "Cy"
    room = carry_on(restarted(room))
    assert room.phone("Gus").name == "Cy"
    room.order("Ann", "redeal")
    assert {phone: name for phone, (_, name) in seats(room.settle()).items()} == {n: n for n in [*FIVE, "Gus"]}


@pytest.mark.parametrize("table", [lambda: lobby(*SIX), in_a_game, lambda: restarted(in_a_game())])
def test_another_takes_over_from_a_dead_host_only_if_others_agree(table):
    room = table().connect(*SIX)
    assert "phone.host-is-here" in room.order("Bob", "ask-to-host")
    assert not room.connect(*SIX[1:]).order("Bob", "ask-to-host")
    assert room.settle().told_of().has("phone.asks-to-host", name="Bob")
    number = room.sent.scene.requests[0].number
    assert room.order("Bob", "agree", number) and not room.order("Cy", "agree", number)
    room.order("Cy", "agree", number)
    assert room.sent.host == "Ann"
    room.order("Di", "agree", number)
    assert restarted(room).sent.host == "Bob"


def test_a_spare_phone_gets_a_seat_by_the_tables_word_and_not_if_the_old_one_wakes():
    room = in_a_game().connect("Bob", "spare")
    card = room.phone("Cy").card
    assert "phone.taken" in room.join("spare", "", 2) and not room.join("spare", "", 3)
    room.order("Bob", "agree", room.sent.scene.requests[0].number)
    assert "spare" not in room.sent.handsets
    assert not room.connect("Bob", "Cy", "spare").sent.scene.requests
    room.connect("Ann", "spare").join("spare", "", 3)
    room.order("Ann", "agree", room.sent.scene.requests[0].number)
    assert room.phone("spare").card == card and "Cy" not in room.sent.handsets


def test_two_phones_that_ask_for_one_seat_are_both_refused():
    room = in_a_game().connect("Ann", "Bob", "joker", "spare")
    room.join("joker", "", 3)
    number = room.sent.scene.requests[0].number
    assert "phone.asked-twice" in room.join("spare", "", 3) and not room.settle().sent.scene.requests
    assert room.order("Ann", "agree", number) and room.phone("Cy").card
    assert not room.join("spare", "", 3)


def test_a_join_that_crosses_with_a_move_is_not_given_that_seat():
    room = in_a_game().connect("Ann", "Bob", "Gus", "spare")
    room.order("Ann", "move-phone", "Cy")
    assert not room.settle().join("Gus") and not room.join("spare", "", 4)
    assert (room.phone("Gus").seat, room.phone("Cy").seat) == (0, 3) and "spare" not in room.sent.handsets
    assert room.sent.joining == "moving" and len(room.sent.scene.requests) == 1


def test_the_host_saves_a_game_and_ends_the_evening():
    room = after_a_game()
    assert not room.order("Ann", "save", "", "Friday") and room.settle().shown.book.game == "Friday"
    assert "game.name-taken" in room.order("Ann", "save", "", "friday")
    room.order("Ann", "finish")
    assert room.shown.good_night[0] == "Good night."
    room = restarted(room)
    assert not seats(room) and not scores(room)


def test_the_file_of_the_last_release_is_converted(monkeypatch):
    old = Path(__file__).parents[1] / "storage" / "evenings" / "phones-1.json"
    folders.data().mkdir(parents=True)
    shutil.copy(old, folders.data() / "phones.json")
    monkeypatch.setattr(time, "time", lambda: json.loads(old.read_text())["saved"] + 60)
    room = restarted(PhoneEvening(None, "classic").settle())
    assert room.lineup.names == [*FIVE, "Gran"] and list(seats(room)) == FIVE
    assert room.sent.host == "Cy" and "tv" in room.sent.expected
    assert scores(room) == {name: (int(name != "Bob"), 1) for name in FIVE}


def test_phones_that_were_chosen_at_the_pad_come_back_with_no_question():
    lobby(*FIVE)
    assert EveningRoom(phones=True).settle().setup.phones.seats == dict(enumerate(FIVE, 1))


def test_eyes_free_play_comes_back_with_the_network():
    machine = pi(on_a_network=False)

    def equip(settings):
        settings.eyes_free &= machine.serving
        return []

    machine.equip = equip
    room = EveningRoom(machine, phones=True, introduced=True, eyes_free=True).settle()
    assert not room.settings.eyes_free
    machine.on_a_network = True
    assert room.wait(3).settle().settings.eyes_free


class Guest:
    def __init__(self, name):
        self.name, self.phone, self.games = name, name, 0


anyone = st.integers(0, 29)


class AnEvening(RuleBasedStateMachine):
    """Beside the narrator runs the evening as its guests would remember it."""

    @initialize()
    def gather(self):
        self.home = tempfile.TemporaryDirectory()
        os.environ["NARRATOR_HOME"] = self.home.name
        self.room = lobby(*SIX)
        self.everyone = [Guest(name) for name in SIX]
        self.table, self.waiting, self.gone = list(self.everyone), [], []
        self.host, self.playing, self.serial, self.minutes, self.asleep = self.table[0], False, 0, 0, None

    def teardown(self):
        if hasattr(self, "home"):
            self.home.cleanup()

    def fresh(self):
        self.serial += 1
        return f"Guest {self.serial}"

    def pick(self, index):
        staying = [guest for guest in self.table if guest not in self.gone]
        return staying[index % len(staying)]

    def order(self, guest, *order, **more):
        assert not self.room.order(guest.phone, *order, **more)
        self.room.settle()
        self.follow_the_game()

    def follow_the_game(self):
        if self.playing and self.room.sent.joining == "open":
            for guest in self.table:
                guest.games += bool(self.room.sent.book.winner)
            self.table = [guest for guest in self.table if guest not in self.gone] + self.waiting
            self.waiting, self.gone, self.playing = [], [], False

    def connect(self):
        self.room.connect(*(guest.phone for guest in self.table + self.waiting if guest is not self.asleep))

    @rule()
    def join(self):
        self.everyone.append(guest := Guest(self.fresh()))
        assert not self.room.join(guest.phone)
        (self.waiting if self.playing else self.table).append(guest)

    @precondition(lambda self: not self.playing)
    @rule(who=anyone, chair=anyone, renames=st.booleans())
    def rename_and_move(self, who, chair, renames):
        guest, chair = self.pick(who), chair % len(self.table)
        name, place = self.fresh() if renames else guest.name, self.table.index(guest)
        self.order(guest, "rename", guest.name, name, chair=chair + 1)
        guest.name, self.table[place], self.table[chair] = name, self.table[chair], guest

    @precondition(lambda self: not self.playing)
    @rule(minutes=st.sampled_from([3, 5]))
    def set_a_rule(self, minutes):
        self.order(self.host, "rule", "discussion", minutes)
        self.minutes = minutes

    @rule(who=anyone)
    def sleep(self, who):
        self.asleep = self.pick(who)
        self.connect()

    @precondition(lambda self: len(self.table) - len(self.gone) > 5)
    @rule(who=anyone)
    def leave(self, who):
        if (guest := self.pick(who)) is not self.host:
            self.gone.append(guest) if self.playing else self.table.remove(guest)
            self.order(guest, "go-home")

    @rule(who=anyone)
    def hand_on(self, who):
        if (guest := self.pick(who)) is not self.host:
            self.order(self.host, "hand-over", guest.name)
            self.host = guest

    @rule(who=anyone)
    def change_phone(self, who):
        guest = self.pick(who)
        self.order(self.host, "move-phone" if self.playing else "release", guest.name)
        guest.phone = self.fresh()
        assert not self.room.join(guest.phone, "", self.table.index(guest) + 1)
        self.room.settle()

    @rule(steps=st.sampled_from([0, 8, 25, 1000]), seed=anyone)
    def play(self, steps, seed):
        room, left = self.room, iter(range(steps, -1, -1))
        if not self.playing:
            self.playing = True
            self.order(self.host, "start")
        room.play_at_random(seed, until=lambda: room.sent.joining == "open" or not next(left))
        self.follow_the_game()

    @rule(resumes=st.booleans())
    def restart(self, resumes):
        self.room = restarted(self.room)
        self.connect()
        if self.playing:
            self.nothing_is_forgotten()
            carry_on(self.room, "Yes" if resumes else "No")
            self.follow_the_game()

    @invariant()
    def nothing_is_forgotten(self):
        sent = self.room.sent
        expected = {guest.phone: (seat, guest.name) for seat, guest in enumerate(self.table, 1)}
        expected |= {guest.phone: (0, guest.name) for guest in self.waiting}
        assert {phone: (own.seat, own.name) for phone, own in sent.handsets.items()} == expected
        assert sent.host == self.host.phone and self.room.lineup.options.discussion == self.minutes
        games = {guest.name: guest.games for guest in self.everyone if guest.games}
        assert {score.name: score.games for score in sent.book.scores} == games
        assert sorted(score.games for score in sent.book.season) == sorted(games.values())


@pytest.mark.slow
def test_each_phone_speaks_for_the_right_person_whatever_happens():
    run_state_machine_as_test(AnEvening, settings=settings(max_examples=8, stateful_step_count=20, phases=["generate"]))
