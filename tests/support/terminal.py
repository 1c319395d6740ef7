"""The real command in a real terminal, by way of a tmux server of its own."""

import os
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

NARRATOR = [sys.executable, "-m", "narrator"]


class Terminal:
    """Runs a shell command line in a window. Use it in a `with`."""

    def __init__(self, command, env=None, size=(100, 30)):
        self._folder = tempfile.TemporaryDirectory(prefix="tmux.")
        self._tmux = ["tmux", "-u", "-f", os.devnull, "-S", str(Path(self._folder.name, "socket"))]
        line = command if isinstance(command, str) else shlex.join(map(str, command))
        # The shell outlives the command, so that what it leaves behind can be read.
        script = f"trap : INT; {line}; echo status=$?; stty -a; exec sleep 600"
        environment = {**(env or os.environ), "LC_ALL": "C.UTF-8"}
        environment.pop("TMUX", None)
        geometry = ["-x", str(size[0]), "-y", str(size[1])]
        subprocess.run([*self._tmux, "new-session", "-d", *geometry, "bash", "-c", script], env=environment, check=True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        subprocess.run([*self._tmux, "kill-server"], check=False, capture_output=True)
        self._folder.cleanup()

    def tmux(self, *words):
        return subprocess.run([*self._tmux, *words], check=True, capture_output=True, text=True).stdout

    def screen(self, scroll_back=False):
        return self.tmux("capture-pane", "-p", "-J", *(["-S", "-"] if scroll_back else []))

    def type(self, keys):
        """A newline is Enter."""
        self.tmux("send-keys", "-l", "--", keys.replace("\n", "\r"))

    def paste(self, text):
        self.tmux("set-buffer", "--", text)
        self.tmux("paste-buffer", "-p")

    def resize(self, columns, rows):
        self.tmux("resize-window", "-x", str(columns), "-y", str(rows))

    def wait_for(self, *texts, seconds=60):
        """Returns the first of these to appear on the screen, however its lines are wrapped."""
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            shown = " ".join(self.screen().split())
            for text in texts:
                if text in shown:
                    return text
            time.sleep(0.05)
        raise AssertionError(f"never saw {texts}:\n{self.screen()}")


def press_enter_until(terminal, condition, after=""):
    """Enter counts only once the call is over, and not twice in half a second."""
    for _ in range(60):
        terminal.type(f"{after}\n")
        for _ in range(50):
            if condition():
                return
            time.sleep(0.02)
    raise AssertionError(terminal.screen())
