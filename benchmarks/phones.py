"""Thirty phones and two screens on loopback play nights at a real table, while the speaker talks in a virtual room.

The phones are WebSocket clients in a process of their own. A tap has arrived when the last of them has its frame. A
screen is sent a tap only when it changes the count of answers.
"""

import asyncio
import gzip
import json
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack

from websockets.asyncio.client import connect

PHONES = 30
SCREENS = 2
CALLS = 2


class Phone:
    def __init__(self, line, changed: asyncio.Event) -> None:
        self.line, self.frame, self._changed = line, {"taps": 0, "own": {"prompt": 0, "buttons": []}}, changed

    async def listen(self) -> None:
        async for text in self.line:
            if (frame := json.loads(text))["type"] in ("seat", "screen"):
                self.frame = frame
                self._changed.set()

    async def send(self, kind: str, **fields) -> None:
        await self.line.send(json.dumps({"type": kind, **fields}))

    async def tap(self, action: str = "") -> None:
        own = self.frame["own"]
        value = own["buttons"][-1]["value"]
        await self.send("tap", run=self.frame["run"], prompt=own["prompt"], value=value, action=action)


async def play(address: str, code: str) -> None:
    changed, phones, screens, listeners = asyncio.Event(), [], [], []

    async def all_have(condition, pages=phones) -> None:
        async with asyncio.timeout(90):
            while not all(condition(phone.frame) for phone in pages):
                changed.clear()
                await changed.wait()

    async def time_taps(tapping: list[Phone], action: str) -> float:
        expected, start = phones[0].frame["taps"] + len(tapping), time.monotonic()
        for phone in tapping:
            await phone.tap(action)
        await all_have(lambda frame: frame["taps"] >= expected)
        await all_have(lambda frame: frame.get("scene") == phones[0].frame["scene"], screens)
        return time.monotonic() - start

    async with AsyncExitStack() as stack:
        for number in range(-SCREENS, PHONES):
            line = await stack.enter_async_context(connect(f"ws{address[4:]}/line", origin=address, proxy=None))
            (screens if number < 0 else phones).append(phone := Phone(line, changed))
            listeners.append(asyncio.create_task(phone.listen()))
            await phone.send("hello", token="", code=code, screen=number < 0)
            if number >= 0:
                await phone.send("join", name=f"Guest {number + 1}")
        single, together, answered, calls = [], [], 0, 0
        while calls < CALLS:
            await all_have(lambda frame, old=answered: frame["own"]["buttons"] and frame["own"]["prompt"] != old)
            own = phones[0].frame["own"]
            answered, calls = own["prompt"], calls + (not own["one_tap"])
            if not own["one_tap"]:
                together.append(await time_taps(phones, "lean"))
            for phone in phones:
                for action in [""] if own["one_tap"] else ["lean", ""]:
                    single.append(await time_taps([phone], action))
                    await asyncio.sleep(0.03)
    slowest = statistics.quantiles(single, n=20, method="inclusive")[-1]
    show(
        f"a tap reaches {PHONES} phones and {SCREENS} screens (95th percentile of {len(single)})",
        f"{slowest * 1000:.0f} ms",
        "100 ms",
    )
    show(f"all {PHONES} tap at the same instant (worst of {len(together)})", f"{max(together) * 1000:.0f} ms")


def host() -> None:
    from narrator.audio.speaker import Speaker
    from narrator.controls.phones.site import files
    from narrator.language import english
    from tests.support.phone_host import hosting
    from tests.support.room import wait_until

    with hosting(players=str(PHONES), speaker=Speaker) as table:
        stage, server = table.stage, table.server
        with subprocess.Popen([sys.executable, "-m", "benchmarks.phones", server.address, server.code]) as phones:
            wait_until(lambda: len(table.phones.seats) == PHONES, 60)
            time.sleep(0.6)
            table.press("\n")
            wait_until(lambda: table.evening.live)
            table.press("-")
            while phones.poll() is None:
                # The speaker is kept busy: it repeats each call for as long as phones are tapping.
                if stage.waiting and table.phones.poll and table.phones.poll.missing:
                    table.press("/")
                elif stage.backlog > 0 and not table.phones.poll and not stage.prompt:
                    table.press("-")
                time.sleep(0.3)
        show("speaker under-runs", str(table.speaker.meter.underruns), "0")
    sent = (
        gzip.compress(text.encode())
        for route, (text, _) in files(english()).items()
        if not route.startswith(("/screen", "/host"))
    )
    show("a player's page, as sent", f"{sum(map(len, sent)) / 1000:.0f} KB", "50 KB")
    sys.exit(phones.returncode)


def show(what: str, figure: str, target: str = "") -> None:
    print(f"{what:<68}{figure:>8}" + (f"   target {target}" if target else ""), flush=True)


def main() -> None:
    if len(sys.argv) == 3:
        asyncio.run(play(*sys.argv[1:]))
    elif sys.argv[1:] == ["host"]:
        host()
    else:
        from tests.support.room import virtual_room

        with virtual_room() as room, tempfile.TemporaryDirectory() as home:
            env = {**room.env, "NARRATOR_HOME": home}
            subprocess.run([sys.executable, "-m", "benchmarks.phones", "host"], env=env, check=True)


if __name__ == "__main__":
    main()
