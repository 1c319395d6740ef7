"""Starts threads that cannot die unnoticed."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from narrator import faults

Report = Callable[[Exception], object]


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
                faults.record(error)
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
