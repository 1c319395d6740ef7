"""The real sounddevice's search by name, over the list that Windows gives."""

import pytest

from narrator.audio import portaudio
from narrator.controls.hearing.capture_worker import find

NOW = "Microphone (2- USB Audio Device)"


@pytest.mark.parametrize("given", [NOW, "USB", "Microphone (USB Audio Device)", "Microphone (3- USB Audio Device)"])
def test_a_microphone_on_windows_is_found_in_any_socket(monkeypatch, given):
    sounddevice, interfaces = portaudio.library(), ["MME", "Windows DirectSound", "Windows WASAPI"]
    listed = [
        {"name": name, "hostapi": number, "max_input_channels": 1}
        for number in range(len(interfaces))
        for name in ("Microphone (Realtek Audio)", NOW)
    ]

    def query(device=None, kind=None):
        return listed[sounddevice._get_device_id(device, kind, raise_on_error=True)] if kind else listed

    monkeypatch.setattr(sounddevice, "query_devices", query)
    monkeypatch.setattr(sounddevice, "query_hostapis", lambda number: {"name": interfaces[number]})
    assert find(sounddevice, given) == listed[-1]
    assert find(sounddevice, "Headset (USB Audio Device)") is None
