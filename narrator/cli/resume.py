"""narrator resume: carries on with a saved game."""

import argparse
from contextlib import closing
from pathlib import Path

from narrator.cli import flags, play
from narrator.errors import NarratorError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("journal", nargs="?", type=Path, metavar="JOURNAL", help="a saved game (the latest)")
    flags.add_voice(parser)
    flags.add_devices(parser)


def run(arguments: argparse.Namespace) -> int:
    from narrator.storage import saves
    from narrator.storage.journal import Journal

    path = arguments.journal or saves.latest()
    if path is None:
        raise NarratorError('There is no saved game to resume. "narrator" starts a new one.')
    with closing(Journal.reopen(path)) as journal:
        if journal.ending == "finished":
            raise NarratorError(
                f'The game in {path} is over. "narrator export" prints it, and "narrator" starts another.'
            )
        game_flags = argparse.ArgumentParser()
        flags.add_game(game_flags)
        return play.run(game_flags.parse_args([], arguments), journal)
