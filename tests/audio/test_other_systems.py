"""Which output can be the earphone on a Mac and on Windows, over stand-ins that list what those systems list."""

import ctypes
import struct
from itertools import permutations
from types import SimpleNamespace

import pytest

from narrator.audio import devices, kinds, macos, outlet, portaudio, pulse, windows
from narrator.audio.workers.card import Card
from narrator.errors import NarratorError

LAPTOP, SOCKET, USB, TV = "Haut-parleurs MacBook", "Écouteurs externes", "USB Audio Device", "LG"
MAC = {
    LAPTOP: (b"bltn", "BuiltInSpeakerDevice"),
    SOCKET: (b"bltn", "BuiltInHeadphoneOutputDevice"),
    USB: (b"usb ", "usb"),
    TV: (b"hdmi", "tv"),
    "Both": (b"grup", "both"),
}
REALTEK, ADAPTER = "Lautsprecher (Realtek High Definition Audio)", "Lautsprecher (2- USB PnP Sound Device)"


class PortAudio:
    PortAudioError = OSError

    def __init__(self, interfaces):
        """The first output of an interface is its default."""
        self.listed, self.interfaces, self.opened = [], [], []
        for interface, names in interfaces.items():
            indexes = range(len(self.listed), len(self.listed) + len(names))
            self.interfaces.append({"name": interface, "devices": list(indexes), "default_output_device": indexes[0]})
            facts = {"max_output_channels": 2, "default_samplerate": 8000, "default_high_output_latency": 0.1}
            self.listed += [{"name": name, "index": index, **facts} for index, name in zip(indexes, names, strict=True)]

    def query_hostapis(self):
        return self.interfaces

    def query_devices(self, index=None, kind=None):
        return self.listed[index or 0] if kind else self.listed

    def OutputStream(self, device, **_):
        self.opened.append(self.listed[device]["name"])
        return SimpleNamespace(latency=0.1, active=True, start=lambda: None, close=lambda: None)

    def RawOutputStream(self, callback, channels, **_):
        """As on a Mac, it goes on asking for sound whatever becomes of its device."""
        self.fill = callback
        return SimpleNamespace(active=True, samplerate=8000, channels=channels, start=lambda: None)

    def next_block(self):
        self.fill(block := bytearray(4))
        return bytes(block)


class CoreAudio:
    def __init__(self, names):
        self.names, self.main, self.strings = names, 10, [""]
        self.dead, self.forgotten = set(), set()

    def value(self, device, address):
        selector = struct.unpack("3I", address)[0].to_bytes(4)
        if device == 1:
            numbers = range(10, 10 + len(self.names)) if selector == b"dev#" else [self.main]
            return struct.pack(f"{len(numbers)}I", *numbers)
        transport, uid = MAC[name := self.names[device - 10]]
        if selector == b"livn":
            return struct.pack("I", name not in self.dead)
        self.strings.append(name if selector == b"lnam" else uid)
        return {b"tran": struct.pack("I", int.from_bytes(transport))}.get(selector, struct.pack("P", len(self.strings)))

    def AudioObjectGetPropertyDataSize(self, device, address, _size, _qualifier, size):
        if device != 1 and self.names[device - 10] in self.forgotten:
            return int.from_bytes(b"!obj")
        size.contents.value = len(self.value(device, address))
        return 0

    def AudioObjectGetPropertyData(self, device, address, _size, _qualifier, size, value):
        ctypes.memmove(value, self.value(device, address), size.contents.value)

    def CFStringGetCString(self, string, letters, *_):
        letters.value = self.strings[string.value - 1].encode()

    def CFRelease(self, _):
        pass


@pytest.fixture
def machine(monkeypatch):
    def no_server():
        raise pulse.PulseError

    def plug_in(platform, interfaces):
        library = PortAudio(interfaces)
        for module in (devices, kinds, portaudio):
            monkeypatch.setattr(module, "sys", SimpleNamespace(platform=platform))
        monkeypatch.setattr(portaudio, "library", lambda: library)
        return library

    monkeypatch.setattr(pulse, "Pulse", no_server)
    monkeypatch.setattr(devices, "in_use", {})
    monkeypatch.setattr(devices, "scan", lambda: (list(portaudio.output_devices()), portaudio.default_output()))
    monkeypatch.setattr(outlet.Outlet, "_make_ambience", lambda _: None)
    return plug_in


@pytest.fixture
def mac(machine, monkeypatch):
    def plug_in(*names):
        audio = CoreAudio(names)
        monkeypatch.setattr(macos, "_library", lambda _: audio)
        return machine("darwin", {"Core Audio": names}), audio

    return plug_in


def open_speaker(name=None):
    return outlet.Outlet(name, outlet.Meter(), lambda: None)


@pytest.mark.parametrize(
    ("outputs", "speaker", "offered"),
    [
        ([SOCKET, LAPTOP], None, [SOCKET]),
        ([SOCKET, LAPTOP], SOCKET, []),
        ([SOCKET, LAPTOP, USB], None, [USB]),
        ([USB, LAPTOP, TV, "Both"], None, []),
        ([LAPTOP, USB, TV], None, [USB]),
    ],
)
def test_a_mac_never_offers_a_loudspeaker(mac, outputs, speaker, offered):
    mac(*outputs)
    assert devices.earphones(speaker) == offered


def test_headphones_that_took_over_become_the_earphone_and_the_speaker_makes_way(mac):
    library, _ = mac(SOCKET, LAPTOP)
    speaker = open_speaker()
    devices.in_use |= {"speaker": SOCKET, "unnamed speaker": SOCKET, "earphone": devices.find_earphone("externes").name}
    before = devices.pairing()
    assert not speaker.works()
    devices.in_use["speaker"] = open_speaker().name
    assert library.opened == [SOCKET, LAPTOP]
    assert devices.pairing() == before


def test_a_change_of_the_main_output_is_followed_unless_the_speaker_was_named(mac):
    _, audio = mac(LAPTOP, USB)
    unnamed, named = open_speaker(), open_speaker("MacBook")
    assert unnamed.works()
    audio.main += 1
    assert (unnamed.works(), named.works()) == (False, True)


@pytest.mark.parametrize("how", ["dead", "forgotten"])
def test_no_block_of_a_secret_is_played_once_a_macs_earphone_has_gone(mac, how):
    library, audio = mac(LAPTOP, USB, TV)
    card = Card()
    card.answer({"do": "open", "name": USB}, b"")
    getattr(audio, how).add(TV)
    assert card.answer({"do": "play"}, b"you are Mafia")[0]["alive"]
    assert library.next_block() == b"you "
    getattr(audio, how).add(USB)
    assert library.next_block() == bytes(4)
    with pytest.raises(LookupError):
        Card().answer({"do": "open", "name": USB}, b"")
    getattr(audio, how).clear()  # it is back, but the stream may be on the loudspeaker by now
    assert not card.answer({"do": "play"}, b"you are Mafia")[0]["alive"]
    assert library.next_block() == bytes(4)


def test_a_macs_named_speaker_is_missed(mac):
    _, audio = mac(LAPTOP, USB)
    speaker = open_speaker(USB)
    assert speaker.works()
    audio.dead.add(USB)
    assert not speaker.works()


SOCKETS = [f"Speakers ({number}USB Audio Device)" for number in ("", "2- ", "11- ")]


@pytest.mark.parametrize(("saved", "now"), list(permutations(SOCKETS, 2)))
def test_an_adapter_in_another_socket_is_the_same_adapter_on_windows(machine, saved, now):
    machine("win32", {"Windows WASAPI": [REALTEK, now]})
    assert devices.find_earphone(saved).name == devices.speaker_name(saved) == now
    assert devices.find_again(devices.Output(saved, None, None), None).name == now


def test_an_adapters_twin_never_stands_in_for_it(machine):
    machine("win32", {"Windows WASAPI": [REALTEK, *SOCKETS[:2]]})
    earphone = devices.find_earphone(SOCKETS[1])
    machine("win32", {"Windows WASAPI": [REALTEK, SOCKETS[0]]})
    assert devices.find_again(earphone, None) is None
    machine("win32", {"Windows WASAPI": [REALTEK, SOCKETS[0], SOCKETS[2]]})
    assert devices.find_again(earphone, None).name == SOCKETS[2]


def test_a_pairing_on_windows_outlives_a_speakers_new_socket_but_not_an_earphones(machine):
    def pairing(speaker, earphone):
        devices.in_use.update(speaker=speaker, earphone=earphone)
        return devices.pairing()

    machine("win32", {"Windows WASAPI": [REALTEK, *SOCKETS]})
    assert len({pairing(each, REALTEK) for each in SOCKETS}) == 1
    assert len({pairing(REALTEK, each) for each in SOCKETS}) == len(SOCKETS)
    assert len({pairing(*twins) for twins in permutations(SOCKETS, 2)}) == 6


def test_windows_lists_each_output_four_times_and_it_is_offered_once(machine, monkeypatch):
    def facts(name, bus):
        label, adapter = name[:-1].split(" (")
        return {windows._LABEL: label, windows._ADAPTER: adapter, windows._BUS: bus, windows._FORM: 1}

    monkeypatch.setattr(windows, "_active_outputs", lambda: [facts(REALTEK, "HDAUDIO"), facts(ADAPTER, "USB")])
    interfaces = {
        "MME": ["Microsoft Soundmapper - Output", REALTEK[:31], ADAPTER[:31]],
        "Windows DirectSound": ["Primärer Soundtreiber", REALTEK, ADAPTER],
        "Windows WASAPI": [REALTEK, ADAPTER],
        "Windows WDM-KS": ["Speakers (Realtek HD Audio output)", "Speakers (USB PnP Sound Device)"],
    }
    machine("win32", interfaces)
    assert devices.earphones() == [ADAPTER]
    assert devices.find_earphone("USB").name == devices.find_earphone(ADAPTER[:31]).name == ADAPTER
    with pytest.raises(NarratorError, match="own loudspeaker"):
        devices.find_earphone("Realtek", speaker="USB")
