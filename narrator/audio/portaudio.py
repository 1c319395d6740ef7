"""sounddevice, without the chatter that ALSA and PortAudio print over the screen."""

import ctypes
import sys
from contextlib import suppress
from functools import cache
from typing import Any

from narrator.errors import NarratorError
from narrator.messages import message


class NoSoundDevice(NarratorError):
    """Nothing can play sound just now."""


@cache
def library() -> Any:
    _quieten_c_libraries()
    try:
        import sounddevice
    except Exception:  # OSError without the library, and its own error if a sound server refuses it
        raise NoSoundDevice(message("output.no-library")) from None
    return sounddevice


def _quieten_c_libraries() -> None:
    """They print from their own threads whenever a device goes. Python's stderr does not pass through C's."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "gnu_get_libc_version"):  # only glibc allows it
        libc.fopen.restype = ctypes.c_void_p
        if nowhere := libc.fopen(b"/dev/null", b"we"):
            ctypes.c_void_p.in_dll(libc, "stderr").value = nowhere


def output_devices() -> dict[str, dict[str, Any]]:
    """By name, as they were at the last scan."""
    found: dict[str, dict[str, Any]] = {}
    sounddevice = library()
    with suppress(sounddevice.PortAudioError):  # the last rescan failed
        only = _wasapi()
        for device in sounddevice.query_devices():
            if device["max_output_channels"] and (only is None or device["index"] in only["devices"]):
                found.setdefault(device["name"], device)
    return found


def default_output() -> str | None:
    sounddevice = library()
    try:
        only = _wasapi()
        return str(sounddevice.query_devices(only["default_output_device"] if only else None, kind="output")["name"])
    except (sounddevice.PortAudioError, ValueError):
        return None


def stream_settings() -> Any:
    """Call it on the thread that opens the stream."""
    if _wasapi() is None:
        return None
    from narrator.audio import windows

    windows.prepare_thread()
    return library().WasapiSettings(auto_convert=True)


def _wasapi() -> dict[str, Any] | None:
    """Windows lists each output under four interfaces. This one alone has it once, whole, and with no aliases."""
    return next((api for api in library().query_hostapis() if api["name"] == "Windows WASAPI"), None)


def rescan() -> None:
    """Finds devices that came after the start. No stream may be open in this process."""
    sounddevice = library()
    with suppress(sounddevice.PortAudioError):
        sounddevice._terminate()
    with suppress(sounddevice.PortAudioError):
        sounddevice._initialize()


def alsa_card(name: str) -> int | None:
    """The number of the card behind an ALSA name; None for a sound server, or on another platform."""
    if "(hw:" in name:
        return int(name.rpartition("(hw:")[2].partition(",")[0])
    if sys.platform != "linux":
        return None
    library()
    alsa, pcm = ctypes.CDLL("libasound.so.2"), ctypes.c_void_p()
    playback, without_blocking = 0, 1
    if alsa.snd_pcm_open(ctypes.byref(pcm), name.encode(), playback, without_blocking) < 0:
        return None
    details = ctypes.create_string_buffer(alsa.snd_pcm_info_sizeof())
    card: int = alsa.snd_pcm_info_get_card(details) if alsa.snd_pcm_info(pcm, details) == 0 else -1
    alsa.snd_pcm_close(pcm)
    return card if card >= 0 else None
