"""Windows' own Python under Wine, for a user with an accent in her name."""

import os
import shutil

from tests.systems.workshop import WORKSHOP, call, copy_last_commit

USER = "Zoë"
PREFIX = WORKSHOP / "wine"
HOME = PREFIX / "drive_c/users" / USER
CLONE = HOME / "my games/narrator"
PYTHON = CLONE / ".venv/Scripts/python.exe"


def environment(beside=os.environ, by_hand=False):
    """Wine's own C runtime lacks functions that NumPy needs."""
    env = {name: value for name, value in beside.items() if not name.startswith(("NARRATOR_", "PYTHON", "PIP_FIND"))}
    env |= {"WINEPREFIX": str(PREFIX), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml="}
    env |= {"USER": USER, "LC_ALL": "C.UTF-8", "WINEPATH": r"C:\Python311;C:\Python311\Library\bin"}
    env |= {"PYTHONPATH": "C:" + str(CLONE).partition("drive_c")[2]} if by_hand else {}
    return env | {"PIP_COMPILE": "0"}  # compiling every library takes Wine many minutes


def build():
    """Returns what the first start printed."""
    if not HOME.exists():
        WORKSHOP.mkdir(exist_ok=True)
        call("winecfg", "-v", "win10", env=environment())
    python = PREFIX / "drive_c/Python311"
    if not (python / "python.exe").exists():
        assert shutil.which("micromamba"), "Windows' Python comes from conda-forge. Install micromamba."
        # 3.12 crashes Wine 8.
        call("micromamba", "create", "-y", "-p", python, "-c", "conda-forge", "--platform", "win-64", "python=3.11")
    copy_last_commit(CLONE)
    return call("wine", "cmd", "/c", "run.cmd", "--version", env=environment(), cwd=CLONE)
