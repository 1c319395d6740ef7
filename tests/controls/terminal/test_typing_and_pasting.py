"""Keys, pastes and piped lines."""

import io
from queue import SimpleQueue
from types import SimpleNamespace

import pytest

from narrator.controls.terminal import piped
from narrator.controls.terminal.keyboard import inputs_in
from narrator.ports.effects import View
from narrator.ports.inputs import CLEAR, DELETE, ENTER, HOME, LEFT, Key, Pasted, Quit


@pytest.mark.parametrize(
    ("text", "takes_list", "meant"),
    [
        ("a\x1b[D\x1b[A\x1b[3~\x1bOH\x15\r\n\x1b", True, ["a", LEFT, DELETE, HOME, CLEAR, ENTER, CLEAR]),
        ("Al\rBo\r", False, [*"Al", ENTER, *"Bo", ENTER]),
        ("12\r\r", True, [*"12", ENTER, ENTER]),
        ("- Ann\r\n\r\n- Bob\r", True, [Pasted("- Ann\n\n- Bob", 7), ENTER]),
        ("\x1b[200~Ann\tBob\rCy\x1b[201~", True, [Pasted("Ann\tBob\nCy", 7)]),
    ],
)
def test_what_arrives_at_once(text, takes_list, meant):
    assert inputs_in(text, 7, takes_list=takes_list) == [
        Key(each, 7) if isinstance(each, str) else each for each in meant
    ]


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("Ann\nBob\nCy\n1\n", ["Ann\nBob\nCy", "1"]),
        ("Ann, Bob,\nCy\nYes\n", ["Ann, Bob,\nCy", "Yes"]),
        ("Ann, Bob\n\nAnn\n", ["Ann, Bob", "", "Ann"]),
        ("Ann\nBob\n\nAnn\n", ["Ann\nBob", "", "Ann"]),
        ("Ann\n\nBob\n\nCy\n\n", ["Ann\nBob\nCy", ""]),
        ("Friday, 8\n\n\n1. Ann\n2.\nn", ["Friday, 8\n1. Ann\n2.", "n"]),
        ("7\nAnn\n", ["7", "Ann"]),
    ],
)
def test_a_piped_list_ends_where_the_next_answer_begins(text, entries, monkeypatch):
    monkeypatch.setattr(piped, "open", lambda *_, **__: io.BytesIO(text.encode()), raising=False)
    monkeypatch.setattr(piped, "time", SimpleNamespace(sleep=lambda _: None))
    posted, typed = SimpleQueue(), [""]
    lines = piped.PipedLines(SimpleNamespace(stamp=0, post=posted.put))
    lines.apply(View(waiting=1, takes_list=True))
    while (happening := posted.get(timeout=10)) != Quit():
        if happening == Key(ENTER, 0):
            typed.append("")
            lines.apply(View(waiting=len(typed)))
        else:
            typed[-1] += happening.text if isinstance(happening, Pasted) else happening.key
    assert typed[:-1] == entries


def test_a_piped_line_that_was_refused_is_wiped_before_the_next(monkeypatch):
    monkeypatch.setattr(piped, "open", lambda *_, **__: io.BytesIO(b"x\n1\n"), raising=False)
    posted = SimpleQueue()
    lines = piped.PipedLines(SimpleNamespace(stamp=0, post=posted.put))
    lines.apply(View(waiting=1))
    assert [posted.get(timeout=10).key for _ in range(2)] == ["x", ENTER]
    lines.apply(View(waiting=2, entry="x"))
    assert [posted.get(timeout=10).key for _ in range(3)] == [CLEAR, "1", ENTER]
