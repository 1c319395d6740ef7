"""narrator fetch: downloads every model, for a table that will be offline."""

import argparse
import sys
from collections.abc import Callable
from functools import partial

from narrator import folders
from narrator.audio import piper
from narrator.controls.hearing.models import RECOGNISERS, fetch_models, models_present
from narrator.errors import NarratorError
from narrator.text import tidy

_STARTER = r".\run.cmd" if sys.platform == "win32" else "./run"
ADD_PIPER = f'Add it with "{_STARTER} add-piper", or install the narrator with its piper extra.'


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "only", nargs="?", choices=("voices", "hearing"), type=str.lower, help="just the natural voices, or recognisers"
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.only == "voices" and not piper.installed():
        raise NarratorError(f"The natural voices need Piper, which is not installed. {ADD_PIPER}")
    hearing = arguments.only == "voices" or _fetch_hearing()
    voices = arguments.only == "hearing" or _fetch_voices()
    if not (hearing and voices):
        raise NarratorError("Not everything could be fetched. Put right what is named above, and run this again.")
    print(f"{'Done' if arguments.only else 'Ready to play offline'}. The models are in {folders.models()}")
    return 0


def natural_voices() -> list[str]:
    """Those of every persona, the user's own included."""
    from narrator.telling.persona import load_persona, persona_names

    return list(dict.fromkeys(load_persona(name).voice.piper for name in persona_names()))


def _fetch_hearing() -> bool:
    """One recogniser is enough to play with."""
    fetched = [
        _attempt(f"{name.capitalize()} recogniser", partial(fetch_models, name, upgrade=True)) for name in RECOGNISERS
    ]
    if models_present() and not all(fetched):
        print(f"Voice input will use {fetch_models().title}.")
    return any(fetched)


def _fetch_voices() -> bool:
    if not piper.installed():
        print(f"Natural voices: left out, since the optional Piper is not installed. {ADD_PIPER}")
        return True
    fetched = [_attempt(f"Natural voice {name}", partial(piper.fetch_voice, name)) for name in natural_voices()]
    return all(fetched)


def _attempt(what: str, fetch: Callable[[], object]) -> bool:
    try:
        fetch()
    except NarratorError as error:
        print(tidy(f"{what}: missing. {error}"), flush=True)
        return False
    print(f"{what}: here.", flush=True)
    return True
