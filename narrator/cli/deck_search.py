"""narrator simulate --find-decks: searches for a script's default decks, and writes them into it."""

import argparse
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tqdm import tqdm

from narrator import folders
from narrator.bots.deck_table import with_decks
from narrator.bots.odds import FAIR, is_fair
from narrator.bots.search import find_decks
from narrator.errors import NarratorError
from narrator.files import read_text, write_whole
from narrator.game.decks import describe_deck
from narrator.game.script import MAX_SEATS, Script
from narrator.language import english
from narrator.sections import parse_forgivingly
from narrator.telling.words import Words
from narrator.text import slug

_GAMES_A_DECK = 500


def find_and_write(script: Script, arguments: argparse.Namespace, progress: Callable[[int], "tqdm[Any]"]) -> None:
    if arguments.deck or arguments.players or arguments.option or arguments.json or arguments.bots != "sensible":
        raise NarratorError(
            "--find-decks tries every table under the script's own options. Give it only --games or --seed."
        )
    path = folders.named_files("scripts").get(slug(arguments.script), Path(arguments.script.strip())).resolve()
    if not os.access(path, os.W_OK):
        raise NarratorError(f"Cannot write to {path}. Copy it to a folder of your own, and name the copy.")
    written = {size for size, each in script.deck.stored.items() if not each.figures}
    sizes = [size for size in range(script.min_players, MAX_SEATS + 1) if size not in written]
    games = arguments.games or _GAMES_A_DECK
    with progress(2 * games * len(sizes)) as bar:
        found = list(find_decks(script, sizes, games, arguments.seed or 0, bar.update))
    side = english().render(Words(script).side("mafia"))
    wins = side if script.words.own else f"{side} wins"
    print(f"Players  {wins:<10}  Deck (* is outside {100 * FAIR[0]:.0f} to {FAIR[1]:.0%}; these are the odds for bots)")
    for deck, tally in found:
        chance = tally.chance("mafia")
        print(f"{len(deck):>7}  {chance:>9.0%}{' ' if is_fair(chance) else '*'}  {describe_deck(script, deck)}")
    text = with_decks(read_text(path), script, found)
    try:
        parse_forgivingly(text, path)
    except NarratorError:
        raise NarratorError(
            f"Cannot fit the decks into {path}. Put its decks under a [deck.default] heading."
        ) from None
    try:
        write_whole(path, text)
    except OSError as error:
        raise NarratorError(f"Cannot write to {path}: {error.strerror}. Copy it to a folder of your own.") from None
    print(f"Written to {path}.")
