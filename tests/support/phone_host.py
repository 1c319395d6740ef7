"""A real evening with the real phone server on loopback, and phones that speak to it without a browser."""

import json
import threading
import time
from contextlib import ExitStack, closing, contextmanager

from websockets.sync.client import connect

from narrator.channels.phone.handsets import Phones
from narrator.controls.phones import PhoneServer
from narrator.dialogue.loop import Inbox, run_live
from narrator.dialogue.stage import Stage
from narrator.dialogue.table import Table
from narrator.ports.effects import Cue, Say
from narrator.ports.inputs import ENTER, Key, Quit, Spoken
from narrator.setup.before_the_deal import Wishes
from narrator.setup.evening import Evening
from narrator.setup.lineup import Lineup
from narrator.setup.state import Setup
from narrator.storage.roster import parse_players
from narrator.storage.scripts import load_script
from narrator.storage.settings import Settings
from narrator.telling.phrasebook import Phrasebook
from tests.support.evenings import Machine
from tests.support.room import wait_until


class HastySpeaker:
    """Stands in for the absent speaker, and takes no time over a line."""

    def __init__(self, port):
        self._port = port
        self.said = []

    def apply(self, effect):
        if isinstance(effect, Say):
            self.said.append(effect.caption)
        if isinstance(effect, Say | Cue):
            self._port.post(Spoken(effect.line))

    def close(self):
        pass


class Host:
    def __init__(self, script, players, roles, speaker, night):
        self.inbox, self.stage, loaded = Inbox(), Stage(Phrasebook()), load_script(script)
        lineup = Lineup(loaded, loaded.options, parse_players(players) if players else [], seed=1)
        if roles:
            lineup.assign(roles, "standard")
        self.speaker = speaker(self.inbox)
        self.server = PhoneServer(self.inbox, host="127.0.0.1", port_number=0)
        self.link = f"{self.server.address}/#{self.server.code}"
        self.phones = Phones(self.stage, self.server.address, self.server.code)
        setup = Setup(
            self.stage, Machine(), Settings(theme="noir", pace=60, night=night, rating_chosen=True), lineup, self.phones
        )
        self.evening = Evening(setup, Wishes(True, bool(lineup.players)))
        table, devices = Table(self.stage, self.evening.run(), self.phones), [self.speaker, self.server]
        self._thread = threading.Thread(target=run_live, args=[table, self.inbox, devices], daemon=True)
        self._thread.start()

    def asked(self, purpose):
        """Waits until the table has been asking this for long enough that an Enter is no stray."""
        stage = self.stage
        wait_until(lambda: (prompt := stage.prompt) and prompt.purpose == purpose and stage.waiting, 30)
        time.sleep(0.6)
        return self

    def press(self, keys):
        stamp = self.inbox.stamp
        for key in keys:
            self.inbox.post(Key(ENTER if key == "\n" else key, stamp))

    def close(self):
        self.inbox.post(Quit())
        self._thread.join(10)
        self.server.close()
        self.speaker.close()


def hosting(script="classic", players="", roles="", speaker=HastySpeaker, night="called"):
    return closing(Host(script, players, roles, speaker, night))


class Handset:
    def __init__(self, socket):
        self.socket = socket
        self.latest = {}
        self._answered = 0

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))
        return self

    def next(self, kind, wanted=lambda frame: True):
        end = time.monotonic() + 30
        while True:
            frame = json.loads(self.socket.recv(max(end - time.monotonic(), 0)))
            self.latest[frame["type"]] = frame
            if frame["type"] == kind and wanted(frame):
                return frame

    def answer(self, value, question=""):
        """Waits for a question, with these words in it, that this phone has not answered."""

        def is_new(frame):
            own = frame["own"]
            return own["buttons"] and own["prompt"] != self._answered and question in own["question"]

        own = self.next("seat", is_new)["own"]
        self._answered = own["prompt"]
        return self.tap(value)

    def order(self, verb, subject="", value=""):
        return self.send("order", verb=verb, subject=subject, value=value)

    def tap(self, value, **forged):
        frame = self.latest["seat"]
        return self.send(
            "tap", **{"run": frame["run"], "prompt": frame["own"]["prompt"], "value": value, "action": ""} | forged
        )


@contextmanager
def handsets(address):
    """Yields a function that opens the line as the page does."""
    with ExitStack() as sockets:

        def dial(code="", token="", origin=address, greet=True, screen=False):
            line = connect(f"{address.replace('http', 'ws')}/line", origin=origin, proxy=None, max_queue=None)
            phone = Handset(sockets.enter_context(line))
            if greet:
                phone.token = phone.send("hello", token=token, code=code, screen=screen).next("token")["token"]
            return phone

        yield dial
