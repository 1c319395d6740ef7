"""The files that make the narrator a service."""

import grp
import os
import pwd
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from narrator.cli.machine import power_off_command
from narrator.errors import NarratorError

GROUPS = ("audio", "input")
PASSED_ON = ("NARRATOR_HOME", "NARRATOR_MODELS")

# Kept in the unit, so that uninstalling ends lingering only where installing began it.
_LINGER_MARK = "X-EnabledLingerFor="


def unit_text(user: pwd.struct_passwd, flags: Sequence[str], began_lingering: bool) -> str:
    if re.search(r"""["'\\]""", sys.executable):
        raise NarratorError(
            f"systemd cannot start {sys.executable}, whose path has a quote or backslash. Move the narrator's folder."
        )
    command = [sys.executable, "-m", "narrator", "play", "--screenless", *(word.replace("$", "$$") for word in flags)]
    environment = {"PYTHONUNBUFFERED": "1", "XDG_RUNTIME_DIR": f"/run/user/{user.pw_uid}"}
    environment |= {name: str(Path(os.environ[name]).absolute()) for name in PASSED_ON if os.environ.get(name)}
    known_groups = {group.gr_name for group in grp.getgrall()}
    lines = [
        "[Unit]",
        "Description=Narrator for the party game Mafia",
        "# Where there is a sound server, it runs under the user's own manager.",
        f"Wants=user@{user.pw_uid}.service",
        f"After=sound.target user@{user.pw_uid}.service",
        "# Nobody is there to start it again, so never give up.",
        "StartLimitIntervalSec=0",
        *([f"{_LINGER_MARK}{user.pw_uid}"] if began_lingering else []),
        "",
        "[Service]",
        f"ExecStart={' '.join(map(_quoted, command))}",
        f"User={user.pw_name}",
        f"SupplementaryGroups={' '.join(group for group in GROUPS if group in known_groups)}",
        *(f"Environment={_quoted(f'{name}={value}')}" for name, value in environment.items()),
        "Restart=always",
        "RestartSec=2",
        "TimeoutStopSec=10",
        "# Sound goes before the machine's chores.",
        "Nice=-5",
        "",
        "[Install]",
        "WantedBy=multi-user.target",
    ]
    return "\n".join(lines) + "\n"


def lingering_begun_by(unit: str) -> str | None:
    """The id of the user whom this unit's install made linger."""
    found = re.search(rf"^{_LINGER_MARK}(\d+)$", unit, re.MULTILINE)
    return found[1] if found else None


def lacks_sound(user: pwd.struct_passwd) -> bool:
    """With nobody logged in, only the audio group may open a card."""
    audio = [group.gr_gid for group in grp.getgrall() if group.gr_name == "audio"]
    return bool(audio) and audio[0] not in os.getgrouplist(user.pw_name, user.pw_gid)


def sound_server_text() -> str:
    return "# Lets this user's sound server open the cards for the narrator.\n[Service]\nSupplementaryGroups=audio\n"


def sudoers_text(user: pwd.struct_passwd) -> str:
    # By id, since a name that sudo cannot parse would put all of sudo in doubt.
    program, *words = power_off_command()
    program = re.sub(r"([^\w/.-])", r"\\\1", program)
    return (
        "# Lets the narrator's spoken menu shut the machine down. The next line names a user by id.\n"
        f"#{user.pw_uid} ALL=(root) NOPASSWD: {program} {' '.join(words)}\n"
    )


def _quoted(word: str) -> str:
    if not word.isprintable():
        raise NarratorError(f"{word!r} has a control character, which a service cannot be given. Rename it.")
    word = word.replace("%", "%%")
    return word if re.fullmatch(r"[\w/.=:+-]+", word) else '"' + re.sub(r'(["\\])', r"\\\1", word) + '"'
