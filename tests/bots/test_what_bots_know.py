from random import Random
from types import SimpleNamespace

import pytest

from narrator.bots import Bots
from narrator.bots.common_knowledge import CommonKnowledge
from narrator.bots.mind import Mind
from narrator.bots.simulation import play_out
from narrator.game.decks import default_deck
from narrator.game.machine import Game
from narrator.game.questions import NightChoice
from narrator.storage.scripts import load_script

SCRIPTS = [
    load_script(name) for name in ("mafia", "classic", "original", "seduction", "extended", "campus", "werewolf")
]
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
    play_out(game, bots := Bots(script, roles, script.options, Random(1), kind))
    bots.watch(game)
    for seat, events in heard.items():
        assert [event for event in events if event.audience.public] == game.public.events
        assert [event for event in events if not event.audience.public] == game.view(seat).secrets
        assert len(events) < len(game.world.events)


def test_who_holds_which_card_is_learnt_from_events_alone(script):
    roles = dealt(script, 2)
    told_truly, told_wrongly = Game(script, roles), Game(script, roles)
    play_out(told_truly, Bots(script, roles, script.options, Random(2)))
    play_out(told_wrongly, Bots(script, dealt(script, 3), script.options, Random(2)))
    assert told_truly.world.events == told_wrongly.world.events


def seen_by(seat, game):
    nothing = SimpleNamespace(secrets=())
    return SimpleNamespace(public=game.public, view=lambda other: game.view(seat) if other == seat else nothing)


def test_a_seat_chooses_the_same_with_everyone_elses_secrets_withheld(script):
    game = Game(script, roles := dealt(script, 4))
    players = Bots(script, roles, script.options, Random(4))
    players.watch(game)
    compared = 0
    while question := game.question:
        for seat in game.woken(question).asked[:1] if isinstance(question, NightChoice) else ():
            informed, alone = (Bots(script, roles, script.options, Random(compared)) for _ in range(2))
            informed.watch(game)
            alone.watch(seen_by(seat, game))
            assert informed.choice(seat, question) == alone.choice(seat, question)
            compared += 1
        game.play(players.move(question))
        players.watch(game)
    assert compared >= 4
