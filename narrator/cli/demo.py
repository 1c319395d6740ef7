"""narrator demo: bots play a game through the same table as people."""

import argparse
from contextlib import closing

from narrator.cli import flags
from narrator.errors import NarratorError

_NAMES = "Ann, Bob, Priya, Diego, Emma, Felix, Grace, Hassan"
_SECONDS_AN_ENTRY = 1.5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_game(parser)
    flags.add_voice(parser)
    flags.add_audio_file(parser)
    flags.add_devices(parser)
    parser.epilog = "The flags are those of play. Bots have no use for a microphone, number pads or phones."


def run(arguments: argparse.Namespace) -> int:
    from narrator.bots import Bots
    from narrator.cli.choices import line_up, override
    from narrator.cli.performance import perform
    from narrator.controls.hearing.names import Pronunciations
    from narrator.dialogue.stage import Stage
    from narrator.play import match
    from narrator.play.autopilot import Autopilot
    from narrator.play.live import LiveGame
    from narrator.setup.lineup import respeller
    from narrator.storage.journal import Journal
    from narrator.storage.roster import Player, parse_players
    from narrator.storage.settings import Settings
    from narrator.telling.persona import load_persona
    from narrator.telling.phrasebook import Phrasebook
    from narrator.telling.stories import load_theme

    if arguments.phones:
        raise NarratorError('Bots have no phones. Leave out --phones, or use "narrator play".')
    settings = override(Settings(), arguments)
    if arguments.deck and arguments.players is None and not arguments.roster:
        try:
            line_up(arguments, settings)
        except NarratorError:
            arguments.players = _NAMES  # a deck that is named, or too short to be a table, is filled for the usual cast
    lineup = line_up(arguments, settings)
    if not lineup.players:
        cast = parse_players(_NAMES)
        lineup.seat(cast if len(cast) >= lineup.script.min_players else [Player("")] * lineup.script.min_players)
    silent = arguments.no_sound or arguments.audio
    by_ear = arguments.earphone or (arguments.eyes_free and silent)
    plan = lineup.plan(settings, "cards" if arguments.cards else "earphone" if by_ear else "screen")
    sounds_like = {player.name: player.sounds_like for player in lineup.players}
    stage = Stage(
        Phrasebook(), respeller(plan.names, lambda name: sounds_like.get(name) or Pronunciations().spoken(name))
    )
    persona = load_persona(plan.voice)
    with closing(Journal.create(plan, arguments.save)) as journal:
        live = LiveGame(stage, journal, persona, load_theme(plan.theme), lineup.chance("lots"))
        bots = Bots(plan.script, plan.roles, plan.options, lineup.chance("bots"))
        pilot = Autopilot(live, bots, _SECONDS_AN_ENTRY, lineup.chance("whims"))
        perform(stage, match.play(live), persona, arguments, pilot)
    return 0
