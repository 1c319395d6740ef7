"""Every open page, and what each may see and send. All of it runs on the server's thread."""

import asyncio
import secrets
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from narrator.controls.phones import frames, limits
from narrator.ports.devices import Port
from narrator.ports.effects import Effect, Say, View
from narrator.ports.phones import Join, ShowPhones, Tap, TurnAway

_BEAT_SECONDS = 2  # a page cannot see a WebSocket's pings, and must notice when the Wi-Fi has gone
_CAPTIONS_KEPT = 3
_MOST_ADMITTED = 1000
_BROKE_A_RULE = 1008
_GAVE_WAY = 4000  # the page waits to be looked at before it connects again


@dataclass(eq=False)
class _Page:
    socket: WebSocket
    address: str
    phone: str = ""
    replies: deque[str] = field(default_factory=lambda: deque(maxlen=8))
    stale: bool = False
    gave_way: bool = False
    wake: asyncio.Event = field(default_factory=asyncio.Event)

    def refresh(self, reply: str = "") -> None:
        self.replies.extend([reply] if reply else [])
        self.stale = True
        self.wake.set()


class Switchboard:
    def __init__(self, port: Port, code: str) -> None:
        self._port, self._code = port, code
        # Prompts are numbered afresh after a restart, so a tap also quotes the run that drew its button.
        self._run = secrets.token_hex(8)
        self._shown = ShowPhones(View(), "closed", (), {})
        self._captions: deque[Say] = deque(maxlen=_CAPTIONS_KEPT)
        self._pages: list[_Page] = []
        self._admitted: dict[str, None] = {}  # the phones that have given the code or held a seat, oldest first
        self._guesses = limits.Guesses()

    def apply(self, effect: Effect) -> None:
        if isinstance(effect, TurnAway):
            for page in self._tabs(effect.phone):
                page.refresh(frames.write("refused", reason=effect.reason))
            return
        if isinstance(effect, Say):
            self._captions.append(effect)
        elif isinstance(effect, ShowPhones):
            self._shown = effect
            self._admitted |= dict.fromkeys(effect.handsets)
        for page in self._pages:
            page.refresh()

    async def serve(self, socket: WebSocket) -> None:
        await socket.accept()
        page = _Page(socket, socket.client.host if socket.client else "")
        tasks = [asyncio.create_task(work(page)) for work in (self._read, self._write)]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._pages = [other for other in self._pages if other is not page]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.close(_GAVE_WAY if page.gave_way else _BROKE_A_RULE)

    async def _read(self, page: _Page) -> None:
        """Ends, and the connection with it, at anything that the page would not send."""
        recent = limits.Window(limits.MESSAGE_SECONDS)
        while recent.count() < limits.MAX_MESSAGES:
            async with asyncio.timeout(None if page.phone else limits.GREETING_SECONDS):
                received = await page.socket.receive()
            recent.add()
            message = frames.read(received.get("text"))
            if (message["type"] == "hello") == bool(page.phone):
                return
            self._take(page, message)

    async def _write(self, page: _Page) -> None:
        """Sends only the latest state, so a phone on a poor signal holds up no other and gathers no backlog."""
        sent = ""
        while not page.gave_way:
            try:
                async with asyncio.timeout(_BEAT_SECONDS):
                    await page.wake.wait()
            except TimeoutError:
                page.replies.append(frames.write("beat"))
            page.wake.clear()
            while page.replies:
                await page.socket.send_text(page.replies.popleft())
            if page.stale:
                page.stale, frame = False, self._frame(page.phone)
                # A seat is sent every change, its own or not. Anyone else learns nothing of the game's timing.
                if frame != sent or page.phone in self._shown.handsets:
                    await page.socket.send_text(sent := frame)

    def _frame(self, phone: str) -> str:
        if phone in self._shown.handsets:
            return frames.for_seat(self._shown, phone, self._captions, self._run, time.monotonic())
        return frames.for_newcomer(self._shown) if phone in self._admitted else frames.write("code")

    def _take(self, page: _Page, message: dict[str, Any]) -> None:
        kind = message["type"]
        if kind == "hello":
            self._greet(page, frames.own_token(message["token"]))
        if page.phone not in self._admitted:
            if kind in ("hello", "code") and message["code"]:
                self._try_code(page, message["code"])
        elif kind == "join":
            self._port.post(Join(page.phone, message["name"], message["seat"]))
        elif kind == "tap" and message["run"] == self._run and page.phone in self._shown.handsets:
            self._port.post(Tap(page.phone, message["prompt"], message["value"], message["action"]))

    def _greet(self, page: _Page, token: str) -> None:
        page.phone = frames.phone_of(token)
        page.refresh(frames.write("token", token=token))
        self._pages.append(page)
        self._make_room(self._tabs(page.phone), limits.MAX_TABS)
        unseated = [other for other in self._pages if other.phone not in self._shown.handsets]
        self._make_room(sorted(unseated, key=lambda other: other.phone in self._admitted), limits.MAX_UNSEATED)

    def _make_room(self, pages: list[_Page], most: int) -> None:
        for page in pages[:-most]:
            self._pages.remove(page)
            page.gave_way = True
            page.wake.set()

    def _try_code(self, page: _Page, code: str) -> None:
        if not self._guesses.allowed(page.address):
            page.refresh(frames.write("refused", reason="Too many wrong codes. Wait a minute, then try again."))
        elif secrets.compare_digest("".join(code.split()).encode(errors="replace"), self._code.encode()):
            if len(self._admitted) >= _MOST_ADMITTED:
                self._admitted = dict.fromkeys([*list(self._admitted)[_MOST_ADMITTED // 2 :], *self._shown.handsets])
            self._admitted[page.phone] = None
            for tab in self._tabs(page.phone):
                tab.refresh()
        else:
            self._guesses.note_wrong(page.address)
            page.refresh(frames.write("refused", reason="That is not this table's code. Ask the host for it."))

    def _tabs(self, phone: str) -> list[_Page]:
        return [page for page in self._pages if page.phone == phone]
