"""Holds the table back until a secret has really been on the screen, and pauses it if that cannot be."""

import threading
import time
from collections.abc import Callable

from narrator.ports.effects import Confide
from narrator.ports.inputs import Found, Input, Lost, Showing

SECONDS_A_PAGE = 3.0
SECONDS_UNTIL_LATE = 0.3  # sooner than the table takes an Enter for a new prompt
SECONDS_UNTIL_LOST = 5.0


class ProofOfShowing:
    """The table's thread confides, and the screen's thread says what it has drawn."""

    def __init__(self, post: Callable[[Input], None]) -> None:
        self._post = post
        self._lock = threading.Lock()
        self._secret = Confide()
        self._turn = 0  # how many pages have been turned
        self._turn_at: float | None = None
        self._holding = self._whole = self._lost = False
        self._timers: list[threading.Timer] = []

    def confide(self, secret: Confide) -> None:
        with self._lock:
            is_new = self._is_new(secret)
            self._secret = Confide() if self._lost else secret
            if is_new:
                self._begin()

    def to_draw(self) -> tuple[Confide, int]:
        with self._lock:
            if self._turn_at is not None and time.monotonic() >= self._turn_at:
                self._turn, self._turn_at = self._turn + 1, None
            return self._secret, self._turn

    def drawn(self, secret: Confide, turn: int, pages: int) -> None:
        """No `pages` means that the terminal is too small for secrets, or took nothing."""
        with self._lock:
            if self._lost and pages:
                self._lost = False
                self._post(Found("screen"))
            if not secret.lines or turn != self._turn or self._is_new(secret):
                return
            self._stop_timers()
            if not pages:
                self._lose()
                return
            if pages > 1 and self._turn_at is None:
                self._turn_at = time.monotonic() + SECONDS_A_PAGE
            self._whole |= turn + 1 >= pages
            self._hold(not self._whole)

    def _is_new(self, secret: Confide) -> bool:
        return (secret.seats, secret.lines) != (self._secret.seats, self._secret.lines)

    def _begin(self) -> None:
        self._stop_timers()
        self._turn, self._turn_at, self._whole = 0, None, False
        if not self._secret.lines:
            self._hold(False)
            return
        for seconds, act in ((SECONDS_UNTIL_LATE, lambda: self._hold(True)), (SECONDS_UNTIL_LOST, self._lose)):
            timer = threading.Timer(seconds, self._if_still_undrawn, [act])
            timer.daemon = True
            self._timers.append(timer)
            timer.start()

    def _if_still_undrawn(self, act: Callable[[], None]) -> None:
        with self._lock:
            if threading.current_thread() in self._timers:
                act()

    def _stop_timers(self) -> None:
        while self._timers:
            self._timers.pop().cancel()

    def _hold(self, holding: bool) -> None:
        if holding != self._holding:
            self._holding = holding
            self._post(Showing(whole=not holding))

    def _lose(self) -> None:
        """Forgets the secret, which is not for whoever comes to mend the window."""
        self._lost, self._secret = True, Confide()
        self._post(Lost("screen"))
        self._begin()
