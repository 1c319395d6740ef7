"""The pages in WebKit, on loopback."""

import pytest

from tests.support.phone_host import handsets, hosting
from tests.support.webkit import webkit

pytestmark = pytest.mark.slow

# As some versions of Safari do for a bare IP address. The page then connects afresh, as it does on coming online.
REFUSE_SOCKETS = 'WebSocket = function () { throw new Error("refused"); }; dispatchEvent(new Event("online"));'
POLLS = 'return performance.getEntriesByType("resource").filter(({ name }) => name.includes("/lines/")).length'


def test_webkit_hosts_a_night_with_a_socket_and_without_and_shows_the_big_screen():
    with hosting(roles="mafia" + ",townsperson" * 4) as host, handsets(host.server.address) as dial, webkit() as page:
        page.open(host.link, 390, 780).sees("Take a seat").run('document.getElementById("name").value = "Ann"')
        page.press("Join").sees("You are the host")
        guests = [dial(host.server.code) for _ in range(4)]
        for guest, name in zip(guests, ("Bob", "Cy", "Di", "Ed"), strict=True):
            guest.send("join", name=name).next("seat")
        page.press("Start the game").press("My role").sees("Kill one player").press("Hide").press("Ready")
        for value in (1, 0):
            for guest in guests:
                guest.answer(value)
        assert not page.sees("Who do you kill?").run(POLLS)
        page.run(REFUSE_SOCKETS)
        page.press("Ed").press("Confirm").sees("Day 1")
        assert page.run(POLLS)
        assert page.run("return document.documentElement.scrollWidth <= innerWidth")
        page.open(f"{host.server.address}/screen", 1280, 800).sees("Ed died in the night.")
