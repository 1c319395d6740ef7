"""What is drawn, at any size."""

from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from narrator.controls.terminal.layout import draw
from narrator.ports.effects import Confide, SeatTag, View

CONSOLE = Console(force_terminal=True)
SEATS = tuple(SeatTag(n, f"名前 {n}", n % 4 > 0, "silenced" * (n == 3)) for n in range(1, 31))
NIGHT = View("Night 12", True, SEATS, "Who do you kill?", hint="number, Enter")
LOBBY = View("Lobby", seats=SEATS[:5], question="Enter deals.", link="http://192.168.1.20:8080/ABCD")
MENU = replace(NIGHT, menu=tuple(f"{n} something to do" for n in range(20)), entry="名前\n\x1b[2J" * 30, after_cursor=9)
SECRET = Confide((1,), ("You are the Godfather.", "Awake: Ann, Bob and 名前. Kill one player each night."), "3")


def drawn(size, view, secret=None, turn=0):
    codes, pages = draw(CONSOLE, size, view, secret or Confide(), ["A long \x1b[2J story. " * 30], 61, turn)
    assert "\x1b[2J" not in codes
    return [Text.from_ansi(row).plain for row in codes.split("\r\n")], pages


@settings(max_examples=60)
@given(st.integers(1, 70), st.integers(1, 30), st.sampled_from([NIGHT, LOBBY, MENU]), st.sampled_from([None, SECRET]))
@example(26, 24, replace(NIGHT, seats=SEATS[:5]), SECRET)
@example(51, 24, LOBBY, None)
@example(200, 60, NIGHT, SECRET)
def test_a_frame_fits_the_terminal_so_that_nothing_scrolls(columns, rows, view, secret):
    frame, _ = drawn((columns, rows), view, secret)
    assert len(frame) <= rows
    assert max(map(cell_len, frame)) < max(columns, 2)
    assert "".join(frame).strip()


@pytest.mark.parametrize("size", [(80, 24), (200, 60)])
def test_an_ordinary_window_shows_everything(size):
    shown = "".join(drawn(size, replace(NIGHT, listening="Listening"), SECRET)[0])
    assert all(text in shown for text in ("1:01", "Who do you kill?", "Awake", "名前 30", "(silenced)", "● Listening"))


@pytest.mark.parametrize("size", [(12, 3), (14, 8), (26, 4), (26, 24), (30, 8), (40, 9), (200, 3)])
def test_every_word_of_a_secret_is_on_one_of_its_pages(size):
    _, pages = drawn(size, NIGHT, SECRET)
    shown = {word for turn in range(pages) for row in drawn(size, NIGHT, SECRET, turn)[0] for word in row.split()}
    assert set(" ".join(SECRET.lines).split()) <= shown


@pytest.mark.parametrize(
    ("size", "code_rows"), [((80, 24), 13), ((40, 24), 13), ((35, 21), 13), ((80, 12), 0), ((20, 24), 0)]
)
def test_the_qr_code_is_whole_or_absent_and_the_address_is_there(size, code_rows):
    frame, _ = drawn(size, LOBBY)
    assert sum(any(block in row for block in "▄▀█") for row in frame) == code_rows
    assert "192.168.1.20" in "".join(frame)
