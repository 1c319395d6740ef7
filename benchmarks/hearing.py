"""Voice input: accuracy on a folder of labelled recordings, then delay, idle cost and memory.

The folder holds labels.tsv (columns file, kind, expected, speaker), the recordings that it lists, and babble.flac.
With no folder, only synthetic speech is used. Each recording is heard in a room: three seconds of babble come before
it, and half a second after.

--languages takes a folder into which Debian's asterisk-core-sounds-es-wav, -fr-wav, -ru-wav and tuxpaint-stamps-default
were unpacked with dpkg -x, and measures the other languages on their numbers.
"""

import argparse
import csv
import os
import pty
import random
import subprocess
import sys
import tempfile
import threading
import time
import zlib
from collections import Counter
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from itertools import cycle, product
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile

from narrator import folders
from narrator.audio import piper, sound
from narrator.audio.engines import Engine
from narrator.cli.hear import question_of
from narrator.controls.hearing.expected import WOKEN
from narrator.controls.hearing.listener import Listener
from narrator.controls.hearing.models import RECOGNISERS, fetch_models, load
from narrator.controls.hearing.names import Pronunciations
from narrator.controls.hearing.recogniser import RATE, Verdict
from narrator.controls.hearing.recordings import Player, from_file
from narrator.controls.hearing.segmenter import FRAME
from narrator.controls.hearing.whisper.judging import Evidence, pooled, weigh
from narrator.errors import NarratorError
from narrator.language import english
from narrator.language_choice import languages
from narrator.ports.hearing import Heard
from tests.controls.hearing.real_table import asking, book_of, drawn_phrases, table_talk
from tests.support.room import virtual_room, wait_until
from tests.support.speech import HARD_NAMES, said, silence

ANSWERS = (
    "zero,one,two,three,four,five,six,seven,eight,nine,yes,no,repeat,undo,pass,"
    "Sheila,Marvin,Priya,Siobhan,Xavier,Martin,Stella,Oliver,Chloe,Mohammed"
)
TARGETS = {  # by decibels of speech over babble
    None: "right 98%",
    10: "right 80% with small and 45% with tiny, wrong and taken 1%, wrong and offered 6%, chatter 5%",
}
NAMES_ABROAD = ("Anna", "Boris", "Marie", "Juan", "Sofia", "Daniel")
READ_BACK = "yes,no"
RIDGE = 0.5
DRAWN_PHRASES = 150
BEFORE, AFTER = 3 * RATE, RATE // 2
VOICES = ("en-us", "en-gb")
NATURAL_VOICES = ("en_US-john-medium", "en_US-ljspeech-medium")
QUIET_SECONDS = 5
LONG_TALK = "I really think that it was the one in the corner last night"
TABLES = (8, 12, 30)
PHRASES = ("I accuse Priya", "seat eight", "five hands", "post on Bob", "nobody", "yes", "undo", "who is alive")
CALLS = ("I accuse Priya", "seat eight", "five hands", "who is alive")  # each after the wake word
KINDS = (("phrases", PHRASES, ""), ("after the wake word", CALLS, "Narrator, "))
NOT_CALLS = ("I accuse Bob", "Later, seat eight", "Wait a minute, who is alive", "The narrator said Bob")


class Delay(NamedTuple):
    """In seconds, from the last sample of speech."""

    whole: float
    wait: float
    compute: float
    processor: float


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hearing", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--sample", type=int, metavar="N", help="use only N of the recordings, or of the phrases")
    parser.add_argument("--half", type=int, choices=(0, 1), help="half of the speakers; the score was fitted on 0")
    parser.add_argument("--only", choices=("recordings", "talk"), help="leave out the other parts")
    parser.add_argument("--fit", action="store_true", help="print new weights for Whisper's score, and do no more")
    parser.add_argument("--languages", type=Path, metavar="FOLDER", help="measure the other languages, and no more")
    parser.add_argument("--recogniser", choices=RECOGNISERS, help="default: each whose model can be had")
    parser.add_argument("--model", type=Path)
    arguments = parser.parse_args()
    if arguments.fit:
        return fit(arguments)
    if arguments.languages:
        return other_languages(arguments)
    for name in [arguments.recogniser] if arguments.recogniser or arguments.model else RECOGNISERS:
        try:
            model = fetch_models(name, arguments.model)
        except NarratorError as error:
            print(f"{name}: unmeasured. {error}")
            continue
        print(f"\n{model.title}")
        recogniser = load(model)
        if not arguments.only:
            synthetic(recogniser)
        if arguments.only != "recordings":
            own_words(recogniser, arguments.sample)
        if arguments.folder and arguments.only != "talk":
            recorded(recogniser, arguments)
    if not arguments.only:
        fetch_models(model=Path("tiny"))
        whole_program("tiny")
    return None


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


@contextmanager
def piper_voices():
    """Piper is nearer to a person, and says each phrase a little differently every time."""
    with ExitStack() as stack:
        engines = {}
        for name in NATURAL_VOICES:
            piper.fetch_voice(name)
            engines[name] = stack.enter_context(closing(Engine.natural(name)))
        yield (
            lambda words, voice, rate: sound.resample(engines[voice].speak(f"{words}.", "", rate), sound.RATE, RATE) / 2
        )


def natural(recogniser, accusations):
    with piper_voices() as say:
        for title, phrases, call in (*KINDS, ("hard names", accusations, "")):
            print(
                f"Piper, 12 players, {title}: {trial(recogniser, 12, phrases, call, say, NATURAL_VOICES)}", flush=True
            )


def own_words(recogniser, sample):
    outcomes, delays, voices = Counter(), [], cycle(NATURAL_VOICES)
    phrases = [(question, *each) for question, talk in table_talk() for each in talk]
    with piper_voices() as say:
        for question, words, meaning in phrases[:: max(1, len(phrases) // (sample or len(phrases)))]:
            heard, delay = timed(recogniser, question, say(words, next(voices), 165))
            outcomes[outcome(heard, meaning)] += 1
            delays += [delay] if heard else []
    print(f"Piper, a table's own words: {dict(outcomes)}; {delay_summary(delays)}", flush=True)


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
    """The answer, and its Delay, had the sound arrived in real time."""
    posted = []
    listener = Listener(recogniser, posted.append)
    listener.ask(question)
    listener.hear(silence(1))
    heard, clock, delay = np.concatenate((samples, silence(1))), 0.0, Delay(0, 0, 0, 0)
    for start in range(0, len(heard), FRAME):
        began, worked, arrived = time.perf_counter(), time.process_time(), (start + FRAME) / RATE
        listener.hear(heard[start : start + FRAME])
        took, worked = time.perf_counter() - began, time.process_time() - worked
        clock = max(clock, arrived) + took
        if worked > FRAME / RATE:  # it recognised
            delay = Delay(0, arrived - len(samples) / RATE, took, worked)
        if answers := [each for each in posted if isinstance(each, Heard)]:
            return answers[0] if answers[0].meaning else None, delay._replace(whole=clock - len(samples) / RATE)
    return None, delay


def delay_summary(delays):
    if not delays:
        return "nothing was answered"
    usual = Delay(*np.median(delays, axis=0))
    return (
        f"delay median {usual.whole:.2f} s, worst {max(delays).whole:.2f} s (target 0.6): {usual.wait:.2f} s of waiting"
        f" for the end of speech, then {usual.compute:.2f} s to recognise, in {usual.processor:.2f} s of processor time"
    )


def whole_program(model):
    """`narrator play` on a terminal in a virtual room, at its first question. The sound server is not counted."""
    command = [sys.executable, "-m", "narrator", "play", "classic", "--players", "8", "--listen", "--model", model]
    command += ["--robotic"]
    outer, inner = pty.openpty()
    shown = bytearray()

    def watch():
        with suppress(OSError):
            while more := os.read(outer, 65536):
                shown.extend(more)

    with virtual_room() as room, tempfile.TemporaryDirectory() as home:
        env = {**room.env, "NARRATOR_HOME": home, "NARRATOR_MODELS": str(folders.models()), "TERM": "xterm-256color"}
        question = Path(home, "question.wav")
        with piper_voices() as say:  # tiny cannot make this question out in espeak-ng's voice
            soundfile.write(question, say("who is alive", NATURAL_VOICES[0], 165), RATE)
        with subprocess.Popen(command, env=env, stdin=inner, stdout=inner, stderr=inner) as game:
            os.close(inner)
            threading.Thread(target=watch, daemon=True).start()
            try:
                wait_until(lambda: b"I am listening" in shown, 60)
                for _ in range(3):
                    let_it_finish(room)
                    if b"Still in" in shown:
                        break
                    room.speak(question)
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


def labelled(arguments, half):
    with (arguments.folder / "labels.tsv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    rows = [row for row in rows if half in (None, zlib.crc32(row["speaker"].encode()) % 2)]
    return random.Random(0).sample(rows, min(len(rows), arguments.sample or len(rows)))


def recorded(recogniser, arguments):
    folder, rows = arguments.folder, labelled(arguments, arguments.half)
    babble, player = from_file(folder / "babble.flac"), Player(recogniser, question_of(ANSWERS))
    for decibels, targets in TARGETS.items():
        answers = [player.hear(in_a_room(folder, row, babble, decibels)) for row in rows]
        print("quiet" if decibels is None else f"a room, babble at {decibels} dB", f"(targets: {targets})")
        print(f"  {score(rows, answers)}", flush=True)
    print(f"babble alone, {len(babble) / RATE:.0f} s: answered {player.hear(babble) or 'nothing'}")
    player = Player(recogniser, question_of(READ_BACK))
    some = [row for row in rows if row["kind"] in ("yesno", "chatter")]
    answers = [player.hear(in_a_room(folder, row, babble, 10)) for row in some]
    print(f"yes or no after an offer, babble at 10 dB: {score(some, answers)}", flush=True)
    at_a_real_table(recogniser, folder, rows, babble)


def other_languages(arguments):
    """Real people's numbers in quiet, with the days of the week as words that are no answer."""
    share = arguments.languages / "usr/share"
    for code, language in languages().items():
        if language is english():
            continue
        recogniser = load(fetch_models(arguments.recogniser, arguments.model, language))
        numbers = [language.number(number) for number in range(21)]
        words = [language.answers[f"say.{key}"][0] for key in ("yes", "no", "repeat", "undo", "zero")]
        player = Player(recogniser, question_of(",".join([*numbers, *words, *NAMES_ABROAD]), language), language)
        for voice in (f"asterisk/sounds/{code}_*/digits/{{}}.wav", f"tuxpaint/stamps/symbols/math/{{}}_{code}.ogg"):
            labels = [*enumerate(numbers), *((f"day-{day}", "") for day in range(7))]
            clips = [(path, expected) for name, expected in labels for path in share.glob(voice.format(name))]
            rows = [{"expected": expected, "kind": "number" if expected else "other-word"} for _, expected in clips]
            if clips:
                answers = [player.hear(from_file(path)) for path, _ in clips]
                print(f"{language.name}, {voice.partition('/')[0]}: {score(rows, answers)}", flush=True)
    print("targets: right 90%, wrong and taken 2%")


def fit(arguments):
    """A logistic regression over both sizes of Whisper, in quiet and in a room: recorded words, and whole phrases."""
    folder, question = arguments.folder, question_of(ANSWERS)
    clips = [(question, row, from_file(folder / row["file"])) for row in labelled(arguments, 0)] + spoken_phrases(0)
    babble, samples, right, seen = from_file(folder / "babble.flac"), [], [], []
    for size in ("tiny", "small"):
        whisper = load(fetch_models(model=Path(size)))

        def note(heard, room, whisper=whisper):
            seen.append((*pooled(whisper.hearings(heard, room)), len(heard) / RATE))
            return Verdict()

        whisper.recognise = note
        for (question, row, clip), decibels in product(clips, TARGETS):
            seen.clear()
            Player(whisper, question).hear(mixed(clip, row, babble, decibels))
            for prompted, unprompted, seconds in seen:
                meaning, evidence = weigh(prompted, unprompted, book_of(question), seconds)
                if meaning not in (None, WOKEN):
                    samples.append(evidence)
                    right.append(meaning.casefold() == row["expected"].casefold())
    samples, weights = np.array(samples), np.zeros(len(Evidence._fields))
    for _ in range(25):  # Newton's method
        chances = 1 / (1 + np.exp(-samples @ weights))
        curvature = (samples.T * chances * (1 - chances)) @ samples + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, samples.T @ (right - chances) - RIDGE * weights)
    print(Evidence(*weights.round(2).tolist()))


def at_a_real_table(recogniser, folder, rows, babble):
    """The recorded digits as seat numbers among twelve players, and the recorded talk during their discussion."""
    question, _ = asking(12, "seat eight")
    meanings = {phrase: choice.meaning for choice in question.choices for phrase in choice.phrases}
    digits = [{**row, "expected": meanings[row["expected"]]} for row in rows if row["kind"] == "number"]
    player = Player(recogniser, question)
    answers = [player.hear(in_a_room(folder, row, babble, 10)) for row in digits]
    print(f"a real table of 12, digits in babble at 10 dB: {score(digits, answers)}", flush=True)
    player, stirred = Player(recogniser, replace(question, wake_word=True)), []
    for row in rows:
        if row["kind"] == "chatter":
            # Were the talk taken for the wake word, the answer after it would be accepted.
            player.answer(np.concatenate((from_file(folder / row["file"]), silence(1), said("nobody"))))
            stirred.append(any(isinstance(each, Heard) for each in player.posted))
    print(f"a real table of 12, chatter taken for the wake word: {sum(stirred)}/{len(stirred)}", flush=True)


def spoken_phrases(half):
    """Whole phrases, which the recordings lack, in synthetic voices. Each half is a draw of its own."""
    dice, clips = random.Random(half), []
    with piper_voices() as say:
        voices = cycle([*product([said], VOICES), *product([say], NATURAL_VOICES)])
        for question, words, meaning in drawn_phrases(dice, DRAWN_PHRASES):
            speak, voice = next(voices)
            line = "Narrator, " * question.wake_word + Pronunciations().spoken(words)
            row = {"file": f"{voice}: {line}", "kind": "phrase" if meaning else "other-talk", "expected": meaning}
            clips.append((question, row, np.pad(speak(line, voice, dice.randrange(140, 180)), RATE // 4)))
    return clips


def in_a_room(folder, row, babble, decibels):
    return mixed(from_file(folder / row["file"]), row, babble, decibels)


def mixed(samples, row, babble, decibels):
    """The babble is set against the mean power of the clip's 20 ms frames that are within 20 dB of the loudest."""
    if decibels is None:
        return samples
    size = RATE // 50
    powers = np.mean(samples[: len(samples) // size * size].reshape(-1, size) ** 2, axis=1)
    speech = powers[powers >= powers.max() / 100].mean()
    samples = np.pad(samples, (BEFORE, AFTER))
    start = zlib.crc32(row["file"].encode()) % (len(babble) - len(samples))
    noise = babble[start : start + len(samples)]
    return samples + noise * np.sqrt(speech / 10 ** (decibels / 10) / np.mean(noise**2))


def outcome(heard, expected):
    if heard is None:
        return "asked again"
    right = "right" if heard.meaning.casefold() == expected.casefold() else "wrong"
    return f"{right} and {'offered' if heard.doubtful else 'taken'}"


def score(rows, answers):
    pairs = list(zip(rows, answers, strict=True))
    outcomes = [outcome(heard, row["expected"]) for row, heard in pairs if row["expected"]]
    names = ("right", "right and taken", "wrong and taken", "wrong and offered")
    parts = {name: [each.startswith(name) for each in outcomes] for name in names}
    for kind in ("other-word", "chatter"):
        some = [heard for row, heard in pairs if row["kind"] == kind]
        parts[f"{kind} taken"] = [bool(heard and not heard.doubtful) for heard in some]
        parts[f"{kind} taken or offered"] = list(map(bool, some))
    return ", ".join(f"{name} {np.mean(hits):.1%} ({sum(hits)}/{len(hits)})" for name, hits in parts.items() if hits)


if __name__ == "__main__":
    main()
