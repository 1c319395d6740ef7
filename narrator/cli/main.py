"""Finds the command that was asked for, and loads no other."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from narrator.errors import NarratorError, suggestion
from narrator.text import printable

# Each is a module of this package with add_arguments(parser) and run(arguments) -> exit status.
COMMANDS = {
    "play": "play a game; what the flags leave out is asked or has a default",
    "demo": "listen to bots play a game",
    "resume": "carry on with a game that was interrupted",
    "rules": "print or speak the rules of a game or a role",
    "cards": "print the deck as role cards, with a sheet of the keys",
    "replay": "narrate a game record, or print its outcome",
    "export": "print a saved game as a record",
    "simulate": "estimate each side's chances with a deck",
    "check": "find the mistakes in a script, theme, voice or in-jokes file",
    "stories": "print sample stories",
    "voices": "list the narrator's voices and play samples",
    "hear": "test the microphone, or recognise recordings",
    "doctor": "try every device, engine and folder, and name the cure for each fault",
    "fetch": "download every model, for a table that will be offline",
    "service": "start the narrator whenever this machine is switched on",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a terminal that cannot show a name must not stop the game
    try:
        status = _run(words)
        sys.stdout.flush()
    except NarratorError as error:
        print(f"narrator: {printable(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Keeps Python's own flush at exit from complaining too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status


def _run(words: list[str]) -> int:
    if words[:1] in (["-h"], ["--help"], ["help"]):
        print(_overview())
        return 0
    if words[:1] == ["--version"]:
        from importlib.metadata import version

        print("narrator", version("narrator"))
        return 0
    name = words.pop(0).lower() if words and not words[0].startswith("-") else "play"
    if name not in COMMANDS:
        raise NarratorError(f'There is no command "{name}". {suggestion(name, COMMANDS)}')
    command = import_module(f"narrator.cli.{name}")
    parser = argparse.ArgumentParser(prog=f"narrator {name}", description=f"{COMMANDS[name].capitalize()}.")
    command.add_arguments(parser)
    status: int = command.run(parser.parse_args(words))
    return status


def _overview() -> str:
    rows = "\n".join(f"  {name:<10}{summary}" for name, summary in COMMANDS.items())
    return (
        "usage: narrator [COMMAND] [FLAGS]\n\n"
        "Narrates the party game Mafia, so that nobody has to sit out.\n"
        "With no command it asks who is playing, and starts.\n"
        "Add --phones to play on phones, or --eyes-free to play without sight.\n\n"
        f"commands:\n{rows}\n\n"
        '"narrator COMMAND --help" lists the flags of each.'
    )
