"""A new day is one file and its words. This one has its own speakers, clock, move, event and keys in a record."""

from pathlib import Path
from random import Random

import pytest

from narrator.bots import Bots
from narrator.errors import NarratorError
from narrator.game.days import DAYS
from narrator.game.forms import IllegalMove
from narrator.game.machine import Game
from narrator.game.questions import Move
from narrator.language import english
from narrator.play import menu
from narrator.records import play, read_record, write_record
from narrator.storage.scripts import inline_script
from narrator.telling.rules import describe_game
from tests.support import speeches
from tests.support.days import dead, morning
from tests.support.games import random_moves
from tests.support.phones import PhoneGame
from tests.support.tables import NAMES, GameRoom, make_plan
from tests.support.wording import Said

DECK = ["goon", *["folk"] * 5]


@pytest.fixture
def script(monkeypatch):
    monkeypatch.setitem(DAYS, "speeches", speeches.Speeches)
    for line in Path(speeches.__file__).with_suffix(".ftl").read_text(encoding="utf-8").splitlines():
        monkeypatch.setitem(english().lines, line.split()[0], line)
    roles = {"goon": {"side": "mafia"}, "folk": {"side": "town"}}
    tables = {"night": ["goon"], "roles": roles, "turns": {"goon": {"ability": "kill"}}}
    return inline_script("house", tables | {"day": {"procedure": "speeches"}}, Path("house"))


def recorded(script, moves, tmp_path):
    path = tmp_path / "game.toml"
    path.write_text(write_record(script, NAMES.split()[:6], DECK, script.options, moves), "utf-8")
    return path


def test_it_is_played_by_keys_and_written_down(script, tmp_path):
    room = morning(script, DECK)
    said = room.told_of()
    assert said.has("day.nominate", name="Ann", text="40 seconds")
    assert {"day.explain-speeches", "day.explain-foul"} <= set(said.keys)
    assert "rules.speeches.does" in Said(describe_game(room.live.words, script.options))
    said = room.key("2\n").wait(45).told_of()
    assert "day.time-up" in said and said.has("day.nominate", name="Cy")
    assert "refused.named-twice" in room.key("2\n").told_of()
    assert room.key("+18\n", "6\n", "\n").told_of().has("event.fouled", name="Flo")
    assert dead(room.key("+18\n", "6\n", "\n")) == (6,)
    assert dead(room.key("+5\n")) == (6,)
    room.key("1\n", "0\n", "0\n", "2\n\n", "2\n\n")
    assert room.told_of().has("day.sweep", names="Bob and Ann")
    assert dead(room.key("1\n\n")) == (2, 6)
    assert (
        'day = [{ nominate = "Bob", by = "Ann" }, { foul = "Flo" }, { foul = "Flo" }, { nominate = "Ann", by = "Cy" }, '
        "{ vote = { Bob = 2, Ann = 2 } }, { sweep = true }]"
    ) in recorded(script, room.live.journal.moves, tmp_path).read_text("utf-8")


def test_a_speech_is_put_to_one_phone_and_any_may_give_a_foul(script):
    room = PhoneGame(script, DECK).everyone("Ready").pass_calls()
    assert room.unanswered() == ["Ann"]
    assert room.tap("Ann", "Cy").settle().unanswered() == ["Bob"]
    assert room.tap("Di", "Foul: Ed").settle().told_of().has("event.fouled", name="Ed")
    assert room.play_at_random(1).live.game.question is None


@pytest.mark.parametrize("kind", ["sensible", "random"])
def test_bots_play_it_to_the_end(script, kind):
    game, bots = Game(script, DECK), Bots(script, DECK, None, Random(1), kind)
    while game.question:
        bots.watch(game)
        game.play(bots.move(game.question))
    assert game.public.result in ("town", "mafia")


def test_bots_play_it_aloud(script):
    room = GameRoom(make_plan(script, DECK)).play_out()
    assert room.live.game.question is None and "vote.nominees" in room.told_of()


def test_any_game_of_it_replays_from_its_record(script, tmp_path):
    for seed in range(25):
        game = Game(script, DECK)
        moves = [move for _, move in random_moves(game, Random(seed), 0.15)]
        assert play(read_record(recorded(script, moves, tmp_path))).game.world.events == game.world.events, seed


def test_a_record_that_skips_a_vote_is_refused(script, tmp_path):
    path = recorded(script, [], tmp_path)
    rounds = '[[round]]\nday = [{ nominate = "Bob" }, { nominate = "Cy" }, { sweep = true }]\n'
    path.write_text(path.read_text("utf-8") + rounds, "utf-8")
    with pytest.raises(NarratorError, match="a vote comes before this"):
        play(read_record(path))


@pytest.mark.parametrize("name", ["post", "confess", "Foul"])
def test_a_move_that_the_day_has_not_declared_is_an_error_even_if_a_question_offers_it(script, name):
    game = Game(script, DECK)
    game.play(Move(0))
    game.question.interruptions[name] = (1,)
    with pytest.raises(IllegalMove, match="unknown-move"):
        game.play(Move(1, name))


def test_every_days_moves_have_words_and_numbers_of_their_own(script):
    for day in DAYS.values():
        numbers = menu.NUMBERS | {name: move.number for name, move in day().every_move.items()}
        assert len(set(numbers.values())) == len(numbers)
        for move in day.moves:
            assert move.name not in menu.NUMBERS
            assert all(f"{part}{move.name}" in english() for part in ("menu.", "menu.confirm-", "phone."))
