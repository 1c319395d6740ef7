"""Players who answer a question the same way whenever it is put, and a record of all that they were told.

So a game that is cut short and resumed can be compared with the same game played straight through.
"""

import json
from dataclasses import dataclass
from random import Random

from narrator.game.forms import PASS
from narrator.game.questions import Move, NightChoice
from narrator.play.autopilot import Autopilot
from narrator.ports.effects import Confide, Say, Whisper
from narrator.ports.inputs import Tick
from tests.support.games import legal, random_move
from tests.support.tables import GameRoom
from tests.support.wording import Worded


class SteadyPlayers:
    """Random legal play, drawn from the place in the game rather than from a stream."""

    def __init__(self, live, seed, interruptions=0.0):
        self._live, self._seed, self._interruptions = live, seed, interruptions

    def _chance(self, *purpose):
        return Random(f"{self._seed} {self._live.played} {purpose}")

    def watch(self, game):
        pass

    def move(self, question):
        move = random_move(self._live.game, self._chance(), self._interruptions)
        if move.interruption and self._live.board.phase != "day":
            return random_move(self._live.game, self._chance())
        if move == Move(PASS) and (
            question.topic == "accuse" or (isinstance(question, NightChoice) and question.form.seats)
        ):
            return Move(self._chance().choice(legal(self._live.game)))  # passes would make for long games
        return move

    def randint(self, least, most):
        return self._chance("number").randint(least, most)

    def choice(self, *asked):
        """A seat's choice at night; or, standing in for a Random, any one of some options."""
        if len(asked) == 2:
            return self._chance(asked[1].turn).choice(legal(self._live.game, asked[1]) or (0, 1))
        prompt = self._live.stage.prompt
        return Random(f"{self._seed} {self._live.board.round} {prompt.seat} {prompt.about}").choice(asked[0])


class SteadyPilot(Autopilot):
    def __init__(self, live, seed=0, seconds=1.0, interruptions=0.0):
        players = SteadyPlayers(live, seed, interruptions)
        super().__init__(live, players, seconds, players)

    def _values(self, prompt):
        second_choice = getattr(self._live.game.question, "part", 0)
        if prompt.purpose == "turn" and not self._live.at_question and not second_choice:
            return []  # called again, for a choice that was saved
        return super()._values(prompt)


def rig_ties(live):
    """A lot among seats falls on the first, so that the game's course is fixed. Slot orders stay random."""
    draw = live.lots.choice
    live.lots.choice = lambda among: among[0] if isinstance(among[0], int) else draw(among)


def entries_of(raw: bytes):
    """A journal's whole entries, without their checksums or the marks that a resume leaves."""
    entries = (json.loads(line) for line in raw.split(b"\n")[:-1])
    return [{key: it for key, it in entry.items() if key != "check"} for entry in entries if "resumed" not in entry]


class Ears:
    """A secret reaches whoever the speaker called last, whichever seats it was meant for."""

    def __init__(self, live):
        words, self._stage = Worded(live.words), live.stage
        roles = [*map(words.call, words.script.turns), *map(words.role, words.script.roles)]
        ways = ("lap.seat", "lap.press-enter", "lap.take", "lap.player")
        self._calls = {words(way, name=name): name for name in words.players for way in ways}
        self._calls |= {
            line: line for to in roles for way in ("wake", "sleep") for line in words.every(f"night.{way}", call=to)
        }
        self._call = ""
        self._courtesies = (words("night.noted"), words("night.put-down"))

    def hear(self, effect):
        """Each text, with the call that it followed; or with None if it was public."""
        if isinstance(effect, Say):
            self._call = self._calls.get(effect.caption, self._call)
            return [(effect.caption, None)]
        if isinstance(effect, Whisper) and self._tells(effect.speech):
            return [(effect.speech, self._call)]
        if isinstance(effect, Confide):
            return [(line, f"{self._call} {effect.seats}") for line in effect.lines if self._tells(line)]
        return []

    def _tells(self, text):
        a_ballot_paper = self._stage.prompt is not None and self._stage.prompt.purpose == "vote"
        a_key_echo = text.isdecimal()
        return text.strip() not in ("", *self._courtesies) and not a_ballot_paper and not a_key_echo


@dataclass(frozen=True)
class Told:
    saved: int  # how many entries were in the journal by then
    text: str
    to: str | None


class WitnessedRoom(GameRoom):
    """`journal` must have a file."""

    def __init__(self, journal, seed=0, *, lots=None, resumed=False, interruptions=0.0):
        self.told = []
        self.views = {}  # all that the screen had shown when each entry was written
        self.lots_after = {}  # the state of the lots as each entry was written
        self.saved = len(entries_of(journal.path.read_bytes()))
        super().__init__(journal, lots=seed, resumed=resumed)
        if lots:
            self.live.lots.setstate(lots)
        self.lots_after[self.saved] = self.live.lots.getstate()
        self.views[self.saved] = [self.live.backdrop()]
        self._ears = Ears(self.live)
        self.pilot = SteadyPilot(self.live, seed, interruptions=interruptions)
        self._add, journal._add = journal._add, self._count
        self._emit, self.stage.emit = self.stage.emit, self._overhear

    def _count(self, entry, **how):
        self._add(entry, **how)
        self.views[self.saved + 1] = [*self.views[self.saved], self.live.backdrop()]
        self.saved += "resumed" not in entry
        self.lots_after[self.saved] = self.live.lots.getstate()

    def _overhear(self, effect):
        self._emit(effect)
        self.told += [Told(self.saved, *each) for each in self._ears.hear(effect)]

    def play_until(self, enough=lambda: False):
        self.clock.send(Tick())
        while not self.table.finished and not enough():
            self.pilot.watch(self.clock.now)
            if not self.clock.step(self.pilot.due):
                assert self.pilot.due is not None, f"nobody can answer {self.stage.prompt}"
                for entry in self.pilot.act():
                    self.clock.send(entry)
        return self
