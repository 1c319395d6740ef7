"""How long a table waits at the deal and in each kind of night, on the virtual clock with lines really rendered.

Every entry is made three seconds after its question ends, and a bare Enter that takes or hides the pad is charged the
same three seconds. A phone is tapped three seconds after its question appears. Pace and speech rate are the defaults.
"""

from dataclasses import replace
from functools import cache

from narrator.audio.recording import speech_seconds
from narrator.dialogue.loop import Estimate, VirtualClock
from narrator.game.forms import PASS
from narrator.game.questions import Move, NightChoice, Question
from narrator.play.autopilot import Autopilot
from narrator.ports.effects import Cue, Effect, Levels, Say
from narrator.ports.inputs import Tick
from narrator.storage.journal import Journal
from narrator.storage.plan import Plan
from narrator.telling.voice import Voice
from tests.support.fumbling import open_taps
from tests.support.phones import PhoneGame
from tests.support.tables import GameRoom, make_plan

SECONDS_AN_ENTRY = 3
NAMES = "Alice Ben Chloe David Emma Farid Grace Hugo Isla Jack Priya Marcus"
KEYPADS = ("screen", "earphone", "cards")
# Twelve players, holding every night role of their script.
DECKS = {
    "classic": "mafia " * 3 + "detective " * 2 + "doctor " + "townsperson " * 6,
    "original": "mafia " * 3 + "angel " * 2 + "villager " * 7,
    "seduction": "mafia mafia mafia silencer judas prostitute sheriff doctor vigilante romeo juliet baker",
    "extended": "boss mafioso mafioso advocate traitor sheriff doctor lady-night thief maniac scientist citizen",
    "campus": "mafioso mafioso detective doctor prostitute pimp medium gun-owner lover lover" + " village-idiot" * 2,
    "werewolf": "werewolf " * 3 + "seer defender witch hunter cupid wild-child bear-tamer villager villager",
}
NIGHTFALL = ("night", "howl")


class Passers:
    """With a victim, the killers choose that seat on the first night."""

    def __init__(self, victim: int = 0) -> None:
        self._victim = victim

    def watch(self, game: object) -> None:
        pass

    def move(self, question: Question) -> Move:
        kills = isinstance(question, NightChoice) and question.turn in ("mafia", "werewolves")
        return Move(self._victim if kills and self._victim in question.legal else question.nothing)

    def choice(self, seat: int, question: Question) -> int:
        return PASS


@cache
def rendered(speech: str) -> float:
    return speech_seconds(speech, Levels(Voice()))


class Stopwatch:
    def __init__(self, plan: Plan, victim: int = 0) -> None:
        self.room = PhoneGame(Journal(plan)) if plan.phones else GameRoom(plan)
        self._estimate, self._cues = Estimate(), []
        self.room._estimate = self._seconds_of
        self.clock: VirtualClock = self.room.clock
        self._pilot = Autopilot(self.room.live, Passers(victim), SECONDS_AN_ENTRY)
        self.clock.send(Tick())

    def _seconds_of(self, effect: Effect) -> float:
        if isinstance(effect, Cue):
            self._cues.append((effect.name, self.clock.now))
        return rendered(effect.speech) if isinstance(effect, Say) else self._estimate(effect)

    def times(self, *cues: str) -> list[float]:
        return [at for name, at in self._cues if name in cues]

    def to_the_first_role(self) -> float:
        """Until the first seat may take the pad, or everyone may take a card or look at their phone."""
        return self.room.settle().clock.now

    def nights(self, count: int) -> list[float]:
        while len(self.times("dawn")) < count:
            self._pilot.watch(self.clock.now)
            if open_taps(self.room) and self.room.live.board.phase != "day":
                taps = sorted(open_taps(self.room.wait(SECONDS_AN_ENTRY)), key=lambda tap: tap.value == PASS)
                for tap in {tap.phone: tap for tap in taps}.values():
                    self.clock.send(tap)
            elif not self.clock.step(self._pilot.due):
                for entry in self._pilot.act():
                    self.clock.send(entry)
        return [dawn - dusk for dusk, dawn in zip(self.times(*NIGHTFALL), self.times("dawn"), strict=False)]


def plan_for(script: str, roles: str | int, familiarity: str = "new", **table: object) -> Plan:
    return replace(make_plan(script, roles, names=NAMES.split(), **table), assigned=False, familiarity=familiarity)


def cell(seconds: float, target: float = 0) -> str:
    return f"{seconds:7.1f} {'MISS' if 0 < target < seconds else '':4}"


def heading(title: str, *columns: str) -> None:
    print(f"\n{title}\n{'':20}" + "".join(f"{column:>11} " for column in columns))


def openings() -> None:
    heading("To the first role: nine players, the slowest script's default deck", "new", "played 30", "rematch 10")
    tables = {secrets: {"secrets": secrets} for secrets in KEYPADS}
    tables |= {"eyes-free": {"secrets": "earphone", "eyes_free": True}, "phones": {"secrets": "cards", "phones": True}}
    for name, table in tables.items():
        print(f"{name:20}", end="")
        for familiarity, target in (("new", 0), ("played", 30), ("rematch", 10)):
            plans = (plan_for(script, 9, familiarity, **table) for script in DECKS)
            print(cell(max(Stopwatch(plan).to_the_first_role() for plan in plans), target), end="")
        print()


def seduction() -> None:
    heading("Seduction with reveal=all, from nightfall to dawn, at a new table", "night 1", "night 2")
    for secrets in KEYPADS:
        first, second = Stopwatch(plan_for("seduction", 9, secrets=secrets, options=["reveal=all"])).nights(2)
        print(f"{'9, called, ' + secrets:20}{cell(first)}{cell(second, 60)}")
    plan = plan_for("seduction", DECKS["seduction"], secrets="cards", phones=True, night="together")
    print(f"{'12, together':20}" + "".join(cell(night, 30) for night in Stopwatch(plan).nights(2)))


def every_role() -> None:
    """The deal is from the first role to nightfall, and a lap from its first "pass" sound to dawn."""
    heading("Twelve players who all pass", "deal 120", "lap 2: 150", "called 2: 90", "and a death", "lap 1: 240")
    for script, deck in DECKS.items():
        for secrets in KEYPADS:
            lap = Stopwatch(plan_for(script, deck, "played", secrets=secrets, night="lap"))
            first_role = lap.to_the_first_role()
            lap.nights(2)
            dusks, dawns = lap.times(*NIGHTFALL), lap.times("dawn")
            figures = [
                (dusks[0] - first_role, 120),
                (dawns[1] - min(at for at in lap.times("pass") if at > dusks[1]), 150),
            ]
            called = plan_for(script, deck, "played", secrets=secrets, options=["reveal=none"])
            # A death whose role is not told makes nearly every turn a timed one.
            figures += [(Stopwatch(called).nights(2)[1], 90), (Stopwatch(called, victim=12).nights(2)[1], 0)]
            figures.append((Stopwatch(plan_for(script, deck, secrets=secrets, night="lap")).nights(1)[0], 240))
            print(f"{script:10}{secrets:10}" + "".join(cell(*figure) for figure in figures))


def main() -> None:
    openings()
    seduction()
    every_role()


if __name__ == "__main__":
    main()
