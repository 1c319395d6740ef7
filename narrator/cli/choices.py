"""Turns the shared flags into settings and a line-up, refusing what cannot be played before a device is opened."""

import argparse

from narrator.cli.flags import language_of
from narrator.errors import NarratorError
from narrator.game.decks import default_deck
from narrator.game.script import Script
from narrator.messages import message, sentences
from narrator.setup.catalogue import DEFAULT_GAME, game_or_default
from narrator.setup.lineup import Lineup
from narrator.storage.roster import load_roster, parse_players
from narrator.storage.scripts import load_script
from narrator.storage.settings import Settings
from narrator.telling.persona import load_persona
from narrator.telling.stories import load_theme

_SETTINGS = (
    "night",
    "pace",
    "listen",
    "earphone",
    "eyes_free",
    "cards",
    "phones",
    "rating",
    "voice",
    "hosting",
    "theme",
)


def override(settings: Settings, arguments: argparse.Namespace) -> Settings:
    given = {name: value for name in _SETTINGS if (value := getattr(arguments, name, None))}
    if given.keys() & {"earphone", "eyes_free", "phones"}:
        settings.cards = False
    settings.rating_chosen |= "rating" in given
    if "cards" in given:
        settings.phones = settings.eyes_free = False
    for name, value in given.items():
        setattr(settings, name, value)
    if getattr(arguments, "recogniser", None) or getattr(arguments, "model", None):
        settings.listen = True
    if arguments.voice:
        load_persona(arguments.voice)
    if arguments.language is not None:
        settings.language = language_of(arguments).code
    if arguments.theme:
        load_theme(arguments.theme, language=language_of(arguments))
    if "eyes_free" in given and ("cards" in given or given.get("night") == "called"):
        raise refusal("eyes-free-clash")
    if given.get("night") == "together" and "phones" not in given:
        raise refusal("together")
    return settings


def refusal(key: str, text: object = "") -> NarratorError:
    return NarratorError(message(f"setup.flags.{key}", text=str(text)))


def line_up(arguments: argparse.Namespace, settings: Settings, usual: Script | None = None) -> Lineup:
    """`usual` is the game to play if the flags name none."""
    script = load_script(arguments.script) if arguments.script else usual or game_or_default(DEFAULT_GAME, [])
    language = language_of(arguments)
    lineup = Lineup(script, script.options, seed=arguments.seed, guests_asked_for=arguments.guests, language=language)
    lineup.calls_guests = getattr(arguments, "night", None) == "called"
    lineup.set_options(arguments.option)
    if arguments.players is not None or arguments.roster:
        lineup.seat(
            load_roster(arguments.roster, language) if arguments.roster else parse_players(arguments.players, language)
        )
        _invite(lineup, arguments.guests)
        _check_size(lineup)
    if arguments.deck is not None:
        lineup.choose_deck(arguments.deck, settings.rating)
    if arguments.roles is not None:
        lineup.assign(arguments.roles, settings.rating)
    if arguments.guests and lineup.players and not lineup.guests:  # the deck has set the table's size
        assigned = lineup.assigned
        lineup.seat(lineup.players[: -arguments.guests])
        _invite(lineup, arguments.guests)
        lineup.assigned = assigned
    elif arguments.guests > (most := lineup.most_guests if arguments.guests else 0):
        raise NarratorError(message("seats.too-many-guests", count=most))
    return lineup


def _invite(lineup: Lineup, count: int) -> None:
    if count and not lineup.people:
        raise NarratorError(message("seats.needs-a-person"))
    if count:
        lineup.invite(count)


def _check_size(lineup: Lineup) -> None:
    try:
        default_deck(lineup.script, len(lineup.players))
    except NarratorError as error:
        if (missing := lineup.script.min_players - len(lineup.players)) <= 0 or not lineup.players:
            raise
        cure = message("seats.flag-too-few", count=missing, other=missing + len(lineup.guests))
        raise NarratorError(sentences(error.text, cure)) from None
