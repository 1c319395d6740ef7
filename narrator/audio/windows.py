"""What Windows knows of its sound outputs, and PortAudio does not pass on."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import suppress

from narrator.audio.kinds import Kind

_OUTPUTS = r"SOFTWARE\Microsoft\Windows\CurrentVersion\MMDevices\Audio\Render"
_LABEL = "{a45c254e-df1c-4efd-8020-67d146a850e0},2"
_BUS = "{a45c254e-df1c-4efd-8020-67d146a850e0},24"
_ADAPTER = "{b3f8fa53-0004-438e-9003-51a46e139bfc},6"
_FORM = "{1da5d803-d492-4edd-8c23-e0c0ffee7f0e},0"
_SPEAKERS, _HEADPHONES, _HEADSET, _DISPLAY = 1, 3, 5, 9
_ACTIVE = 1
_MAPPER, _PREFERRED_GET = -1, 0x2015


def kinds() -> dict[str, Kind]:
    found = {f"{facts.get(_LABEL)} ({facts.get(_ADAPTER)})": _kind(facts) for facts in _active_outputs()}
    return {name: kind for name, kind in found.items() if kind}


def main_output() -> object:
    if sys.platform != "win32":
        return None
    media, number, flags = ctypes.windll.winmm, ctypes.c_uint32(), ctypes.c_uint32()
    media.waveOutMessage(ctypes.c_void_p(_MAPPER), _PREFERRED_GET, ctypes.byref(number), ctypes.byref(flags))
    # Windows renumbers its outputs so that the main one comes first, so only the name tells of a change.
    details = ctypes.create_string_buffer(84)
    media.waveOutGetDevCapsW(ctypes.c_size_t(number.value), details, len(details))
    return details.raw[8:72].decode("utf-16-le", "replace").partition("\0")[0]


def prepare_thread() -> None:
    """WASAPI opens no stream on a thread that has not started COM."""
    if sys.platform == "win32":
        ctypes.windll.ole32.CoInitialize(None)


def _kind(facts: dict[str, object]) -> Kind | None:
    bus, form = str(facts.get(_BUS, "")).upper(), facts.get(_FORM)
    if form == _DISPLAY:
        return "display"
    if bus == "ROOT":
        return "relay"
    if form in (_HEADPHONES, _HEADSET):
        return "worn"
    # A USB adapter calls its socket "Speakers", whatever is plugged into it.
    return "built-in" if form == _SPEAKERS and bus and not bus.startswith(("USB", "BTH")) else None


def _active_outputs() -> Iterator[dict[str, object]]:
    if sys.platform != "win32":
        return
    import winreg

    reading = winreg.KEY_READ | winreg.KEY_WOW64_64KEY
    with suppress(OSError), winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, _OUTPUTS, 0, reading) as outputs:
        for number in range(winreg.QueryInfoKey(outputs)[0]):
            with suppress(OSError), winreg.OpenKey(outputs, winreg.EnumKey(outputs, number), 0, reading) as output:
                if winreg.QueryValueEx(output, "DeviceState")[0] & 0xF == _ACTIVE:
                    with winreg.OpenKey(output, "Properties", 0, reading) as listed:
                        values = [winreg.EnumValue(listed, each) for each in range(winreg.QueryInfoKey(listed)[1])]
                    yield {name.lower(): value for name, value, _ in values}
