"""The two ways for a page to reach the host: a WebSocket, or plain HTTP for a browser that cannot open one."""

import asyncio
import json
from contextlib import suppress
from typing import Protocol

from starlette.websockets import WebSocket, WebSocketDisconnect

from narrator.controls.phones import limits


class Line(Protocol):
    async def receive(self) -> str | None:
        """None for anything but text, and when the page has gone."""

    async def send(self, frames: list[str]) -> None:
        """Waits while the page is slow to take them."""

    async def close(self, code: int) -> None: ...


class SocketLine:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket

    async def receive(self) -> str | None:
        return (await self._socket.receive()).get("text")

    async def send(self, frames: list[str]) -> None:
        try:
            for frame in frames:
                await self._socket.send_text(frame)
        except (WebSocketDisconnect, RuntimeError):
            raise ConnectionError from None

    async def close(self, code: int) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.close(code)


class PolledLine:
    """The page posts each message, and keeps one request open for whatever comes next."""

    def __init__(self) -> None:
        self._incoming: asyncio.Queue[str | None] = asyncio.Queue()
        self._outgoing: asyncio.Queue[list[str]] = asyncio.Queue()

    def post(self, text: str | None) -> None:
        self._incoming.put_nowait(text)

    async def collect(self) -> str:
        """A JSON list of frames."""
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.POLL_SECONDS):
                frames = await self._outgoing.get()
            self._outgoing.task_done()
            return f"[{','.join(frames)}]"
        return "[]"

    async def receive(self) -> str | None:
        return await self._incoming.get()

    async def send(self, frames: list[str]) -> None:
        self._outgoing.put_nowait(frames)
        async with asyncio.timeout(limits.POLL_SECONDS):
            await self._outgoing.join()

    async def close(self, code: int) -> None:
        with suppress(TimeoutError):
            await self.send([json.dumps({"type": "closed", "code": code})])
