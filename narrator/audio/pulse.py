"""A connection to PulseAudio or PipeWire, for what PortAudio cannot do: see where sound really goes, and pin it there.

When an output vanishes, the server moves its streams to another without a word. For a secret that is the loudspeaker.
"""

import os
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from narrator.audio import libpulse
from narrator.audio.kinds import Kind

_PATIENCE = 3.0
_LATENCY = 0.05


class PulseError(Exception):
    """There is no server, or it or the output has gone."""


@dataclass(frozen=True)
class Sink:
    name: str
    description: str
    master: str | None = None  # the sink that a filter passes its sound to
    private: bool = True  # false if its sound can come out somewhere else
    kind: Kind | None = None
    card: int | None = None  # ALSA's number for it
    card_name: str = ""
    socket: str = ""  # where it is plugged in


@dataclass(frozen=True)
class Layout:
    sinks: dict[str, Sink]
    default: str | None
    source: str = ""  # the default input

    @property
    def hears_only_the_speaker(self) -> bool:
        """With no microphone, a server offers a copy of its own output in place of one."""
        copied = self.sinks.get(self.source.removesuffix(".monitor")) if self.source.endswith(".monitor") else None
        is_heard = copied is not None and (copied.name == self.default or copied.card is not None)
        return is_heard or self.source in ("", "@DEFAULT_SOURCE@", "auto_null.monitor")


class Pulse:
    """For one thread at a time."""

    def __init__(self) -> None:
        try:
            self._pa = pa = libpulse.load()
        except OSError:
            raise PulseError from None
        self._stream: int | None = None
        self._loop = pa.pa_mainloop_new()
        self._context = pa.pa_context_new(pa.pa_mainloop_get_api(self._loop), b"narrator")
        try:
            if pa.pa_context_connect(self._context, None, libpulse.CONTEXT_NO_AUTOSPAWN, None) < 0:
                raise PulseError
            self._run_until(lambda: pa.pa_context_get_state(self._context) == libpulse.CONTEXT_READY)
        except PulseError:
            self.close()
            raise

    def layout(self) -> Layout:
        defaults: list[str] = []
        sinks: dict[str, Sink] = {}

        def on_server(_context: int, info: Any, _data: int) -> None:
            if info:
                defaults.extend((_text(info.contents.default_sink), _text(info.contents.default_source)))

        def on_sink(_context: int, info: Any, _last: int, _data: int) -> None:
            if info and (sink := self._describe(info.contents, defaults[1:])).name != "auto_null":
                sinks[sink.name] = sink

        server_callback, sink_callback = libpulse.OnServer(on_server), libpulse.OnSink(on_sink)
        self._finish(self._pa.pa_context_get_server_info(self._context, server_callback, None))
        self._finish(self._pa.pa_context_get_sink_info_list(self._context, sink_callback, None))
        default = next((name for name in (os.environ.get("PULSE_SINK"), *defaults) if name in sinks), None)
        return Layout(sinks, default, os.environ.get("PULSE_SOURCE") or "".join(defaults[1:]))

    def pin(self, sink: str, rate: int) -> None:
        """Opens a stream of 16-bit mono that the server must end rather than move."""
        pa, any_size = self._pa, libpulse.SERVER_CHOOSES
        self._stream = pa.pa_stream_new(
            self._context, b"earphone", libpulse.SampleSpec(libpulse.SAMPLE_S16LE, rate, 1), None
        )
        sizes = libpulse.BufferSizes(any_size, 2 * round(rate * _LATENCY), any_size, any_size, any_size)
        flags = libpulse.STREAM_DONT_MOVE | libpulse.STREAM_ADJUST_LATENCY
        if not self._stream or pa.pa_stream_connect_playback(self._stream, sink.encode(), sizes, flags, None, None) < 0:
            raise PulseError
        self._run_until(lambda: pa.pa_stream_get_state(self._stream) == libpulse.STREAM_READY)
        if _text(pa.pa_stream_get_device_name(self._stream)) != sink:
            raise PulseError

    def play(self, pcm: bytes) -> None:
        """Hands the server all of it, in place of whatever the pinned stream was playing."""
        self._finish(self._pa.pa_stream_flush(self._stream, None, None))
        if pcm:
            if self._pa.pa_stream_write(self._stream, pcm, len(pcm), None, 0, 0) < 0:
                raise PulseError
            self._finish(self._pa.pa_stream_trigger(self._stream, None, None))

    def close(self) -> None:
        if self._context:
            self._pa.pa_context_disconnect(self._context)
            if self._stream:
                self._pa.pa_stream_unref(self._stream)
            self._pa.pa_context_unref(self._context)
            self._pa.pa_mainloop_free(self._loop)
            self._context = self._stream = None

    def _describe(self, info: libpulse.SinkInfo, microphones: list[str]) -> Sink:
        def fact(key: str) -> str:
            return _text(self._pa.pa_proplist_gets(info.proplist, key.encode()))

        ports = " ".join(_text(info.ports[port][0]) for port in range(info.n_ports)).lower()
        master = fact("device.master_device") or None
        passes_on = master or fact("device.class") == "filter" or fact("node.link-group")
        # A laptop's socket hands over to its loudspeakers inside one sink, which no flag can forbid.
        shares_socket = "speaker" in ports and "headphone" in ports
        overheard = _text(info.monitor_source_name) in microphones and fact("device.class") == "abstract"
        card = fact("alsa.card") or fact("api.alsa.pcm.card")
        return Sink(
            _text(info.name),
            _text(info.description),
            master,
            not (passes_on or shares_socket or overheard),
            _kind(ports, fact("device.bus"), fact("device.form_factor")),
            int(card) if card.isdecimal() else None,
            fact("alsa.card_name"),
            fact("device.bus_path"),
        )

    def _finish(self, operation: int | None) -> None:
        if not operation:
            raise PulseError
        try:
            self._run_until(lambda: self._pa.pa_operation_get_state(operation) != libpulse.OPERATION_RUNNING)
        finally:
            self._pa.pa_operation_cancel(operation)
            self._pa.pa_operation_unref(operation)

    def _run_until(self, done: Callable[[], bool]) -> None:
        pa, deadline = self._pa, time.monotonic() + _PATIENCE
        while True:
            ended = self._stream and pa.pa_stream_get_state(self._stream) > libpulse.STREAM_READY
            if ended or pa.pa_context_get_state(self._context) > libpulse.CONTEXT_READY:
                raise PulseError
            if done():
                return
            if time.monotonic() > deadline:
                raise PulseError
            pa.pa_mainloop_prepare(self._loop, 50_000)
            pa.pa_mainloop_poll(self._loop)
            pa.pa_mainloop_dispatch(self._loop)


def layout() -> Layout | None:
    """None where no server runs."""
    try:
        connection = Pulse()
        try:
            return connection.layout()
        finally:
            connection.close()
    except PulseError:
        return None


def _kind(ports: str, bus: str, form: str) -> Kind | None:
    if "hdmi" in ports or form == "tv":
        return "display"
    if form in ("headphone", "headset"):
        return "worn"
    # A USB adapter calls its socket a speaker, whatever is plugged into it.
    return "built-in" if "speaker" in ports and bus not in ("usb", "bluetooth") else None


def _text(raw: bytes | None) -> str:
    return (raw or b"").decode(errors="replace")
