"""A PDF in millimetres, with the typeface and the one ink that every page shares."""

from collections.abc import Sequence
from typing import Literal

import font_source_sans_pro as typeface
from fpdf import FPDF

from narrator.language import Language
from narrator.messages import Text

INK, FAINT, WHITE = (28, 32, 62), (170, 172, 184), (255, 255, 255)
_LEADING = 0.43  # millimetres a line, for each point of type
_FACES = {"plain": "SourceSansPro", "bold": "SourceSansProBold", "black": "SourceSansProBlack"}

Face = Literal["plain", "bold", "black"]


class MissingLetter(Exception):
    pass


class Paper(FPDF):
    def __init__(self, size: str, title: Text, language: Language) -> None:
        super().__init__(format=size)
        self._language = language
        for face, file in _FACES.items():
            self.add_font(face, fname=typeface.font_files_ttf[file])
        self.set_title(language.render(title))
        self.set_auto_page_break(False)
        self.c_margin = 0

    def pen(self, width: float, colour: Sequence[int] = INK) -> None:
        self.set_line_width(width)
        self.set_draw_color(*colour)
        self.set_fill_color(*colour)

    def words(
        self,
        what: Text,
        box: tuple[float, float, float, float],
        face: Face,
        points: float,
        *,
        align: str = "C",
        colour: Sequence[int] = INK,
    ) -> None:
        """Centres text from top to bottom in a box (left, top, width, height), as large as fits up to `points`."""
        (left, top, width, height), text = box, self._language.render(what)
        self.set_font(face)
        letters = getattr(self.current_font, "cmap", {})
        if missing := next((letter for letter in text if ord(letter) not in letters and letter != "\n"), None):
            raise MissingLetter(missing)
        while True:
            self.set_font_size(points)
            lines = self.multi_cell(width, text=text, dry_run=True, output="LINES")
            needed = len(lines) * points * _LEADING if isinstance(lines, list) else 0
            whole_words = all(self.get_string_width(word) <= width for word in text.split())
            if (needed <= height and whole_words) or points <= 4:
                break
            points -= 0.5
        self.set_text_color(*colour)
        self.set_xy(left, top + (height - needed) / 2)
        self.multi_cell(width, points * _LEADING, text, align=align)
