"""Opens the devices of a live table, changes them when set-up asks, and closes them whatever happens."""

import argparse
import os
import signal
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from narrator.audio.captions import CaptionTimer
from narrator.audio.cardless import Cardless
from narrator.cli import machine
from narrator.cli.flags import language_of
from narrator.cli.natural_voices import NaturalVoices, engine_of
from narrator.controls.terminal.keyboard import Keyboard
from narrator.controls.terminal.piped import PipedLines
from narrator.controls.terminal.plain import PlainLines
from narrator.controls.terminal.screen import FullScreen, can_draw
from narrator.dialogue.loop import Inbox
from narrator.errors import NarratorError
from narrator.language_choice import usual_language
from narrator.messages import Text, message
from narrator.ports.effects import Device, Effect
from narrator.ports.inputs import Quit
from narrator.ports.relay import Relay
from narrator.storage.settings import Settings

if TYPE_CHECKING:
    from narrator.controls.hearing.names import Pronunciations

DEFAULT_PORT = 8080


class Equipment:
    """The table's Host, and one Device that stands for all the others."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        machine.be_frugal()
        self.inbox = Inbox()
        self.language = language_of(arguments)  # the table's
        self.problems: list[Text] = []
        self.interrupted = False
        self.has_keyboard = not arguments.screenless
        self.has_sound = False
        self.has_screen = self.has_keyboard and not arguments.plain and can_draw()
        self.has_desktop = self.has_keyboard and machine.has_desktop()
        self._arguments = arguments
        self._devices: dict[str, Device] = {}
        self._relay = Relay()
        self._equipped = Settings()
        self._untold: list[Text] = []
        self._screen: FullScreen | None = None

    def open_speaker(self) -> None:
        """First of all, since the speech engine starts while the rest is loading."""
        arguments = self._arguments
        self._shut("speaker")
        speaker: Device = CaptionTimer(self.inbox, self._is_run_by_a_program)
        if not arguments.no_sound:
            from narrator.audio.speaker import NoSoundDevice, Speaker

            aloud = partial(Speaker, self.inbox, device=arguments.speaker, choice=self.voices.choice, relay=self._relay)
            if not self._relay.cardless:
                try:
                    speaker, self.has_sound = aloud(wait_for_device=arguments.screenless), True
                except NoSoundDevice as error:
                    self.problems.append(message("output.by-captions", reason=error.text))
                    self._relay.cardless = True
            if self._relay.cardless:
                speaker = Cardless(self.inbox, self._relay, speaker, partial(aloud, wait_for_device=True))
        self._devices = {"speaker": speaker, **self._devices}

    @cached_property
    def voices(self) -> NaturalVoices:
        return NaturalVoices(engine_of(self._arguments))

    @property
    def _can_speak(self) -> bool:
        return self.has_sound or (self._relay.cardless and "phones" in self._devices)

    def _is_run_by_a_program(self) -> bool:
        """Its answers are piped in and its captions piped out, so there is no reader to wait for."""
        return self.has_keyboard and not os.isatty(0) and not os.isatty(1) and "phones" not in self._devices

    def open_phones(self, saved: tuple[str | None, int] | None) -> tuple[str, str, tuple[str | None, int]]:
        """Returns the address, the table code, and the host and port number. `saved` is those of a resumed game."""
        from narrator.controls.phones import PhoneServer
        from narrator.controls.phones.address import lan_address

        host, port = saved or (None, DEFAULT_PORT)
        host, port = self._arguments.host or host, port if self._arguments.port is None else self._arguments.port
        if not host and not self.has_keyboard:
            lan_address(or_unlikely=False)  # a bridge or a tunnel is up at boot, well before the Wi-Fi
        self._shut("phones")
        relay = None if self._arguments.no_sound else self._relay
        self._devices["phones"] = server = PhoneServer(self.inbox, host=host, port_number=port, relay=relay)
        if self._relay.cardless:
            self._untold.append(message("sound.offered"))
        return server.address, server.code, (host, server.port_number)

    def close_phones(self) -> None:
        self._shut("phones")

    def open_in_browser(self, url: str) -> None:
        machine.open_in_browser(url)

    def insist_on_earphone(self, settings: Settings) -> None:
        """One that was asked for by a flag is refused at once, rather than its secrets going elsewhere."""
        self._earphone(settings)
        self._equipped.earphone = settings.earphone

    def open_controls(self) -> None:
        from narrator.controls.pads.watching import Pads

        for number in (signal.SIGINT, signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
            signal.signal(number, self._on_signal)
        self._devices["pads"] = Pads(self.inbox, paths=self._arguments.pad or (), screenless=self._arguments.screenless)
        if self.has_keyboard or machine.has_desktop():  # a Pi never sleeps, and can spare no memory
            self._devices["awake"] = machine.Awake()
        if self.has_keyboard:
            self._devices["keys"] = Keyboard(self.inbox) if os.isatty(0) else PipedLines(self.inbox)
        if self.has_screen:
            self._devices["screen"] = self._screen = FullScreen(self.inbox)
        else:
            self._devices["screen"] = PlainLines(echo=self.has_keyboard and os.isatty(0))

    def apply(self, effect: Effect) -> None:
        for device in self._devices.values():
            device.apply(effect)

    def close(self) -> None:
        with ExitStack() as closing:
            for name in list(self._devices):
                closing.callback(self._shut, name)

    def has_microphone(self) -> bool:
        from narrator.audio import pulse
        from narrator.controls.hearing.capture import microphone_present

        served = pulse.layout()
        return not (served and served.hears_only_the_speaker) and microphone_present()

    def has_natural_voice(self) -> bool:
        from narrator.audio import piper

        return self._can_speak and piper.installed()

    def earphones(self) -> list[str]:
        from narrator.audio.devices import earphones

        return earphones(self._arguments.speaker) if self.has_sound else []

    def pairing(self) -> str:
        from narrator.audio.devices import pairing

        return pairing()

    def equip(self, settings: Settings) -> list[Text]:
        if settings.language not in ("", self.language.code):
            self.language, self._equipped.listen = usual_language(settings.language), False
            self._shut("microphone")
            vars(self).pop("_pronunciations", None)
        _ = self._pronunciations  # so that a damaged file is told of now, before the first question
        problems, self._untold = self._untold, []
        for setting, change in (("earphone", self._earphone), ("listen", self._microphone), ("natural", self._natural)):
            if getattr(settings, setting) != getattr(self._equipped, setting):
                try:
                    change(settings)
                except NarratorError as error:
                    setattr(settings, setting, getattr(Settings, setting))
                    problems.append(error.text)
        if settings.eyes_free and not settings.earphone and "phones" not in self._devices:
            settings.eyes_free = False
            problems.append(message("equipment.eyes-free-off"))
        self._equipped = replace(settings)
        return problems

    def pronounce(self, name: str) -> str:
        return self._pronunciations.spoken(name)

    def set_sounds_like(self, name: str, spelling: str) -> None:
        self._pronunciations.set_sounds_like(name, spelling)

    def sound_alikes(self, names: Sequence[str]) -> list[tuple[str, str]]:
        from narrator.controls.hearing.names import sound_alikes

        return sound_alikes(names, self._pronunciations)

    def said_the_same(self, names: Sequence[str]) -> list[tuple[str, str]]:
        from narrator.controls.hearing.names import said_the_same

        return said_the_same(names, self._pronunciations)

    def power_off(self) -> None:
        machine.power_off()

    @cached_property
    def _pronunciations(self) -> "Pronunciations":
        from narrator.controls.hearing.names import Pronunciations

        pronunciations, trouble = Pronunciations.load_or_empty(self.language)
        self._untold += [message("setup.left-out", text=trouble)] if trouble else []
        return pronunciations

    def _earphone(self, settings: Settings) -> None:
        self._shut("earphone")
        if settings.earphone:
            from narrator.audio.earphone import Earphone

            self._devices["earphone"] = Earphone(self.inbox, settings.earphone)

    def _microphone(self, settings: Settings) -> None:
        self._shut("microphone")
        if settings.listen:
            from narrator.controls.hearing.after_the_voice import AfterTheVoice
            from narrator.controls.hearing.microphone import Microphone
            from narrator.controls.hearing.models import fetch_models, models_present

            recogniser, model = self._arguments.recogniser, self._arguments.model
            if not models_present(recogniser, model, self.language):
                with self._downloading():
                    fetch_models(recogniser, model, self.language)
            microphone = Microphone(self.inbox, recogniser=recogniser, model=model, language=self.language)
            self._devices["microphone"] = AfterTheVoice(microphone, self._relay)

    def _natural(self, settings: Settings) -> None:
        if engine_of(self._arguments) == "best":  # an engine that was named comes before the saved choice
            self.voices.choice.wanted = "best" if settings.natural else "plain"

    @contextmanager
    def _downloading(self) -> Iterator[None]:
        """Shows the progress bar, and lets Ctrl-C stop the download alone."""
        before = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            with self._screen.set_aside() if self._screen else nullcontext():
                yield
        except KeyboardInterrupt:
            raise NarratorError(message("equipment.download-stopped")) from None
        finally:
            signal.signal(signal.SIGINT, before)

    def _on_signal(self, number: int, _frame: object) -> None:
        self.interrupted = number == signal.SIGINT
        self.inbox.post(Quit())

    def _shut(self, name: str) -> None:
        if device := self._devices.pop(name, None):
            device.close()
