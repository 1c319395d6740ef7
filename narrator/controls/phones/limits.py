"""How much a phone, or a stranger on the same network, may ask of the host."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

from uvicorn.protocols.http.h11_impl import H11Protocol

MAX_MESSAGE_BYTES = 1024
MAX_MESSAGES = 60  # from one connection, in MESSAGE_SECONDS
MESSAGE_SECONDS = 5
MAX_TABS = 4  # of one phone
MAX_UNSEATED = 48  # connections; the oldest gives way, so that a seated phone can always come back
MAX_SOCKETS = 200
MAX_SOCKETS_FROM_ONE_ADDRESS = 100  # a whole table may come through one router
MAX_POLLED_LINES = 100
GREETING_SECONDS = 10
POLL_SECONDS = 6  # that a request may wait for a frame, or a frame for a request
WRONG_CODES_FROM_ONE_ADDRESS = 5
WRONG_CODES = 30
WRONG_CODE_SECONDS = 60


class Window:
    """The events of the last so many seconds."""

    def __init__(self, seconds: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._seconds, self._clock = seconds, clock
        self._events: deque[tuple[float, str]] = deque()

    def add(self, source: str = "") -> None:
        self._events.append((self._clock(), source))

    def count(self, source: str | None = None) -> int:
        while self._events and self._events[0][0] <= self._clock() - self._seconds:
            self._events.popleft()
        return sum(source in (None, each) for _, each in self._events)


class Guesses:
    """Wrong table codes. While there have been too many, the right one is refused too, or guessing could go on."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._wrong = Window(WRONG_CODE_SECONDS, clock)

    def allowed(self, address: str) -> bool:
        return self._wrong.count(address) < WRONG_CODES_FROM_ONE_ADDRESS and self._wrong.count() < WRONG_CODES

    def note_wrong(self, address: str) -> None:
        self._wrong.add(address)


class LimitedHttp(H11Protocol):
    """Uvicorn accepts any number of sockets, and keeps a silent one for ever."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        addresses = [client[0] for other in self.connections if (client := getattr(other, "client", None))]
        own = addresses.count(self.client[0]) if self.client else 0
        if len(self.connections) > MAX_SOCKETS or own > MAX_SOCKETS_FROM_ONE_ADDRESS:
            transport.abort()
        else:
            self.loop.call_later(GREETING_SECONDS, self._drop_unless_upgraded)

    def _drop_unless_upgraded(self) -> None:
        if self in self.connections:
            self.transport.abort()
