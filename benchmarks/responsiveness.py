"""The whole `narrator play`, on a terminal in a virtual room: first word, replies, and the cost of waiting."""

import json
import os
import pty
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

ROLES = ",".join(["mafia"] * 3 + ["townsperson"] * 9)
CONFIRMED_KEYS = 20
STARTS = 5


class Player:
    """Sits inside the narrator's process, to read the mixer's own clock. It keys through the table's one queue."""

    def __init__(self, equipment, launched: float, first_word_only: bool) -> None:
        self.equipment, self.launched, self.first_word_only = equipment, launched, first_word_only
        self.lines: list[int] = []
        self.view = None
        self.figures: dict[str, float] = {}

    def watch(self, effect) -> None:
        kind = type(effect).__name__
        if kind in ("Say", "Cue"):
            self.lines.append(effect.line)
        elif kind == "View":
            self.view = effect

    def first_sample(self, index: int) -> float:
        while len(self.lines) <= index or not (at := self.equipment.speaker.meter.first_sample(self.lines[index])):
            time.sleep(0.005)
        return at

    def press(self, *keys: str) -> None:
        from narrator.ports.inputs import Key

        for key in keys:
            self.equipment.inbox.post(Key(key, self.equipment.inbox.stamp))

    def until(self, words: str) -> None:
        while not (self.view and words in self.view.question):
            self.press("-")
            time.sleep(0.2)

    def run(self) -> None:
        from narrator.ports.inputs import Quit

        try:
            self.figures["first word"] = self.first_sample(0) - self.launched
            if not self.first_word_only:
                self.play()
        finally:
            self.equipment.inbox.post(Quit())

    def play(self) -> None:
        from benchmarks.speech import megabytes, processor_seconds

        self.until("Mafia, wake up")
        time.sleep(4)
        before = processor_seconds()
        time.sleep(6)
        self.figures |= {"core": (processor_seconds() - before) / 6, "memory": megabytes("VmRSS")}
        self.press("0", "enter")
        delays = []
        for turn in range(CONFIRMED_KEYS):
            self.until("Who should go on the stand")
            self.press("1", "enter")
            self.until("How many hands")
            self.press("0", "enter")
            time.sleep(0.9 + turn % 7 * 0.003)  # over the read-back, and anywhere in the device's cycle
            reply, keyed = len(self.lines), time.monotonic()
            self.press("enter")
            delays.append(self.first_sample(reply) - keyed)
        self.figures["reply"] = statistics.quantiles(delays, n=20, method="inclusive")[-1]
        self.figures |= {"peak": megabytes("VmHWM"), "under-runs": self.equipment.speaker.meter.underruns}


def inside(report: str, launched: str, voice: str, extent: str) -> None:
    from narrator.cli import equipment, main

    players = []

    class WatchedEquipment(equipment.Equipment):
        def __init__(self, arguments) -> None:
            super().__init__(arguments)
            players.append(Player(self, float(launched), extent == "start"))
            threading.Thread(target=players[0].run, daemon=True).start()

        @property
        def speaker(self):
            return self._devices["speaker"]

        def apply(self, effect) -> None:
            super().apply(effect)
            players[0].watch(effect)

    equipment.Equipment = WatchedEquipment
    main.main(["play", "seduction", "--roles", ROLES, "--cards", *["--natural"] * (voice == "natural")])
    Path(report).write_text(json.dumps(players[0].figures))


def launch(env: dict[str, str], voice: str, extent: str) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as home:
        report, (outer, inner) = Path(home, "figures.json"), pty.openpty()
        command = [sys.executable, "-m", "benchmarks.responsiveness", report, str(time.monotonic()), voice, extent]
        environment = {**env, "NARRATOR_HOME": home, "TERM": "xterm-256color"}
        with subprocess.Popen(command, env=environment, stdin=inner, stdout=inner, stderr=inner):
            os.close(inner)
            with suppress(OSError):
                while os.read(outer, 65536):
                    pass
        os.close(outer)
        return json.loads(report.read_text())


def main() -> None:
    from benchmarks.speech import show
    from narrator import folders
    from narrator.audio import piper
    from narrator.telling.voice import Voice
    from tests.support.room import virtual_room

    piper.fetch_voice(Voice().piper)
    with virtual_room() as room:
        env = {**room.env, "NARRATOR_MODELS": str(folders.models())}
        for voice in ("plain", "natural"):
            print(f"{voice} voice, nothing cached")
            starts = [launch(env, voice, "start")["first word"] for _ in range(STARTS)]
            show(f"first word (median of {STARTS})", f"{statistics.median(starts):.2f} s", "target 1.5 s")
            figures = launch(env, voice, "game")
            show("reply to a confirmed key (95th percentile)", f"{figures['reply'] * 1000:.0f} ms", "target 50 ms")
            if voice == "plain":
                show("waiting at night, share of a core", f"{figures['core']:.1%}", "target 5%")
                show("waiting at night, memory", f"{figures['memory']:.0f} MB", "target 120 MB")
            else:
                show("peak memory", f"{figures['peak']:.0f} MB", "target 450 MB")
            show("under-runs", str(figures["under-runs"]))


if __name__ == "__main__":
    inside(*sys.argv[1:]) if len(sys.argv) > 1 else main()
