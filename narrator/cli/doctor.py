"""narrator doctor: tries every part for real, and names the cure for each fault."""

import argparse
from collections.abc import Callable, Iterator
from functools import partial

from narrator.cli.checkups import Finding, fault, listening, machine, speaking
from narrator.errors import NarratorError
from narrator.text import tidy

Checkup = Callable[[], Iterator[Finding]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--speaker", metavar="NAME", help="the output to try (default: the system's)")
    parser.add_argument("--earphone", metavar="NAME", help="the earphone to try (default: each that there is)")
    parser.add_argument("--microphone", metavar="NAME", help="the microphone to try (default: the system's)")
    parser.add_argument("--pad", action="append", default=[], metavar="PATH", help="a number pad to try as well")


def run(arguments: argparse.Namespace) -> int:
    checkups: dict[str, Checkup] = {
        "Service": machine.service,
        "Folders": machine.folders_work,
        "Libraries": machine.libraries,
        "Plain voice": speaking.plain_voice,
        "Speaker": partial(speaking.speaker, arguments.speaker),
        "Earphone": partial(speaking.earphones, arguments.earphone, arguments.speaker),
        "Natural voice": speaking.natural_voice,
        "Microphone": partial(listening.microphone, arguments.microphone),
        "Recogniser": listening.recognisers,
        "Number pad": partial(listening.pads, arguments.pad),
    }
    faulty = []
    for part, checkup in checkups.items():
        for finding in _findings(checkup):
            print(f"{finding.level:<6}{part}: {tidy(finding.text)}", flush=True)
            if finding.level == "FAULT":
                faulty.append(part.lower())
    print(f"\nTo put right: {', '.join(dict.fromkeys(faulty))}." if faulty else "\nReady to play.")
    return 1 if faulty else 0


def _findings(checkup: Checkup) -> Iterator[Finding]:
    """One broken part must not keep the others from being tried."""
    try:
        yield from checkup()
    except NarratorError as error:
        yield fault(str(error))
    except Exception as error:
        yield fault(f"Trying it failed with {type(error).__name__}: {error}. Install the narrator again.")
