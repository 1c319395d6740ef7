"""Rules 1 and 3, and the ways in which narrators have given secrets away."""

import re

import pytest

from narrator.ports.effects import Confide, Cue, Hush, Prepare, Say, View, Whisper
from narrator.ports.inputs import ENTER, Found, Key, Lost, Tick
from narrator.telling.line import LINE_GAP, speech_seconds
from tests.support.games import SCRIPTS, random_game, random_moves
from tests.support.nights import SECRET_NUMBER, Night
from tests.support.tables import GameRoom, make_plan
from tests.support.twins import StoryRoom, noticed, random_story
from tests.support.wording import Said

CLASSIC = "mafia detective doctor townsperson townsperson townsperson"
TEAMS = "mafia detective detective townsperson townsperson townsperson"  # whose result must go by slot
CAMPUS = "mafioso {} townsperson townsperson townsperson townsperson {}"


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_seat_s_view_holds_the_public_events_and_its_own_alone(name):
    game, chance = random_game(name, 1)
    for _ in random_moves(game, chance):
        for seat in game.world.roles:
            view, own = game.view(seat), [event for event in game.world.events if seat in event.audience.seats]
            assert (view.secrets, view.role) == (own, game.world.roles[seat])
            assert [event for event in view.events if event not in own] == game.public.events
    assert game.question is None


@pytest.mark.parametrize("night", ["called", "lap"])
def test_with_cards_nothing_is_whispered_or_shown_and_no_two_lines_overlap(night):
    room = StoryRoom(random_story("seduction", 2)[0], "cards", night)
    assert not room.effects(Whisper | Confide)
    free_at = 0
    for at, effect in room.log:
        assert not isinstance(effect, Say | Cue) or at >= free_at - 1e-6
        if isinstance(effect, Say | Hush):
            free_at = at + speech_seconds(effect.speech) + LINE_GAP if isinstance(effect, Say) else at


@pytest.mark.parametrize("name", SCRIPTS)
@pytest.mark.parametrize("night", ["called", "lap"])
@pytest.mark.slow
def test_the_screen_is_wiped_before_anyone_else_is_called(name, night):
    room, shown = StoryRoom(random_story(name, 3)[0], "screen", night), Confide()
    assert room.effects(Confide) and not room.effects(Whisper)
    for _, effect in room.log:
        if isinstance(effect, Confide):
            shown = effect
        elif (isinstance(effect, Cue) and effect.name != "warning") or (
            isinstance(effect, Say) and "night.wake" in Said([effect.message])
        ):
            assert not shown.lines


def test_the_mafia_s_card_takes_as_long_as_a_citizen_s_and_is_never_prepared_for_the_speaker():
    plan = make_plan(
        "extended", "boss mafioso mafioso advocate citizen sheriff citizen", secrets="earphone", night="lap"
    )
    room = GameRoom(plan).deal()
    cards = [whisper for whisper in room.effects(Whisper) if whisper.speech]
    assert len(cards) == 7 and len({whisper.seconds for whisper in cards}) == 1
    assert not any(card.speech in str(room.effects(Prepare | Say | View)) for card in cards)


def test_a_key_pressed_for_one_seat_does_not_take_the_pad_for_the_next():
    room = Night("classic", TEAMS, "screen", "lap").take(1)
    stale = room.stage.stamp
    room.enter(0).settle().wait(1).clock.send(Key(ENTER, stale))
    assert not room.private
    room.take(2).enter(0)
    while room.stage.prompt is None:
        assert room.clock.step()
    assert not room.wait(0.6).press("\n").private, "Enter counts only once the seat has been named"


@pytest.mark.parametrize("secrets", ["screen", "earphone"])
def test_after_the_menu_a_seat_s_secret_waits_until_that_seat_has_the_pad_again(secrets):
    room = Night("classic", CLASSIC, secrets, "lap").take(1)
    room.key("+", "3\n", "4\n", "\n")
    assert "Townsperson" in room.told()
    if secrets == "screen":
        room.key("\n")
    assert not room.settle().told() and room.told_of().ends_with("lap.press-enter", name="Ann")
    assert "kill" in room.key("\n").told().lower()


def test_an_earphone_lost_in_the_deal_pauses_it_and_that_seat_is_told_from_the_start():
    room = GameRoom(make_plan("classic", CLASSIC, secrets="earphone", night="lap")).settle().wait(1).press("\n").wait(1)
    room.heard()
    room.clock.send(Lost("earphone"))
    said = room.wait(600).press("\n").settle().told_of()
    assert "device.earphone-lost" in said and "Bob" not in str(said.messages)
    room.clock.send(Found("earphone"))
    said = room.settle().told_of()
    assert said.keys == ["device.earphone-found", "lap.press-enter"] and said.has("lap.press-enter", name="Ann")
    assert len([whisper for whisper in room.effects(Whisper) if whisper.speech]) == 1
    first, again = (whisper.speech for whisper in room.key("\n").effects(Whisper) if whisper.speech)
    assert first == again


def test_a_role_that_the_screen_could_not_show_does_not_count_as_given():
    room = GameRoom(make_plan("classic", CLASSIC, night="lap")).key("\n")
    card = room.private
    room.clock.send(Lost("screen"))
    room.wait(5).press("\n").wait(5).clock.send(Found("screen"))
    assert (room.settle().stage.prompt.seat, room.private) == (1, "")
    assert "Mafia" in card and room.key("\n").private == card


def test_an_earphone_lost_on_a_lap_gives_the_same_secret_again_only_to_a_seat_that_takes_it():
    room = Night("classic", TEAMS, "earphone", "lap").take(1).enter(0).take(2)
    first = room.whispered()
    assert not room.unplug_and_replug().settle().whispered()
    assert room.key("\n").whispered() == first and "ecret number" in first


@pytest.mark.parametrize("role", ["lady-gaga", "corn"])
@pytest.mark.parametrize("keys", [(), ("0\n", "\n")])
def test_a_hidden_role_that_declines_dies_like_anyone_else(role, keys):
    rooms = [Night("campus", CAMPUS.format(*pair)) for pair in ((role, "townsperson"), ("townsperson", role))]
    for room in rooms:
        room.answer("Mafia", 2)
        room.until("last choice").key(*keys).until("first suspect")
    assert noticed(rooms[0]) == noticed(rooms[1])


def test_a_claim_keyed_for_another_player_is_read_back_for_that_player_to_confirm():
    room = Night("seduction", "mafia grave-robber sheriff townsperson townsperson townsperson")
    room.answer("Mafia", 3)
    assert room.until("claim").key("2\n").told_of().has("read-back.claim", name="Bob")
    assert room.key("\b", "0\n").world.roles[2] == "grave-robber"


def test_owning_up_for_another_player_is_read_back_for_that_player_to_confirm():
    room = Night("campus", CAMPUS.format("tree-stump", "townsperson"))
    room.answer("Mafia", 0)
    assert room.until_day().key("+", "12\n", "2\n").told_of().has("menu.confirm-admit", name="Bob")
    assert room.key("0\n").world.dead == ()


def test_what_a_role_does_is_told_alike_whoever_holds_it():
    rooms = [Night("campus", CAMPUS.format(*pair)) for pair in (("pimp", "townsperson"), ("townsperson", "pimp"))]
    for room in rooms:
        room.answer("Mafia", 2)
        room.answer("Pimp", 0)
        assert room.until_day().key("+", "4\n", "2\n").told_of().has("rules.title", text="Pimp")
    assert rooms[0].transcript == rooms[1].transcript


@pytest.mark.parametrize("secrets", ["screen", "earphone"])
def test_slash_gives_a_seat_the_same_secret_again(secrets):
    room = Night("classic", TEAMS, secrets, "lap").take(1).enter(0).take(2)
    first = room.told()
    assert room.key("/").told() == f"{first} {room.words('lap.answer-why')}" and "ecret number" in first


@pytest.mark.parametrize("night", ["called", "lap"])
def test_undo_does_not_cross_a_finding(night):
    room = Night("classic", CLASSIC, "screen", night)
    if night == "lap":
        room.lap({2: 1})
    else:
        room.answer("Mafia", 0)
        room.answer("Detective", 1)
    assert "menu.cannot-undo" in room.settle().key("+", "5\n").told_of()
    assert room.mind(2).results() == ["Night 1: Ann is Mafia."]


def test_a_resumed_turn_gives_its_finding_again_and_no_second_one():
    room = Night("classic", CLASSIC)
    room.answer("Mafia", 0)
    assert "Ann is Mafia" in room.woken("Detective").enter(1).told()
    again = room.resumed(0)
    again.clock.send(Tick())
    while not again.told_of().has("night.sleep", call="Detective"):
        again.press("4\n\n")
        assert again.clock.step()
    shown = " ".join(line for effect in again.effects(Confide) for line in effect.lines)
    assert "Ann is Mafia" in shown and "innocent" not in shown


@pytest.mark.parametrize("lots", range(4))
def test_a_resumed_lap_keeps_its_numbers_and_a_resumed_reading_its_order(lots):
    room = Night("classic", TEAMS, "screen", "lap").take(1).enter(0).take(2)
    slot = re.search(SECRET_NUMBER, room.told())[0]
    room = room.resumed(lots).take(2)
    assert slot in room.told()
    for seat in range(2, 7):
        room.take(seat).enter(1)
    while "Detective. If" not in (reading := room.heard()):
        assert room.clock.step()
    assert reading in room.resumed(lots + 10).settle().heard()
