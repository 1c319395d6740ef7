"""Keeps the details of errors that nobody foresaw in a file, since a screen must not show what may hold a secret."""

import os
import time
from pathlib import Path

from narrator import folders

_MOST_BYTES = 200_000  # past this the file starts afresh


def record(error: BaseException) -> Path | None:
    """Returns the file, or None if it could not be written."""
    import traceback

    path = folders.data() / "errors.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        mode = "w" if path.exists() and path.stat().st_size > _MOST_BYTES else "a"
        with open(path, mode, encoding="utf-8", errors="backslashreplace", opener=_for_the_owner_alone) as file:
            file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')}\n{''.join(traceback.format_exception(error))}\n")
    except OSError:
        return None
    return path


def _for_the_owner_alone(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
