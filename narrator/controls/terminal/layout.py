"""Lays out one frame, to be read from across a table: phase, time left, seats, captions and the question."""

from collections.abc import Sequence
from functools import lru_cache

from pyfiglet import Figlet
from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.segment import Segment, Segments
from rich.table import Table
from rich.text import Text

from narrator.ports.effects import Confide, SeatTag, View

_BANNER_NEEDS_ROWS = 22
_ROOMY_SEATS, _ROOMY_WIDTH = 15, 24
_Rows = list[list[Segment]]


def draw(console: Console, view: View, secret: Confide, captions: Sequence[str], seconds_left: int | None) -> str:
    """The escape codes that replace the whole screen. Nothing scrolls, and everything is Text, never markup."""
    width, height = console.size
    # The night is dim whoever is awake, so that the screen's glow says nothing.
    accent, body = ("blue", "grey62") if view.night else ("yellow", "default")

    def rows(renderable: RenderableType) -> _Rows:
        return console.render_lines(renderable, console.options.update(width=width - 1, height=None), pad=False)

    clock = "" if seconds_left is None else f"{seconds_left // 60}:{seconds_left % 60:02}"
    question = rows(Text(view.question, f"bold {body}"))
    entry = Text(f"> {view.entry}"[-(width - 3) :] if view.question else "", f"bold {accent}", no_wrap=True)
    foot = [*question, *rows(entry), *rows(Text(view.hint, "dim", no_wrap=True))]
    middle = rows(_seats(view.seats, body, accent))
    if view.menu:
        middle = rows(Columns([Text(item, body) for item in view.menu], padding=(0, 3), column_first=True))
    if view.link:
        middle = rows(_beside(_qr_code(view.link), _seats(view.seats, body, accent)))
    private = rows(_secret(secret, body, accent)) if secret.lines else []
    needed = len(foot) + len(middle) + max(len(private), 3)
    large = _banner(view.title, clock, width - 1) if height >= max(_BANNER_NEEDS_ROWS, needed + 7) else ""
    head = rows(Text(large or f"{view.title.upper()}    {clock}", f"bold {accent}", no_wrap=True))
    if large:
        head += [*rows(Text(f"{view.title}    {clock}", "dim")), []]

    spare = height - len(head) - len(foot) - len(private)
    middle = middle[: max(spare, 0)]
    spare -= len(middle)
    fresh = [caption for caption in captions if caption not in view.question and caption not in view.menu]
    said = [Text(caption, "dim") for caption in fresh[:-1]] + [Text(caption, body) for caption in fresh[-1:]]
    heard = rows(Group(*said))[-(spare - 2) :] if spare > 2 and said and not private else []
    gap: _Rows = [[]] * max(spare - len(heard) - 1, 0)
    frame = [*head, *middle, *gap, *heard, *private, *[[]] * (spare > 0), *foot][-height:]
    with console.capture() as capture:
        for row in frame:
            console.print(Segments([*row, Segment.line()]), end="", crop=False)
    return "\x1b[H" + "\x1b[K\r\n".join(capture.get().split("\n")[:-1]) + "\x1b[J"


def _seats(seats: Sequence[SeatTag], body: str, accent: str) -> RenderableType:
    cells = []
    for tag in seats:
        cell = Text.assemble((f"{tag.seat:>2} ", f"bold {accent}"), (tag.name, f"bold {body}"))
        if not tag.alive:
            cell = Text(f" x {tag.name}", "dim")
        cells.append(cell.append(f" ({tag.note})" if tag.note else "", "dim"))
    if not cells:
        return Text()
    # A small table gets short rows, which are easier to read at a distance; a large one needs every column.
    roomy = len(cells) <= _ROOMY_SEATS
    return Columns(cells, padding=(0, 2), column_first=True, width=_ROOMY_WIDTH if roomy else None)


def _secret(secret: Confide, body: str, accent: str) -> RenderableType:
    lines = [Text(line, f"bold {body}") for line in secret.lines if line]
    return Panel(
        Group(*lines, Text(f"> {secret.reply}", accent)), title="Private", title_align="left", border_style="dim"
    )


def _beside(left: RenderableType, right: RenderableType) -> RenderableType:
    grid = Table.grid(padding=(0, 2))
    grid.add_row(left, right)
    return grid


def _qr_code(link: str) -> Text:
    import segno

    modules = [list(row) for row in segno.make_qr(link, error="l", boost_error=False).matrix_iter(border=2)]
    modules += [[0] * len(modules)] * (len(modules) % 2)
    pairs = (zip(upper, lower, strict=True) for upper, lower in zip(modules[::2], modules[1::2], strict=True))
    lines = ("".join(" ▄▀█"[2 * bool(top) + bool(bottom)] for top, bottom in pair) for pair in pairs)
    return Text("\n".join(lines), "black on bright_white", no_wrap=True)


def _banner(title: str, clock: str, width: int) -> str:
    """The phase and the clock in large letters, or as much of them as fits."""
    for text in (f"{title}  {clock}", title):
        rows = [("".join(parts)).rstrip() for parts in zip(*map(_large, text.strip().upper()), strict=False)][:5]
        if rows and max(map(len, rows)) <= width:
            return "\n".join(rows)
    return ""


@lru_cache
def _large(letter: str) -> tuple[str, ...]:
    return tuple(_font().renderText(letter).split("\n")) if letter != " " else ("   ",) * 5


@lru_cache
def _font() -> Figlet:
    return Figlet(font="ansi_regular")
