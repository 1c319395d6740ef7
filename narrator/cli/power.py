"""Switches the machine off, for a table that has no other way to ask."""

import shutil
import subprocess
from contextlib import suppress

from narrator.errors import NarratorError
from narrator.messages import message


def power_off_command() -> list[str]:
    """The one command that "narrator service install" lets the narrator's user run as root."""
    return [shutil.which("systemctl") or "/usr/bin/systemctl", "--no-ask-password", "poweroff"]


def power_off() -> None:
    """Returns once the shutdown has begun. Never waits for a password."""
    command = power_off_command()
    for attempt in (command, ["sudo", "-n", *command]):
        with suppress(OSError, subprocess.TimeoutExpired):
            if subprocess.run(attempt, stdin=subprocess.DEVNULL, capture_output=True, timeout=15).returncode == 0:
                return
    raise NarratorError(message("equipment.may-not-shut-down"))
