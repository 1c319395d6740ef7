"""A secret counts as given only once it has been on the screen."""

from queue import SimpleQueue
from types import SimpleNamespace

import pytest

from narrator import folders
from narrator.controls.terminal import layout, proof, screen
from narrator.ports.effects import Confide
from narrator.ports.inputs import Found, Lost, Showing

SECRET = Confide((1,), ("You are the Doctor.",))


@pytest.fixture
def posted():
    return SimpleQueue()


def test_the_table_waits_until_the_last_page(posted, monkeypatch):
    monkeypatch.setattr(proof, "SECONDS_A_PAGE", 0)
    shown = proof.ProofOfShowing(posted.put)
    shown.confide(SECRET)
    for _ in range(2):
        shown.drawn(*shown.to_draw(), pages=3)
    assert (posted.get_nowait(), posted.empty()) == (Showing(False), True)
    shown.drawn(*shown.to_draw(), pages=3)
    assert posted.get_nowait() == Showing(True)


def test_a_stalled_terminal_holds_the_table_then_pauses_it_and_the_secret_is_forgotten(posted, monkeypatch):
    monkeypatch.setattr(proof, "SECONDS_UNTIL_LATE", 0)
    monkeypatch.setattr(proof, "SECONDS_UNTIL_LOST", 0.2)
    shown = proof.ProofOfShowing(posted.put)
    shown.confide(SECRET)
    assert [posted.get(timeout=10) for _ in range(3)] == [Showing(False), Lost("screen"), Showing(True)]
    assert shown.to_draw() == (Confide(), 0)
    shown.drawn(*shown.to_draw(), pages=1)
    assert posted.get_nowait() == Found("screen")


def test_a_window_too_small_pauses_the_game_until_it_is_larger(posted):
    shown = proof.ProofOfShowing(posted.put)
    shown.confide(SECRET)
    shown.drawn(SECRET, 0, pages=0)
    shown.drawn(Confide(), 0, pages=0)
    assert (posted.get_nowait(), posted.empty()) == (Lost("screen"), True)
    shown.drawn(Confide(), 0, pages=1)
    assert posted.get_nowait() == Found("screen")


def test_an_error_in_the_layout_is_kept_and_the_secret_is_still_shown(posted, monkeypatch):
    written = SimpleQueue()
    monkeypatch.setattr(layout, "draw", lambda *_: 1 / 0)
    monkeypatch.setattr(screen, "_write", lambda codes: written.put(codes) or True)
    device = screen.FullScreen(SimpleNamespace(post=posted.put))
    device.apply(SECRET)
    while "You are the Doctor." not in written.get(timeout=20):
        pass
    device.close()
    assert (folders.data() / "errors.log").read_text().count("ZeroDivisionError") == 1
