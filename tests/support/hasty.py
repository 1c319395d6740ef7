"""The real command, with steady players at its keys and a clock that jumps ahead whenever it would wait.

    python -m tests.support.hasty SEED LEASH COMMAND [FLAGS]

LEASH is a socket's descriptor, or 0 for none. Whenever anything has been said or shown, a line of JSON goes there, and
the narrator goes on once it has read a byte back. It leaves when a rematch is offered.
"""

import json
import os
import sys
from queue import Empty, SimpleQueue
from types import SimpleNamespace

from narrator.audio import captions
from narrator.cli.main import main
from narrator.dialogue import loop
from narrator.play import match
from narrator.ports.inputs import ENTER, Key, Quit
from tests.support.witness import Ears, SteadyPilot, rig_ties


class JumpingQueue:
    now = 0.0

    def __init__(self):
        self._queue = SimpleQueue()
        self.put = self._queue.put

    def get(self, timeout=None):
        if timeout is not None and self._queue.empty():
            JumpingQueue.now += timeout + 1e-9
            raise Empty
        return self._queue.get(timeout=20)


class AtOnce:
    """In place of the timer that keeps a caption up."""

    def __init__(self, _seconds, function, arguments):
        self.start, self.cancel = lambda: function(*arguments), lambda: None


class Company:
    """Both the table's actor and its last device."""

    def __init__(self, seed, leash):
        self._seed, self._leash = seed, leash
        self.stage = self._live = self._pilot = self._ears = self.due = None

    def sit(self, live):
        rig_ties(live)
        self._live, self._pilot, self._ears = live, SteadyPilot(live, self._seed), Ears(live)

    @property
    def _playing(self):
        return self._live is not None and not self._live.journal.ending

    def watch(self, now):
        if self._playing:
            self._pilot.watch(now)
            self.due = self._pilot.due
        else:
            self.due = (self.due or now + 1) if self.stage.waiting else None

    def act(self):
        self.due = None
        return self._pilot.act() if self._playing else [self.between_games()]

    def between_games(self):
        return Quit() if self._live else Key(ENTER, self.stage.stamp)

    def apply(self, effect):
        if self._leash and self._ears and (told := self._ears.hear(effect)):
            journal = self._live.journal
            report = {"told": told, "moves": [move.value for move in journal.moves], "notes": journal.notes}
            os.write(self._leash, json.dumps(report).encode() + b"\n")
            if not os.read(self._leash, 1):
                sys.exit("the test has gone")


def run(company, words):
    play, run_live = match.play, loop.run_live

    def play_in_company(live, **how):
        company.sit(live)
        return play(live, **how)

    def run_in_company(table, inbox, devices):
        company.stage = table.stage
        run_live(table, inbox, [*devices, company], company)

    match.play, loop.run_live = play_in_company, run_in_company
    loop.time, loop.SimpleQueue = SimpleNamespace(monotonic=lambda: JumpingQueue.now), JumpingQueue
    captions.threading = SimpleNamespace(Timer=AtOnce)
    return main(words)


if __name__ == "__main__":
    sys.exit(run(Company(int(sys.argv[1]), int(sys.argv[2])), sys.argv[3:]))
