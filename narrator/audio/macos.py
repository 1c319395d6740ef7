"""What Core Audio knows of a Mac's sound outputs, and PortAudio does not pass on."""

import ctypes
import struct
from collections.abc import Callable
from functools import cache

from narrator.audio.kinds import Kind

_FRAMEWORK = "/System/Library/Frameworks/{0}.framework/{0}"
_SYSTEM = 1
_UTF8 = 0x08000100
_BY_TRANSPORT: dict[bytes, Kind] = {
    b"hdmi": "display",
    b"dprt": "display",
    b"airp": "relay",
    b"grup": "relay",
    b"fgrp": "relay",
    b"virt": "relay",
}


def kinds() -> dict[str, Kind]:
    found = {_text(device, b"lnam"): _kind(device) for device in _numbers(_SYSTEM, b"dev#") if _plays(device)}
    return {name: kind for name, kind in found.items() if kind}


def main_output() -> object:
    return _numbers(_SYSTEM, b"dOut")


def watch(name: str) -> Callable[[], bool]:
    """PortAudio does not say which it took of two with one name, so either's going counts."""
    named = [device for device in _numbers(_SYSTEM, b"dev#") if _plays(device) and _text(device, b"lnam") == name]
    return lambda: bool(named) and all(any(_numbers(device, b"livn")) for device in named)


def _plays(device: int) -> bool:
    return bool(_property(device, b"stm#", b"outp"))


def _kind(device: int) -> Kind | None:
    transport = b"".join(number.to_bytes(4) for number in _numbers(device, b"tran"))
    if transport == b"bltn":
        # Before 2018 the socket and the loudspeakers were one device, which counts as the loudspeakers.
        return "worn" if _text(device, b"uid ") == "BuiltInHeadphoneOutputDevice" else "built-in"
    return _BY_TRANSPORT.get(transport)


def _numbers(device: int, selector: bytes) -> list[int]:
    return [number for (number,) in struct.iter_unpack("I", _property(device, selector))]


def _text(device: int, selector: bytes) -> str:
    if not (raw := _property(device, selector)):
        return ""
    foundation, string = _library("CoreFoundation"), ctypes.c_void_p.from_buffer_copy(raw)
    letters = ctypes.create_string_buffer(1024)
    foundation.CFStringGetCString(string, letters, ctypes.c_long(len(letters)), _UTF8)
    foundation.CFRelease(string)
    return letters.value.decode(errors="replace")


def _property(device: int, selector: bytes, scope: bytes = b"glob") -> bytes:
    """Empty if the device has no such thing."""
    audio, size = _library("CoreAudio"), ctypes.c_uint32()
    address = struct.pack("3I", int.from_bytes(selector), int.from_bytes(scope), 0)
    if audio.AudioObjectGetPropertyDataSize(device, address, 0, None, ctypes.pointer(size)):
        return b""
    value = ctypes.create_string_buffer(size.value)
    failed = audio.AudioObjectGetPropertyData(device, address, 0, None, ctypes.pointer(size), value)
    return b"" if failed else value.raw[: size.value]


@cache
def _library(name: str) -> ctypes.CDLL:
    library = ctypes.CDLL(_FRAMEWORK.format(name))
    if name == "CoreAudio":
        # With no run loop named, it waits for the main thread's, which never turns here, and sees no change.
        address, no_loop = struct.pack("3I", int.from_bytes(b"rnlp"), int.from_bytes(b"glob"), 0), bytes(8)
        library.AudioObjectSetPropertyData(_SYSTEM, address, 0, None, len(no_loop), no_loop)
    return library
