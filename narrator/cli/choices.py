"""Turns the shared flags into settings and a line-up, refusing what cannot be played before a device is opened."""

import argparse

from narrator.errors import NarratorError
from narrator.game.decks import default_deck
from narrator.setup.lineup import Lineup
from narrator.storage.roster import load_roster, parse_players
from narrator.storage.scripts import load_script
from narrator.storage.settings import Settings
from narrator.telling.persona import load_persona
from narrator.telling.stories import load_theme


def override(settings: Settings, arguments: argparse.Namespace) -> Settings:
    for name in ("night", "pace", "listen", "earphone", "eyes_free", "rating", "voice", "natural", "theme"):
        if value := getattr(arguments, name, None):
            setattr(settings, name, value)
    if getattr(arguments, "recogniser", None) or getattr(arguments, "model", None):
        settings.listen = True
    if arguments.voice:
        load_persona(arguments.voice)
    if arguments.theme:
        load_theme(arguments.theme)
    if getattr(arguments, "eyes_free", False) and (arguments.cards or arguments.night == "called"):
        raise NarratorError("Eyes-free play takes a lap and an earphone. Leave out --cards and --night called.")
    return settings


def line_up(arguments: argparse.Namespace, settings: Settings, default_script: str = "classic") -> Lineup:
    script = load_script(arguments.script or default_script)
    lineup = Lineup(script, script.options, seed=arguments.seed)
    lineup.set_options(arguments.option)
    if arguments.players is not None or arguments.roster:
        lineup.seat(load_roster(arguments.roster) if arguments.roster else parse_players(arguments.players))
        default_deck(script, len(lineup.players))  # refuses a table that is too small
    if arguments.deck is not None:
        lineup.choose_deck(arguments.deck, settings.rating)
    if arguments.roles is not None:
        lineup.assign(arguments.roles, settings.rating)
    return lineup
