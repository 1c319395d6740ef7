"""narrator fetch: downloads every model, for a table that will be offline."""

import argparse
from collections.abc import Callable
from contextlib import closing
from functools import partial

from narrator import folders
from narrator.audio import piper
from narrator.audio.choice import Choice
from narrator.audio.installing import Installation
from narrator.cli import flags
from narrator.cli.natural_voices import run_with_a_bar
from narrator.controls.hearing.models import RECOGNISERS, fetch_models, models_present
from narrator.errors import NarratorError, refusal
from narrator.language import Language, english
from narrator.messages import message
from narrator.storage.settings import readable_settings
from narrator.telling.voice import Voice, cast
from narrator.text import tidy


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "only", nargs="?", choices=("voices", "hearing"), type=str.lower, help="just the natural voices, or recognisers"
    )
    flags.add_language(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.only == "voices" and not piper.installed():
        raise refusal("natural.not-installed")
    hearing = arguments.only == "voices" or _fetch_hearing(flags.language_of(arguments))
    voices = arguments.only == "hearing" or _fetch_voices(flags.language_of(arguments))
    if not (hearing and voices):
        raise NarratorError("Not everything could be fetched. Put right what is named above, and run this again.")
    print(f"{'Done' if arguments.only else 'Ready to play offline'}. The models are in {folders.models()}")
    return 0


def every_voice() -> list[Voice]:
    """Those of every persona, the user's own included."""
    from narrator.telling.persona import load_persona, persona_names

    return [load_persona(name).voice for name in persona_names()]


def _fetch_hearing(language: Language) -> bool:
    """One recogniser is enough to play with."""
    fetched = [
        _attempt(f"{name.capitalize()} recogniser", partial(fetch_models, name, language=language, upgrade=True))
        for name in RECOGNISERS
    ]
    if models_present(language=language) and not all(fetched):
        print(f"Voice input will use {fetch_models(language=language).title}.")
    return any(fetched)


def _fetch_voices(language: Language) -> bool:
    """It measures the machine afresh, and asks again for what was refused."""
    if not piper.installed():
        print(f"Natural voices: left out. {english().render(message('natural.not-installed'))}")
        return True
    choice = Choice("best")
    record = choice.record
    record.download, record.efforts, record.lapses, record.refused = True, {}, {}, {}
    job = Installation(choice, every_voice(), language, thorough=True)
    if job.size:
        print(f"Natural voices: downloading up to {job.megabytes} MB from huggingface.co.", flush=True)
    run_with_a_bar(job, download=True)
    record.save()
    choice.settle()
    for problem in job.problems:
        print(tidy(f"Natural voices: {english().render(problem)}"))
    for model, effort in record.efforts.items():
        print(f"Natural voice {model}: here. It takes {effort:.2f} s to make a second of speech.")
    model = choice.model_for(cast(Voice(), language))
    if model and not readable_settings().natural:
        print("The natural voice is turned off. To turn it on, key + and 16 in set-up.", flush=True)
    else:
        print(f"The narrator will speak with {model or 'the plain voice'}.", flush=True)
    if model:
        make_the_first_words(choice, language)
    return not job.problems


def make_the_first_words(choice: Choice, language: Language) -> None:
    from narrator.audio.phrases import phrases
    from narrator.audio.renderer import Renderer
    from narrator.ports.effects import Levels
    from narrator.setup import catalogue
    from narrator.setup.natural_voice import first_words
    from narrator.telling.words import Words

    settings = readable_settings()
    _, persona = catalogue.voice_or_default(settings.voice, [])
    levels = Levels(persona.voice, settings.speed, language=language)
    with closing(Renderer(choice, notify=lambda _: None)) as renderer:
        for script in catalogue.games([]).values():
            for line in first_words(Words(script, (), settings.rating, persona.lines)):
                for phrase in phrases(language.render(line), levels):
                    renderer.render(phrase)


def _attempt(what: str, fetch: Callable[[], object]) -> bool:
    try:
        fetch()
    except NarratorError as error:
        print(tidy(f"{what}: missing. {error}"), flush=True)
        return False
    print(f"{what}: here.", flush=True)
    return True
