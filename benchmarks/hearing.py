"""Voice input: accuracy on a folder of labelled recordings, then delay, idle cost and memory.

The folder holds labels.tsv (columns file, kind, expected, speaker), the recordings that it lists, and babble.flac.
With no folder, only synthetic speech is used.
"""

import argparse
import csv
import os
import pty
import random
import statistics
import subprocess
import sys
import tempfile
import threading
import time
import zlib
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np

from narrator import folders
from narrator.audio import piper, sound
from narrator.audio.engines import Engine
from narrator.cli.hear import question_of
from narrator.controls.hearing import RECOGNISERS, fetch_models
from narrator.controls.hearing.expected import Expected
from narrator.controls.hearing.listener import Listener
from narrator.controls.hearing.loading import load
from narrator.controls.hearing.names import Pronunciations
from narrator.controls.hearing.recogniser import RATE
from narrator.controls.hearing.recordings import Player, from_file
from narrator.controls.hearing.segmenter import FRAME
from narrator.errors import NarratorError
from narrator.ports.hearing import Heard
from tests.controls.hearing.real_table import asking
from tests.support.room import virtual_room, wait_until
from tests.support.speech import HARD_NAMES, said, silence

ANSWERS = (
    "zero,one,two,three,four,five,six,seven,eight,nine,yes,no,repeat,undo,pass,"
    "Sheila,Marvin,Priya,Siobhan,Xavier,Martin,Stella,Oliver,Chloe,Mohammed"
)
LEAST_RIGHT = {None: 90, 20: 75, 10: 50}  # by decibels of speech over babble
AMID_TALK = 30  # answers that are also tried in the middle of a longer stretch of babble
VOICES = ("en-us", "en-gb")
NATURAL_VOICES = ("en_US-john-medium", "en_US-ljspeech-medium")
QUIET_SECONDS = 5
LONG_TALK = "I really think that it was the one in the corner last night"
TABLES = (8, 12, 30)
PHRASES = ("I accuse Priya", "seat eight", "five hands", "post on Bob", "nobody", "yes", "undo", "who is alive")
CALLS = ("I accuse Priya", "seat eight", "five hands", "who is alive")  # each after the wake word
KINDS = (("phrases", PHRASES, ""), ("after the wake word", CALLS, "Narrator, "))
NOT_CALLS = ("I accuse Bob", "Later, seat eight", "Wait a minute, who is alive", "The narrator said Bob")


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hearing", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--sample", type=int, metavar="N", help="use only N of the recordings")
    parser.add_argument("--half", type=int, choices=(0, 1), help="half of the speakers; thresholds were set on 0")
    parser.add_argument("--no-plain", action="store_true", help="leave out plain transcription, to halve the time")
    parser.add_argument("--recogniser", choices=RECOGNISERS, help="default: each whose model can be had")
    parser.add_argument("--model", type=Path)
    arguments = parser.parse_args()
    for name in [arguments.recogniser] if arguments.recogniser or arguments.model else RECOGNISERS:
        try:
            model = fetch_models(name, arguments.model)
        except NarratorError as error:
            print(f"{name}: unmeasured. {error}")
            continue
        print(f"\n{model.title}")
        recogniser = load(model)
        synthetic(recogniser)
        if arguments.folder:
            recorded(recogniser, arguments, plain=not arguments.no_plain)
    fetch_models(model=Path("tiny"))
    whole_program("tiny")


def synthetic(recogniser):
    """Each phrase is said to the question that a real table would have open."""
    for players in TABLES:
        for title, phrases, call in KINDS:
            print(f"synthetic, {players} players, {title}: {trial(recogniser, players, phrases, call)}", flush=True)
    accusations = [f"I accuse {name}" for name in HARD_NAMES]
    print(f"synthetic, 30 players, hard names: {trial(recogniser, 30, accusations, '')}")
    natural(recogniser, accusations)
    discussion, _ = asking(12, CALLS[0], wake_word=True)
    answers = [timed(recogniser, discussion, said(words, voice, 165))[0] for voice in VOICES for words in NOT_CALLS]
    print(f"synthetic, 12 players, talk with no wake word: answered {sum(map(bool, answers))} of {len(answers)}")


def natural(recogniser, accusations):
    """Piper is nearer to a person, and says each phrase a little differently every time."""
    engines = {}
    for name in NATURAL_VOICES:
        piper.fetch_voice(name)
        engines[name] = Engine.natural(name)

    def say(words, voice, rate):
        return sound.resample(engines[voice].speak(f"{words}.", "", rate), sound.RATE, RATE) / 2

    for title, phrases, call in (*KINDS, ("hard names", accusations, "")):
        print(f"Piper, 12 players, {title}: {trial(recogniser, 12, phrases, call, say, NATURAL_VOICES)}", flush=True)
    for engine in engines.values():
        engine.close()


def trial(recogniser, players, phrases, call, say=said, voices=VOICES):
    outcomes, delays = Counter(), []
    for phrase in phrases:
        question, meaning = asking(players, phrase, wake_word=bool(call))
        for voice in voices:
            answer, delay = timed(recogniser, question, say(call + Pronunciations().spoken(phrase), voice, 165))
            outcomes[outcome(answer, meaning)] += 1
            delays += [delay] if answer else []
    return f"{dict(outcomes)}; {delay_summary(delays)}"


def timed(recogniser, question, samples):
    """The answer, and how long after the last sample it would have come, had the sound arrived in real time."""
    posted = []
    listener = Listener(recogniser, posted.append)
    listener.ask(question)
    listener.hear(silence(1))
    heard, clock = np.concatenate((samples, silence(1))), 0.0
    for start in range(0, len(heard), FRAME):
        began = time.perf_counter()
        listener.hear(heard[start : start + FRAME])
        clock = max(clock, (start + FRAME) / RATE) + time.perf_counter() - began
        if answers := [each.meaning for each in posted if isinstance(each, Heard)]:
            return answers[0], clock - len(samples) / RATE
    return None, 0.0


def delay_summary(delays):
    if not delays:
        return "nothing was answered"
    return f"delay median {statistics.median(delays):.2f} s, worst {max(delays):.2f} s (target 0.6)"


def whole_program(model):
    """`narrator play` on a terminal in a virtual room, at its first question. The sound server is not counted."""
    command = [sys.executable, "-m", "narrator", "play", "classic", "--players", "8", "--listen", "--model", model]
    outer, inner = pty.openpty()
    shown = bytearray()

    def watch():
        with suppress(OSError):
            while more := os.read(outer, 65536):
                shown.extend(more)

    with virtual_room() as room, tempfile.TemporaryDirectory() as home:
        env = {**room.env, "NARRATOR_HOME": home, "NARRATOR_MODELS": str(folders.models()), "TERM": "xterm-256color"}
        with subprocess.Popen(command, env=env, stdin=inner, stdout=inner, stderr=inner) as game:
            os.close(inner)
            threading.Thread(target=watch, daemon=True).start()
            try:
                wait_until(lambda: b"I am listening" in shown, 60)
                for rate, voice in product((130, 150, 170), VOICES):
                    let_it_finish(room)
                    if b"Still in" in shown:
                        break
                    room.speak("who is alive", voice=voice, rate=rate)
                    time.sleep(1)
                else:
                    raise SystemExit(f"The game did not answer a spoken question with {model}.")
                room.speak(LONG_TALK)  # the longer the sound, the more memory it takes to recognise
                time.sleep(3)
                before, _ = usage(game.pid)
                time.sleep(QUIET_SECONDS)
                after, peak = usage(game.pid)
            finally:
                game.terminate()
    os.close(outer)
    print(f"\nthe whole program with {model}, after answering a spoken question")
    print(f"peak memory, summed over its processes: {peak:.0f} MB (target 400)")
    print(f"listening to a quiet room: {(after - before) / QUIET_SECONDS:.1%} of a core (target 10%)")


def let_it_finish(room):
    for _ in range(40):
        with room.record() as tape:
            time.sleep(1)
        if tape.silent:
            return


def usage(process):
    """Seconds of processor time and peak megabytes, of a process and all that descend from it."""
    folder = Path("/proc", str(process))
    times = (folder / "stat").read_text().rpartition(")")[2].split()[11:15]
    peak = (folder / "status").read_text().partition("VmHWM:")[2].split()[:1]
    own = np.array([sum(map(int, times)) / os.sysconf("SC_CLK_TCK"), sum(map(int, peak)) * 1024 / 1e6])
    return own + sum(usage(child) for path in folder.glob("task/*/children") for child in path.read_text().split())


def recorded(recogniser, arguments, *, plain):
    with (arguments.folder / "labels.tsv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    rows = [row for row in rows if arguments.half in (None, zlib.crc32(row["speaker"].encode()) % 2)]
    rows = random.Random(0).sample(rows, min(len(rows), arguments.sample or len(rows)))
    babble, question = from_file(arguments.folder / "babble.flac"), question_of(ANSWERS)
    player, book = Player(recogniser, question), Expected(question.choices)
    methods = {"narrator": player.answer}
    if plain:
        methods["plain transcription"] = lambda samples: book.read([*recogniser.transcribe(samples), ""][0]).meaning
    for decibels, least in LEAST_RIGHT.items():
        print("clean" if decibels is None else f"babble at {decibels} dB", end=": ")
        print(f"targets: right {least}%, wrong 1%, other words 3%, chatter 1%")
        clips = [mixed(from_file(arguments.folder / row["file"]), babble, decibels, row["file"]) for row in rows]
        for title, method in methods.items():
            print(f"  {title:<20}{score(rows, list(map(method, clips)))}", flush=True)
    print(f"babble alone, {len(babble) / RATE:.0f} s: answered {player.answer(babble) or 'nothing'}")
    some = [row for row in rows if row["expected"]][:AMID_TALK]
    for decibels in (20, 10):
        clips = [np.pad(from_file(arguments.folder / row["file"]), (3 * RATE, RATE)) for row in some]
        answers = [
            player.answer(mixed(clip, babble, decibels, row["file"])) for row, clip in zip(some, clips, strict=True)
        ]
        print(f"babble at {decibels} dB that goes on before and after: {score(some, answers)}", flush=True)
    at_a_real_table(recogniser, arguments.folder, rows, babble)  # last, as it changes what the recogniser expects


def at_a_real_table(recogniser, folder, rows, babble):
    """The recorded digits as seat numbers among twelve players, and the recorded talk during their discussion."""
    question, _ = asking(12, "seat eight")
    meanings = {phrase: choice.meaning for choice in question.choices for phrase in choice.phrases}
    digits = [{**row, "expected": meanings[row["expected"]]} for row in rows if row["kind"] == "number"]
    player = Player(recogniser, question)
    answers = [player.answer(mixed(from_file(folder / row["file"]), babble, 10, row["file"])) for row in digits]
    print(f"a real table of 12, digits in babble at 10 dB: {score(digits, answers)}", flush=True)
    player, stirred = Player(recogniser, replace(question, wake_word=True)), []
    for row in rows:
        if row["kind"] == "chatter":
            # Were the talk taken for the wake word, the answer after it would be accepted.
            player.answer(np.concatenate((from_file(folder / row["file"]), silence(1), said("nobody"))))
            stirred.append(any(isinstance(each, Heard) for each in player.posted))
    print(f"a real table of 12, chatter taken for the wake word: {sum(stirred)}/{len(stirred)}", flush=True)


def mixed(samples, babble, decibels, seed):
    """The babble is set against the mean power of the clip's 20 ms frames that are within 20 dB of the loudest."""
    if decibels is None:
        return samples
    size = RATE // 50
    powers = np.mean(samples[: len(samples) // size * size].reshape(-1, size) ** 2, axis=1)
    speech = powers[powers >= powers.max() / 100].mean()
    start = zlib.crc32(seed.encode()) % (len(babble) - len(samples))
    noise = babble[start : start + len(samples)]
    return samples + noise * np.sqrt(speech / 10 ** (decibels / 10) / np.mean(noise**2))


def outcome(answer, expected):
    return "asked again" if answer is None else "right" if answer.casefold() == expected.casefold() else "wrong"


def score(rows, answers):
    pairs = list(zip(rows, answers, strict=True))
    outcomes = [outcome(answer, row["expected"]) for row, answer in pairs if row["expected"]]
    parts = {name: [each == name for each in outcomes] for name in ("right", "asked again", "wrong")}
    for kind in ("other-word", "chatter"):
        parts[kind] = [answer is not None for row, answer in pairs if row["kind"] == kind]
    return ", ".join(f"{name} {np.mean(hits):.1%} ({sum(hits)}/{len(hits)})" for name, hits in parts.items() if hits)


if __name__ == "__main__":
    main()
