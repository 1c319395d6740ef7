"""narrator play: an evening of games."""

import argparse
import sys
from contextlib import closing, suppress
from typing import TYPE_CHECKING

from narrator.cli import flags
from narrator.errors import NarratorError

if TYPE_CHECKING:
    from narrator.cli.equipment import Equipment
    from narrator.setup.lineup import Lineup
    from narrator.storage.journal import Journal
    from narrator.storage.settings import Settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_game(parser)
    flags.add_voice(parser)
    flags.add_devices(parser)


def run(arguments: argparse.Namespace, resume: "Journal | None" = None) -> int:
    from narrator.cli.equipment import Equipment

    with closing(Equipment(arguments)) as equipment:
        equipment.open_speaker()
        unfinished = _hold_evening(equipment, arguments, resume)
    if unfinished:
        with suppress(OSError):
            print("The game is saved. Start the narrator again to carry on.", file=sys.stderr)
    return 130 if equipment.interrupted else 0


def _hold_evening(equipment: "Equipment", arguments: argparse.Namespace, resume: "Journal | None") -> bool:
    """Returns whether it was cut off in the middle of a saved game."""
    from narrator.channels.phone.channel import SERVED_AT
    from narrator.channels.phone.handsets import Phones
    from narrator.cli.choices import override
    from narrator.dialogue.clocks import run_live
    from narrator.dialogue.stage import Stage
    from narrator.dialogue.table import Table
    from narrator.setup.arrangements import Setup
    from narrator.setup.evening import Evening
    from narrator.setup.preparing import Wishes
    from narrator.storage.settings import Settings, load_settings
    from narrator.telling.phrasebook import Phrasebook

    stage, remember = Stage(Phrasebook()), True
    try:
        settings = load_settings()
    except NarratorError as error:
        settings, remember = Settings(), False
        stage.mention(f"{error} I will use the usual settings.")
    players_given = any(getattr(arguments, name) is not None for name in ("players", "roster", "deck", "roles"))
    if arguments.script and players_given:
        # A command that spells out its game means the same every evening, but for how the narrator sounds.
        settings.night, settings.listen, settings.earphone, settings.eyes_free = "called", False, "", False
    lineup = _line_up(arguments, override(settings, arguments))
    _check_save(arguments)
    phones = None
    if arguments.phones or (resume is not None and resume.plan.phones):
        phones = Phones(stage, *equipment.open_phones(resume.notes.get(SERVED_AT) if resume else None))
    if arguments.eyes_free and not settings.earphone and not phones:
        settings.earphone = _the_only_earphone(equipment)
    if arguments.earphone:
        equipment.insist_on_earphone(settings)
    stage.mention(*equipment.problems)
    setup = Setup(stage, equipment, settings, lineup, phones, cards=arguments.cards)
    wishes = Wishes(bool(arguments.script), players_given, bool(arguments.night), arguments.save, resume, remember)
    evening = Evening(setup, wishes)
    equipment.open_controls()
    run_live(Table(stage, evening.run(), phones), equipment.inbox, [equipment])
    journal = evening.live.journal if evening.live else None
    return journal is not None and journal.path is not None and not journal.ending and not journal.trouble


def _line_up(arguments: argparse.Namespace, settings: "Settings") -> "Lineup":
    """What the flags leave out is proposed as it was last time."""
    from narrator.cli.choices import line_up
    from narrator.storage.roster import Player, load_roster
    from narrator.storage.scripts import script_names

    by_flags = arguments.deck or arguments.roles or arguments.players or arguments.roster
    lineup = line_up(
        arguments, settings, settings.game if settings.game in script_names() and not by_flags else "classic"
    )
    if not lineup.players:
        lineup.players = [Player("")] * min(settings.seats, 30)
        with suppress(NarratorError):
            lineup.players = load_roster(settings.roster) if settings.roster else lineup.players
    return lineup


def _check_save(arguments: argparse.Namespace) -> None:
    from narrator.storage.journal import Journal, NotAJournal

    path = arguments.save
    if path and path.is_dir():
        raise NarratorError(f"{path} is a folder. Give --save the name of a file.")
    if path and path.is_file() and path.stat().st_size:
        with suppress(NotAJournal), closing(Journal.reopen(path)) as journal:
            if not journal.ending:
                return
        raise NarratorError(f"{path} exists already, and holds no game to resume. Name another file, or move that one.")


def _the_only_earphone(equipment: "Equipment") -> str:
    found = equipment.earphones()
    if len(found) != 1:
        choices = (
            f"Choose from: {', '.join(found)}." if found else "Plug in a second sound output, such as a USB adapter."
        )
        raise NarratorError(f"Eyes-free play needs --earphone DEVICE, or --phones. {choices}")
    return found[0]
