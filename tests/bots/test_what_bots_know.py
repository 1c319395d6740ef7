from dataclasses import replace
from random import Random

import pytest

from narrator.bots import Bots
from narrator.bots.common_knowledge import CommonKnowledge
from narrator.bots.mind import Mind
from narrator.bots.simulation import play_out
from narrator.game.decks import default_deck
from narrator.game.machine import Game
from narrator.game.questions import Team
from narrator.storage.scripts import load_script

SCRIPTS = [load_script(name) for name in ("classic", "original", "seduction", "extended", "campus")]
pytestmark = pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.id)


def dealt(script, seed):
    deck = default_deck(script, 18)
    Random(seed).shuffle(deck)
    return deck


@pytest.mark.parametrize("kind", ["sensible", "random"])
def test_each_mind_hears_exactly_the_events_that_were_meant_for_it(script, kind, monkeypatch):
    heard = {seat: [] for seat in range(1, 19)}
    privately, publicly = Mind.hear, CommonKnowledge.hear
    monkeypatch.setattr(Mind, "hear", lambda mind, event: (heard[mind.seat].append(event), privately(mind, event)))
    monkeypatch.setattr(
        CommonKnowledge,
        "hear",
        lambda it, event: ([each.append(event) for each in heard.values()], publicly(it, event)),
    )
    game = Game(script, roles := dealt(script, 1))
    play_out(game, Bots(script, roles, script.options, Random(1), kind))
    for seat, events in heard.items():
        assert events == [event for event in game.events if event.audience.includes(seat)]
        assert len(events) < len(game.events)


def test_who_holds_which_card_is_learnt_from_events_alone(script):
    roles = dealt(script, 2)
    told_truly, told_wrongly = Game(script, roles), Game(script, roles)
    play_out(told_truly, Bots(script, roles, script.options, Random(2)))
    play_out(told_wrongly, Bots(script, dealt(script, 3), script.options, Random(2)))
    assert told_truly.events == told_wrongly.events


def test_a_seat_chooses_the_same_with_everyone_elses_secrets_withheld(script):
    game = Game(script, roles := dealt(script, 4))
    players = Bots(script, roles, script.options, Random(4))
    players.observe(game.events)
    compared = 0
    while question := game.question:
        for seat in question.team.asked[:1]:
            informed, alone = (Bots(script, roles, script.options, Random(question.id)) for _ in range(2))
            informed.observe(game.events)
            alone.observe(event for event in game.events if event.audience.includes(seat))
            own_side = replace(question, team=Team(asked=(seat,)))
            assert informed.choice(seat, question) == alone.choice(seat, own_side)
            compared += 1
        players.observe(game.play(players.move(question)))
    assert compared >= 4
