"""One page that says what each key does, to leave beside the keypad."""

from narrator.play.menu import NUMBERS
from narrator.printing.paper import WHITE, Paper
from narrator.telling.words import Words

_KEYS = ("enter", "one", "zero", "repeat", "living", "menu", "skip", "backspace")
_MENU = ("recap", "time", "mine", "role", "undo", "pause", "more-time", "leave", "sound", "stop")
_MARGIN = 16


def draw_keys(paper: Paper, words: Words, *, large: bool) -> None:
    paper.add_page()
    width, points = paper.w - 2 * _MARGIN, 22 if large else 16
    paper.pen(0.5)
    paper.rect(_MARGIN, 12, width, 20, style="F", round_corners=True, corner_radius=3)
    paper.words(words("printed.sheet.title"), (_MARGIN, 12, width, 20), "black", 34, colour=WHITE)
    paper.words(words("printed.sheet.choosing"), (_MARGIN, 34, width, 22), "bold", points - 2, align="L")
    for row, key in enumerate(_KEYS):
        cap, does = words(f"printed.key.{key}"), words(f"printed.key.{key}-does")
        top = 58 + row * 14
        paper.rect(_MARGIN, top, 28, 11.5, round_corners=True, corner_radius=2)
        paper.words(cap, (_MARGIN, top, 28, 11.5), "black", 22)
        paper.words(does, (_MARGIN + 34, top, width - 34, 11.5), "bold" if large else "plain", points + 2, align="L")
    paper.words(words("printed.sheet.menu"), (_MARGIN, 172, width, 11), "black", points, align="L")
    paper.line(_MARGIN, 184, _MARGIN + width, 184)
    rows = (len(_MENU) + 1) // 2
    for place, item in enumerate(_MENU):
        left, top = _MARGIN + place // rows * width / 2, 186 + place % rows * 13
        paper.words(str(NUMBERS[item]), (left, top, 11, 13), "black", points, align="R")
        paper.words(words(f"menu.{item}"), (left + 15, top, width / 2 - 16, 13), "plain", points - 1, align="L")
    paper.words(words("printed.sheet.stuck"), (_MARGIN, 254, width, 14), "bold", points - 2)
