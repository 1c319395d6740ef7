"""What a laptop is asked for: a browser's window, and to stay awake."""

import os
import subprocess
import sys
import threading

from narrator.errors import reason_for, refusal
from narrator.ports.effects import Effect
from narrator.threads import start_thread

SETTLING_SECONDS = 10.0  # the library is slow to load, so it waits until the first words are out
_OPEN = "import sys, webbrowser; webbrowser.open(sys.argv[1], new=1)"


def present() -> bool:
    """Whether a window that is opened here appears in front of the host."""
    if os.environ.get("SSH_CONNECTION"):
        return False
    return sys.platform in ("darwin", "win32") or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def open_in_browser(url: str) -> None:
    """From a process of its own, since a browser may not return, and prints over the screen."""
    nowhere = subprocess.DEVNULL
    try:
        opener = subprocess.Popen(
            [sys.executable, "-I", "-c", _OPEN, url],
            stdin=nowhere,
            stdout=nowhere,
            stderr=nowhere,
            start_new_session=True,
        )
    except OSError as error:
        raise refusal("equipment.no-browser", reason=reason_for(error), text=url) from None
    start_thread("browser", opener.wait)


class Awake:
    """A table that plays by phones or by voice touches no key, and the laptop would sleep in mid-game."""

    def __init__(self) -> None:
        self._over = threading.Event()
        self._thread = start_thread("awake", self._hold, failed=lambda _: None)  # a game can go on without

    def apply(self, effect: Effect) -> None:
        pass

    def close(self) -> None:
        self._over.set()
        self._thread.join(2)

    def _hold(self) -> None:
        if self._over.wait(SETTLING_SECONDS):
            return
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            self._over.wait()
