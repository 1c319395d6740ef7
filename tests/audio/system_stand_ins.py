"""Runs the plain voice's worker through pyttsx3's real driver for macOS or Windows, over stand-ins for the system.

The stand-ins keep to what the systems document: on a Mac speech is written while the run loop turns, and stopping it
leaves an empty file; on Windows a plain Speak is over when it returns, and its end is then posted as a message.
"""

import json
import struct
import sys
import wave
from pathlib import Path
from types import ModuleType, SimpleNamespace

SAMPLES_A_LETTER = 100
said = []


def install(name, **contents):
    sys.modules[name] = module = ModuleType(name)
    vars(module).update(contents)
    return module


def cocoa():
    waiting, stoppers = [], []
    voices = {
        "com.apple.voice.compact.fr-FR.Thomas": ("fr_FR", "VoiceGenderMale"),
        "com.apple.speech.synthesis.voice.Albert": ("en_US", "VoiceGenderMale"),
        "com.apple.voice.compact.en-GB.Daniel": ("en_GB", "VoiceGenderMale"),
        "com.apple.voice.compact.en-AU.Karen": ("en_AU", "VoiceGenderFemale"),
        "com.apple.voice.compact.en-US.Samantha": ("en_US", "VoiceGenderFemale"),
    }

    def write(path, frames):
        common = struct.pack(">hIh", 1, frames, 16) + bytes.fromhex("400dac44000000000000")
        chunks = [(b"COMM", common), (b"SSND", bytes(8) + b"\x10\0" * frames)]
        body = b"AIFF" + b"".join(name + struct.pack(">I", len(data)) + data for name, data in chunks)
        Path(path).write_bytes(b"FORM" + struct.pack(">I", len(body)) + body)

    class Object:
        @classmethod
        def alloc(cls):
            return cls()

        def init(self):
            return self

    class Stopper(Object):
        addRunLoopStopper_toRunLoop_ = staticmethod(lambda stopper, _: stoppers.append(stopper))
        removeRunLoopStopperFromRunLoop_ = staticmethod(lambda _: stoppers.pop())

        def shouldRun(self):
            return not self.shouldStop

    class Synthesizer(Object):
        chosen, speed, speaking = next(iter(voices)), 200, None
        availableVoices = staticmethod(lambda: list(voices))

        @staticmethod
        def attributesForVoice_(name):
            return {"VoiceIdentifier": name, "VoiceLocaleIdentifier": voices[name][0], "VoiceGender": voices[name][1]}

        def initWithVoice_(self, _):
            return self

        def __getattr__(self, name):
            field = {"voice": "chosen", "rate": "speed", "delegate": "told", "volume": "speed"}
            if name.startswith("set"):
                return lambda value: name == "setVolume_" or setattr(self, field[name[3:-1].lower()], value)
            return lambda: getattr(self, field[name])

        def startSpeakingString_toURL_(self, text, path):
            def finish():
                write(path, SAMPLES_A_LETTER * len(text))
                said.append((self.chosen, self.speed))
                self.told.speechSynthesizer_didFinishSpeaking_(self, True)

            write(path, 0)
            self.speaking = finish
            waiting.append(finish)

        def stopSpeaking(self):
            if self.speaking in waiting:
                waiting.remove(self.speaking)

    def turn(*_):
        return bool(waiting) and (waiting.pop(0)(), True)[1]

    def timer(_delay, target, *_):
        waiting.append(lambda: target.onPumpFirst_(None))

    loop = SimpleNamespace(limitDateForMode_=lambda _: None, runMode_beforeDate_=turn)
    install("objc", python_method=lambda method: method, super=super)
    install("AppKit", NSSpeechSynthesizer=Synthesizer)
    install(
        "Foundation",
        NSURL=SimpleNamespace(fileURLWithPath_=str),
        NSDate=SimpleNamespace(dateWithTimeIntervalSinceNow_=float),
        NSDefaultRunLoopMode="default",
        NSObject=Object,
        NSRunLoop=SimpleNamespace(currentRunLoop=lambda: loop),
        NSTimer=SimpleNamespace(scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_=timer),
    )
    helper = install(
        "PyObjCTools.AppHelper",
        PyObjCAppHelperRunLoopStopper=Stopper,
        stopEventLoop=lambda: stoppers and stoppers[-1].stop(),
    )
    install("PyObjCTools", AppHelper=helper)


def sapi():
    messages, sinks = [], []

    def token(name, language, gender):
        facts = {"Language": language, "Gender": gender, "Age": "Adult"}
        return SimpleNamespace(Id=name, GetDescription=lambda: name, GetAttribute=facts.get)

    tokens = [("Hedda", "407", "Female"), ("Sam", "409;9", "Male"), ("David", "409", "Male"), ("Zira", "409", "Female")]
    tokens = [token(*each) for each in tokens]

    class Voice:
        Voice, AudioOutputStream = tokens[0], None

        def GetVoices(self):
            return tokens

        def Speak(self, text, flags=0):
            with wave.open(self.AudioOutputStream.path, "wb") as file:
                file.setparams((1, 2, 22050, 0, "NONE", ""))
                file.writeframes(b"\0\x10" * SAMPLES_A_LETTER * len(text))
            said.append((self.Voice.Id, self.Rate))
            messages.append(lambda: sinks[0]._ISpeechVoiceEvents_EndStream(1, 0))

    class Stream:
        def Open(self, path, _mode):
            self.path = path

        def close(self):
            pass

    def pump():
        while messages:
            messages.pop(0)()

    client = install(
        "comtypes.client",
        CreateObject=lambda name: Voice() if name.lower() == "sapi.spvoice" else Stream(),
        GetEvents=lambda _, sink: sinks.append(sink),
    )
    install("comtypes", client=client)
    install("comtypes.gen", SpeechLib=SimpleNamespace(SSFMCreateForWrite=3))
    install("pythoncom", PumpWaitingMessages=pump)


if __name__ == "__main__":
    import pyttsx3.engine

    from narrator.audio.workers.quick import Synthesiser

    driver, requests = sys.argv[1], json.loads(sys.argv[2])
    {"nsss": cocoa, "sapi5": sapi}[driver]()
    pyttsx3.init = lambda: pyttsx3.engine.Engine(driver)
    synthesiser = Synthesiser()
    letters = [len(synthesiser.answer(request, b"")[1]) / 2 / SAMPLES_A_LETTER for request in requests]
    print(json.dumps([letters, said]))
