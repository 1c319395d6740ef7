"""Errors that nobody foresaw: no thread dies of one unnoticed, and the details go to a file, never to a screen."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from narrator import folders

_MOST_BYTES = 200_000  # past this the file starts afresh

Report = Callable[[Exception], object]


def record(error: BaseException) -> Path | None:
    """Its words may hold a secret. Returns the file, or None if it could not be written."""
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


def start_thread(
    name: str, work: Callable[[], object], failed: Report | None = None, tries: int = 1
) -> threading.Thread:
    """Runs `work` again after an error, `tries` times in all. The last error goes to `failed`, or to `watching`."""

    def run() -> None:
        for tries_left in reversed(range(tries)):
            try:
                work()
                return
            except Exception as error:
                if not tries_left and failed is None:
                    raise
                record(error)
                if not tries_left and failed is not None:
                    failed(error)

    thread = threading.Thread(target=run, name=name, daemon=True)
    thread.start()
    return thread


@contextmanager
def watching(report: Report) -> Iterator[None]:
    """Meanwhile, an error that ends any thread, a timer's or a library's too, is reported and not printed."""

    def hook(death: threading.ExceptHookArgs) -> None:
        if isinstance(death.exc_value, Exception):
            report(death.exc_value)

    before, threading.excepthook = threading.excepthook, hook
    try:
        yield
    finally:
        threading.excepthook = before
