"""How long a table waits: the deal, a lap and a called night, on the virtual clock with lines really rendered.

Twelve players hold every night role of their script, at the default pace and speech rate. Every entry is made three
seconds after its question ends, and a bare Enter that takes or hides the pad is charged the same three seconds.
Nobody dies, so that every seat and every turn is there on the second night.
"""

from dataclasses import replace
from functools import cache

from narrator.audio.recording import speech_seconds
from narrator.dialogue.clocks import Estimate, VirtualClock
from narrator.game.questions import PASS, Move, Question
from narrator.play.autopilot import Autopilot
from narrator.ports.effects import Cue, Effect, Levels, Say
from narrator.ports.inputs import Tick
from narrator.telling.voice import Voice
from tests.support.tables import GameRoom, make_plan

SECONDS_AN_ENTRY = 3
TARGETS = {"deal": 120, "lap": 150, "called": 90}
NAMES = "Alice Ben Chloe David Emma Farid Grace Hugo Isla Jack Priya Marcus"
DECKS = {
    "classic": "mafia " * 3 + "detective " * 2 + "doctor " + "townsperson " * 6,
    "original": "mafia " * 3 + "angel " * 2 + "villager " * 7,
    "seduction": "mafia mafia mafia silencer judas prostitute sheriff doctor vigilante romeo juliet baker",
    "extended": "boss mafioso mafioso advocate traitor sheriff doctor lady-night thief maniac scientist citizen",
    "campus": "mafioso mafioso detective doctor prostitute pimp medium gun-owner lover lover" + " village-idiot" * 2,
}


class Passers:
    def watch(self, game: object) -> None:
        pass

    def move(self, question: Question) -> Move:
        return Move(question.nothing)

    def choice(self, seat: int, question: Question) -> int:
        return PASS


@cache
def rendered(speech: str) -> float:
    return speech_seconds(speech, Levels(Voice()))


def two_nights(script: str, secrets: str, night: str) -> dict[str, float]:
    """The deal runs from the end of the welcome to nightfall; a lap from its first "pass" sound to dawn."""
    plan = make_plan(script, DECKS[script], secrets=secrets, night=night, names=NAMES.split())
    room = GameRoom(replace(plan, assigned=False))
    estimate, cues, keys_line = Estimate(), [], room.live.words("opening.keys")

    def seconds_of(effect: Effect) -> float:
        if isinstance(effect, Say) and effect.caption == keys_line:
            cues.append(("deal", clock.now + rendered(effect.speech)))
        elif isinstance(effect, Cue):
            cues.append((effect.name, clock.now))
        return rendered(effect.speech) if isinstance(effect, Say) else estimate(effect)

    clock, pilot = VirtualClock(room.table, seconds_of), Autopilot(room.live, Passers(), SECONDS_AN_ENTRY)
    clock.send(Tick())
    while len(dawns := [at for name, at in cues if name == "dawn"]) < 2:
        pilot.watch(clock.now)
        if not clock.step(pilot.due):
            for entry in pilot.act():
                clock.send(entry)
    dusks = [at for name, at in cues if name == "night"]
    firsts = [next((at for name, at in cues if name == "pass" and at > dusk), dusk) for dusk in dusks]
    return {
        "deal": dusks[0] - dict(cues)["deal"],
        "lap": max(dawn - first for dawn, first in zip(dawns, firsts, strict=True)),
        "night 1": dawns[0] - dusks[0],
        "night 2": dawns[1] - dusks[1],
    }


def main() -> None:
    print(f"{'seconds':20}{'deal':>11}{'lap':>11}{'called 2':>11}   whole nights: by lap 1, 2; called 1")
    print(f"{'target':20}" + "".join(f"{target:>6}     " for target in TARGETS.values()))
    for script in DECKS:
        for secrets in ("screen", "earphone", "cards"):
            lap, called = two_nights(script, secrets, "lap"), two_nights(script, secrets, "called")
            figures = {"deal": max(lap["deal"], called["deal"]), "lap": lap["lap"], "called": called["night 2"]}
            cells = "".join(f"{figures[key]:6.1f} {'MISS' if figures[key] > TARGETS[key] else '':4}" for key in TARGETS)
            whole = f"{lap['night 1']:.0f}, {lap['night 2']:.0f}; {called['night 1']:.0f}"
            print(f"{script:10}{secrets:10}{cells}   {whole}")


if __name__ == "__main__":
    main()
