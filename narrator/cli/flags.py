"""The flags that several commands share. Nothing heavy is imported here."""

import argparse
import math
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from narrator.messages import RATINGS

if TYPE_CHECKING:
    from narrator.language import Language


def add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "script",
        nargs="?",
        metavar="SCRIPT",
        help="mafia, classic, original, seduction, extended, campus, werewolf, sport, or a file",
    )
    game = parser.add_argument_group("the game")
    who = game.add_mutually_exclusive_group()
    who.add_argument(
        "--players", metavar="NAMES|N", help="Ann,Bob,... in seat order, or how many; also Ann:she and Niamh=Neeve"
    )
    who.add_argument("--roster", metavar="FILE", help="the players, from a file or a saved group")
    game.add_argument(
        "--guests", type=_guests, default=0, metavar="N", help="add that many players whom the narrator plays"
    )
    cards = game.add_mutually_exclusive_group()
    cards.add_argument("--deck", help="such as mafia=2,sheriff,jester; spare seats get the plain role")
    cards.add_argument("--roles", help="a role for each seat, in order, in place of shuffling")
    game.add_argument(
        "--option", action="append", default=[], metavar="NAME=VALUE", help="a house rule, such as reveal=none"
    )
    game.add_argument(
        "--night",
        type=str.lower,
        choices=("called", "lap", "together"),
        help="call each role, pass the keys round, or have all the phones choose at once",
    )
    game.add_argument("--pace", type=_pace, metavar="SECONDS", help="how long to wait for a role that may be dead (12)")
    game.add_argument(
        "--hosting", type=str.lower, choices=("on", "off"), help="whether the narrator makes remarks by day (on)"
    )
    game.add_argument("--seed", type=int, metavar="N", help="deal, draw and tell the same way every time")
    game.add_argument("--save", type=Path, metavar="FILE", help="where to save the game")
    game.add_argument("--eyes-free", action="store_true", help="nothing needs sight; takes an earphone or phones")
    game.add_argument("--cards", action="store_true", help="deal with playing cards, and put no secret on the screen")


def add_devices(parser: argparse.ArgumentParser) -> None:
    devices = parser.add_argument_group("the table's equipment")
    devices.add_argument("--earphone", metavar="DEVICE", help="a second sound output, for secrets")
    devices.add_argument("--listen", action="store_true", help="take spoken answers as well as keys")
    devices.add_argument("--recogniser", type=str.lower, choices=("vosk", "whisper"), help="which one listens")
    devices.add_argument("--model", type=Path, metavar="FOLDER", help="the recogniser's model, in place of a download")
    devices.add_argument("--phones", action="store_true", help="let phones on this Wi-Fi join as private keypads")
    devices.add_argument(
        "--host", metavar="ADDRESS", help="the address on which phones are served (all of this machine's)"
    )
    devices.add_argument("--port", type=_port, metavar="N", help="the port on which phones are served (8080)")
    devices.add_argument(
        "--pad", type=Path, action="append", metavar="PATH", help="a number pad that is not found by itself"
    )
    devices.add_argument("--sound", action="store_true", help="speak in a resumed game that was begun with --no-sound")
    devices.add_argument("--plain", action="store_true", help="plain lines for a screen reader, and never a secret")
    devices.add_argument("--screenless", action="store_true", help="no terminal at all: number pads and a spoken menu")


def add_voice(parser: argparse.ArgumentParser) -> None:
    voice = parser.add_argument_group("the narrator")
    add_language(voice)
    voice.add_argument("--voice", help="narrator, god or news-broadcaster")
    voice.add_argument("--rating", type=_rating, choices=RATINGS, help="how mild the words are")
    voice.add_argument("--theme", help="the stories: noir, village, campus, space or forest")
    add_engine(voice)
    voice.add_argument("--speaker", metavar="DEVICE", help="the sound output, if not the default")
    voice.add_argument("--no-sound", action="store_true", help="captions only")


def add_language(parser: argparse._ActionsContainer) -> None:
    """`language_of` gives the language that this names."""
    parser.add_argument(
        "--language", metavar="CODE", help="en, ru, es, fr or de (the last one chosen, or the system's)"
    )


def language_of(arguments: argparse.Namespace) -> "Language":
    from narrator.language_choice import language_called, usual_language
    from narrator.storage.settings import readable_settings

    if arguments.language is not None:
        return language_called(arguments.language)
    return usual_language(readable_settings().language)


def add_engine(parser: argparse._ActionsContainer) -> None:
    """With none of these, it is the best voice that the machine keeps up with."""
    flag = partial(parser.add_argument, dest="engine")
    flag("--natural", action="store_const", const="natural", help="the best natural voice, even on a slow machine")
    flag("--robotic", action="store_const", const="plain", help="the system's plain voice, which needs no download")
    flag("--engine", type=str.lower, choices=("kokoro", "piper", "plain"), help="this speech engine and no other")


def add_narration(parser: argparse.ArgumentParser) -> None:
    """For retelling a record."""
    parser.add_argument("--transcript", action="store_true", help="print all that the table would hear, with times")
    parser.add_argument("--seed", type=int, metavar="N", help="the seed of the stories")
    add_audio_file(parser)
    add_voice(parser)


def add_audio_file(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--audio", type=Path, metavar="FILE", help="write a WAV file, in place of speaking")


def _rating(text: str) -> str:
    return text.strip().lower().replace("-", "")


def _pace(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0.1 <= seconds <= 120:
        raise argparse.ArgumentTypeError("give a number of seconds from 0.1 to 120")
    return seconds


def _guests(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 2):
        raise argparse.ArgumentTypeError("give the number of guests to add, such as 6")
    return int(text)


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError("give a number from 1 to 65535, or 0 for any free port")
    return int(text)
