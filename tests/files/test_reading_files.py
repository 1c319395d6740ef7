"""Bytes to text, and the limits on TOML."""

import os
import tracemalloc

import pytest

from narrator.errors import NarratorError
from narrator.files import MAX_KEY_PARTS, parse_toml, read_text
from narrator.sections import parse_forgivingly

WESTERN = [
    "Zoë",
    "Bob\nEd\nZoë\nDi\nAnn",
    "Name,Email\nRenée,a@b.org\n",
    "Þór, Émile, O\u2019Neil, Åsa, Bob, Ann",
    'name = "Iñaki"',
]
CYRILLIC = ["Анна\nБорис\nВера\nГлеб\nДаша\n", "Ann\nBob\nИван\nEd\nCy\n", "Name,Email\nПётр,a@b.org\n"]  # noqa: RUF001
ANY = ["", "Ann, Bob", "Thảo, Дмитрий, محمد, 小明, 🦊, Ed ✅", "Àííà", "# coding: cp1252\nZoë"]


@pytest.mark.parametrize(
    ("texts", "encoding"),
    [
        (WESTERN, "cp1252"),
        (CYRILLIC, "cp1251"),
        *(([*WESTERN, *CYRILLIC, *ANY], each) for each in ("utf-8", "utf-8-sig", "utf-16", "utf-32")),
        *((["Ann, Bob, Zoë, Иван, Ed\n", 'script = "classic"\n'], each) for each in ("utf-16-le", "utf-16-be")),
    ],
)
def test_text_reads_the_same_however_it_was_saved(tmp_path, texts, encoding):
    for text in texts:
        (tmp_path / "file").write_bytes(text.replace("\n", "\r\n").encode(encoding))
        assert read_text(tmp_path / "file") == text


@pytest.mark.parametrize("raw", [b"PK\x03\x04\x14\0\x06\0", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"Ann\0Bob\n"])
def test_what_is_no_text_is_refused(tmp_path, raw):
    (tmp_path / "file").write_bytes(raw)
    with pytest.raises(NarratorError, match="not a text file"):
        read_text(tmp_path / "file")


def test_a_pipe_that_nobody_writes_to_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert read_text(tmp_path / "pipe") == ""


@pytest.mark.parametrize(
    "shape", ["{} = 1", "[{}]", "[[{}]]", "x = {{ {} = 1 }}", 'x = ["""\n"a""", {{ {} = 1 }}]', "Flag = TRUE\n{} = 1"]
)
@pytest.mark.parametrize("part", ["a", ' "a#" ', "'a'"])
def test_a_long_dotted_key_is_refused_before_it_is_parsed(shape, part):
    text = shape.format(".".join([part] * 5000))
    tracemalloc.start()
    try:
        with pytest.raises(NarratorError, match=f"limit of {MAX_KEY_PARTS} parts"):
            parse_forgivingly(text, "file")
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


def test_dots_elsewhere_are_no_key():
    dots = "a." * 50 + "a"
    text = f'# {dots}\na = \'{dots}\'\nb = """\n{dots}"""\nc = [{"1.5, " * 50}]\n{"d." * (MAX_KEY_PARTS - 1)}d = 1'
    assert list(parse_toml(text, "file")) == ["a", "b", "c", "d"]


@pytest.mark.parametrize("depth", [50, 5000])
def test_deep_nesting_is_refused(depth):
    with pytest.raises(NarratorError, match="nests too deeply"):
        parse_toml("a = " + "{a.a.a = " * depth + "1" + "}" * depth, "file")
