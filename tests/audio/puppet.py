"""A Speaker and an Earphone in a process of their own, because ALSA reads a room's settings only once."""

import os
import pickle
import queue
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from narrator.errors import NarratorError


class Inbox:
    """A port that notes when each input came."""

    stamp = 0

    def __init__(self):
        self.queue = queue.Queue()
        self.seen = []

    def post(self, happening, moment=None):
        self.seen.append(happening)
        self.queue.put((happening, moment or time.monotonic()))

    def expect(self, kind, seconds=30):
        """The next input, which must be of this kind, and its moment."""
        happening, moment = self.queue.get(timeout=seconds)
        assert happening == kind or type(happening) is kind, happening
        return happening, moment


class Puppet(Inbox):
    def __init__(self, env):
        super().__init__()
        self._results = queue.Queue()
        self._process = subprocess.Popen(
            [sys.executable, "-m", "tests.audio.puppet"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env={**env, "NARRATOR_HOME": os.environ["NARRATOR_HOME"]},
            cwd=Path(__file__).parents[2],
        )
        threading.Thread(target=self._listen, daemon=True).start()

    def open(self, part, *arguments, **options):
        self.call(part, *arguments, **options)

    def apply(self, *effects):
        """Returns the moment before they were applied."""
        return self.call("apply", effects)

    def call(self, name, *arguments, **options):
        pickle.dump((name, arguments, options), self._process.stdin)
        self._process.stdin.flush()
        result = self._results.get(timeout=30)
        if isinstance(result, NarratorError):
            raise result
        return result

    def close(self):
        """Closing must be clean, and nothing may ever have been printed."""
        self._process.stdin.close()
        try:
            status = self._process.wait(20)
        finally:
            self._process.kill()
        printed = self._process.stderr.read().decode()
        assert (status, printed) == (0, ""), f"status {status}: {printed}"

    def _listen(self):
        with suppress(EOFError):
            while True:
                moment, message = pickle.load(self._process.stdout)
                self.post(message, moment) if moment else self._results.put(message)


class Stage:
    """The other end."""

    stamp = 0

    def __init__(self):
        self.devices = []
        self._lock = threading.Lock()

    def speaker(self, **options):
        from narrator.audio.speaker import Speaker

        self.devices.append(Speaker(self, **options))

    def earphone(self, *arguments, **options):
        from narrator.audio.earphone import Earphone

        self.devices.append(Earphone(self, *arguments, **options))

    def names(self, speaker=None):
        from narrator.audio import devices

        return devices.outputs(), devices.earphones(speaker)

    def fix_rate(self, rate):
        """The room takes any rate and number of channels. Many cards do not."""
        from narrator.audio import portaudio

        sounddevice, known = portaudio.library(), portaudio.output_devices()
        real = sounddevice.OutputStream

        def strict(**options):
            if (options["samplerate"], options["channels"]) != (rate, 1):
                raise sounddevice.PortAudioError("Invalid sample rate")
            return real(**options)

        sounddevice.OutputStream = strict
        fixed = {"default_samplerate": rate, "max_output_channels": 1}
        portaudio.output_devices = lambda: {name: device | fixed for name, device in known.items()}

    def break_once(self, device, method):
        def broken(*_):
            delattr(self.devices[device], method)
            raise RuntimeError("unforeseen")

        setattr(self.devices[device], method, broken)

    def meter(self):
        return self.devices[0].meter

    def apply(self, effects):
        moment = time.monotonic()
        for effect in effects:
            for device in self.devices:
                device.apply(effect)
        return moment

    def post(self, happening):
        self._send(time.monotonic(), happening)

    def serve(self):
        with suppress(EOFError):
            while True:
                name, arguments, options = pickle.load(sys.stdin.buffer)
                try:
                    self._send(None, getattr(self, name)(*arguments, **options))
                except NarratorError as error:
                    self._send(None, error)
        for device in self.devices:
            device.close()

    def _send(self, moment, message):
        with self._lock:
            sys.stdout.buffer.write(pickle.dumps((moment, message)))
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    Stage().serve()
