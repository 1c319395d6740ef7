"""The frame for a window with no room for more than words. A secret that is too long for it comes page by page."""

from collections.abc import Sequence

from rich.cells import cell_len, chop_cells

from narrator.messages import message
from narrator.ports.effects import Confide, View
from narrator.text import can_be_shown

_LEAST_FOR_SECRETS = (12, 3)  # columns and rows


def has_room_for_secrets(size: tuple[int, int]) -> bool:
    return all(have >= need for have, need in zip(size, _LEAST_FOR_SECRETS, strict=True))


def draw(
    size: tuple[int, int], view: View, secret: Confide, captions: Sequence[str], seconds_left: int | None, turn: int = 0
) -> tuple[str, int]:
    """The escape codes that replace the whole screen, and how many pages the secret takes."""
    width, height, pages = max(size[0] - 1, 1), max(size[1], 1), 1
    if not secret.lines:
        rows = _public(width, height, view, captions, seconds_left)
    elif has_room_for_secrets(size):
        rows, pages = _private(width, height, view, secret, turn)
    else:
        rows = wrapped(view.language.render(message("terminal.too-small")), width)
    return whole_screen(rows[:height]), pages


def whole_screen(rows: Sequence[str]) -> str:
    return "\x1b[H" + "\x1b[K\r\n".join(rows) + "\x1b[J"


def harmless(text: str) -> str:
    """Of the same length, with nothing that would steer the terminal."""
    return "".join(letter if can_be_shown(letter) else "," if letter == "\n" else " " for letter in text)


def wrapped(text: str, width: int) -> list[str]:
    rows: list[str] = []
    for word in harmless(text).split():
        if rows and cell_len(f"{rows[-1]} {word}") <= width:
            rows[-1] += f" {word}"
        else:
            rows += [part for part in chop_cells(word, width) if 0 < cell_len(part) <= width]
    return rows


def clock(seconds_left: int | None) -> str:
    return "" if seconds_left is None else f"{seconds_left // 60}:{seconds_left % 60:02}"


def around_the_cursor(view: View, width: int) -> tuple[str, str]:
    """As much of the entry as fits, to the left of the cursor and to its right."""
    cursor = len(view.entry) - view.after_cursor
    left, right = harmless(view.entry[max(cursor - width, 0) : cursor]), harmless(view.entry[cursor : cursor + width])
    while left and cell_len(left) > width - min(cell_len(right), width // 3):
        left = left[1:]
    while right and cell_len(left + right) > width:
        right = right[:-1]
    return left, right


def _public(width: int, height: int, view: View, captions: Sequence[str], seconds_left: int | None) -> list[str]:
    entry = [f"> {''.join(around_the_cursor(view, width - 2))}"[:width]] if view.entry else []
    rows = wrapped(view.question or "".join(captions[-1:]), width)[: height - len(entry)]
    seats = (f"{tag.seat} {tag.name}" for tag in view.seats if tag.alive)
    head = wrapped(f"{clock(seconds_left)} {view.title} {view.listening}", width)[: height - len(entry) - len(rows)]
    middle = wrapped(view.link or " ".join(view.menu) or ", ".join(seats), width)
    return [*head, *middle[: height - len(entry) - len(rows) - len(head)], *rows, *entry]


def _private(width: int, height: int, view: View, secret: Confide, turn: int) -> tuple[list[str], int]:
    lines = [row for line in secret.lines for row in wrapped(line, width)]
    reply = wrapped(f"> {secret.reply}", width)
    if len(lines) + len(reply) <= height:
        return [*lines, *reply], 1
    lines += reply if reply[1:] else []
    pages = -(-len(lines) // (height - 1))
    page = turn % pages
    foot = f"{view.language.render(message('terminal.page', count=page + 1, other=pages))} > {secret.reply}"
    shown = lines[page * (height - 1) :][: height - 1]
    return [*shown, *[""] * (height - 1 - len(shown)), wrapped(foot, width)[0]], pages
