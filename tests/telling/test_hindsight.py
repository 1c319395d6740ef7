import pytest

from narrator.game.machine import Game
from narrator.game.questions import Move
from narrator.storage.scripts import load_script
from narrator.telling.hindsight import retell
from narrator.telling.words import Words
from tests.support.wording import worded

SCRIPT = load_script("seduction")
WORDS = Words(SCRIPT, ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"])
CAST = ["mafia", "sheriff", "doctor", "judas", "townsperson", "townsperson"]


def test_it_tells_of_the_unknown_save_the_ignored_sheriff_and_the_turncoat():
    game = Game(SCRIPT, CAST)
    first_night, second_night, third_night = [(), 5, 1, 5], [(4,), 2, 6, 3], [(), 6, 3]
    for answer in [*first_night, 0, *second_night, 0, *third_night, 0, (), 5, 3]:
        game.play(Move(answer))
    told = " ".join(worded(retell(WORDS, game.world.events)))
    assert "The Mafia came for Ed, but Cy got there first. Nobody ever knew." in told
    assert "Bob found out that Ann was Mafia. They were right, and the town did not listen." in told
    assert "Di began as Judas and ended as Mafia." in told
    assert all(name in told for name in WORDS.players)


def test_it_refuses_a_game_that_is_still_on():
    with pytest.raises(ValueError, match="over"):
        retell(WORDS, Game(SCRIPT, CAST).hindsight())


def test_it_tells_of_a_shared_fate_a_choice_of_oneself_and_a_loner_who_won():
    script = load_script("extended")
    game = Game(script, ["mafioso", "lady-night", "doctor", "scientist", "maniac", "citizen", "citizen"])
    choices = {"lady-night": 3, "mafia": 2, "maniac": 1, "scientist": 4}
    while game.question:
        game.play(Move(choices.get(game.question.turn, game.question.nothing)))
    told = " ".join(worded(retell(Words(script, [*WORDS.players, "Gus"]), game.world.events)))
    assert "Cy was with Bob, and died too." in told
    assert "Di drank their own poison." in told
    assert "Di and Ed played alone, and won by surviving." in told
