import pytest

from narrator.game.machine import Game
from narrator.game.questions import Move
from narrator.storage.scripts import load_script
from narrator.telling.hindsight import retell
from narrator.telling.words import Words
from tests.support.wording import Said, worded

SCRIPT = load_script("seduction")
WORDS = Words(SCRIPT, ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"])
CAST = ["mafia", "sheriff", "doctor", "judas", "townsperson", "townsperson"]


def test_it_tells_of_the_unknown_save_the_ignored_sheriff_and_the_turncoat():
    game = Game(SCRIPT, CAST)
    first_night, second_night, third_night = [(), 5, 1, 5], [(4,), 2, 6, 3], [(), 6, 3]
    for answer in [*first_night, 0, *second_night, 0, *third_night, 0, (), 5, 3]:
        game.play(Move(answer))
    told = Said(lines := retell(WORDS, game.world.events))
    assert told.has("closing.foiled", name="Ed", other="Cy") and "closing.foiled-unknown" in told
    assert told.has("closing.found-mafia", names="Bob", other="Ann") and "closing.found-ignored" in told
    assert told.has("closing.changed", name="Di", other="Judas", role="Mafia")
    assert all(name in " ".join(worded(lines)) for name in WORDS.players)


def test_it_refuses_a_game_that_is_still_on():
    with pytest.raises(ValueError, match="over"):
        retell(WORDS, Game(SCRIPT, CAST).hindsight())


def test_it_tells_of_a_shared_fate_a_choice_of_oneself_and_a_loner_who_won():
    script = load_script("extended")
    game = Game(script, ["mafioso", "lady-night", "doctor", "scientist", "maniac", "citizen", "citizen"])
    choices = {"lady-night": 3, "mafia": 2, "maniac": 1, "scientist": 4}
    while game.question:
        game.play(Move(choices.get(game.question.turn, game.question.nothing)))
    told = Said(retell(Words(script, [*WORDS.players, "Gus"]), game.world.events))
    assert told.has("closing.shared-fate", names="Bob", other="Cy")
    assert told.has("closing.poison-self", names="Di")
    assert told.has("closing.loner-wins", names="Di and Ed")
