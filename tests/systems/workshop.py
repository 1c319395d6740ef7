"""Where the other systems are built and kept between runs, and the copy of the project that goes into them."""

import shutil
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
WORKSHOP = Path(tempfile.gettempdir()) / "narrator-systems"


def call(*command, **options):
    done = subprocess.run(
        list(map(str, command)), stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace", **options
    )
    assert done.returncode == 0, f"{command}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
    return done.stdout


def copy_last_commit(folder):
    """As a user would clone it. An environment that was installed there before is kept."""
    folder.mkdir(parents=True, exist_ok=True)
    for old in set(folder.iterdir()) - {folder / ".venv"}:
        shutil.rmtree(old) if old.is_dir() else old.unlink()
    archive = subprocess.run(["git", "-C", ROOT, "archive", "HEAD"], check=True, capture_output=True).stdout
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
