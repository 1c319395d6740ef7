"""Bytes to text, and the limits on TOML."""

import os
import subprocess
import sys
import tracemalloc

import pytest

from narrator import folders
from narrator.errors import NarratorError
from narrator.files import MAX_KEY_PARTS, parse_toml, read_text
from narrator.sections import parse_forgivingly

WESTERN = [
    "Zoë",
    "Bob\nEd\nZoë\nDi\nAnn",
    "Name,Email\nRenée,a@b.org\n",
    "Þór, Émile, O\u2019Neil, Åsa",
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


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("Łukasz Małgorzata Paweł Jiří Zdeněk Ania", "cp1250"),
        ("Michał Żaneta Staś Grażyna Joasia Błażej", "iso8859-2"),
        ("Ayşe Çağla Gökhan Işıl İpek Barış", "iso8859-9"),  # noqa: RUF001
        ("José María Iñaki Begoña Raúl", "cp1252"),
        ("Νίκος Ελένη Γιώργος Μαρία Κώστας", "cp1253"),
        ("דוד שרה משה רחל יוסף", "cp1255"),
        ("محمد فاطمة علي مريم خالد", "cp1256"),
        ("李雷 韩梅梅 王芳 张伟 刘洋 陈静", "gbk"),
        ("陳怡君 林志明 黃淑芬 張家豪 李雅婷", "big5"),
        ("さくら 太郎 花子 ゆき 健太 あおい", "shift_jis"),
        ("김민준 이서연 박지훈 최수빈 정예은", "euc_kr"),
    ],
)
def test_a_few_names_in_an_old_encoding_are_read_rightly(tmp_path, names, encoding):
    (tmp_path / "file").write_bytes(names.replace(" ", "\r\n").encode(encoding))
    assert read_text(tmp_path / "file").split() == names.split()


@pytest.mark.parametrize(("title", "encoding"), [("Наша игра", "cp1251"), ("Zoë\u2019s café", "cp1252")])
@pytest.mark.parametrize("padding", [0, 20_000])
def test_a_few_words_in_a_long_english_file_are_read_rightly(tmp_path, title, encoding, padding):
    script = (folders.shipped("scripts") / "classic.toml").read_text().replace("Classic", title)
    text = "# a line of notes\n" * padding + script
    (tmp_path / "file").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "file") == text


@pytest.mark.parametrize(
    ("raw", "message"),
    [
        (b"{\\rtf1\\ansi Ann\\\nBob}", "rich text.*Make Plain Text"),
        (b"BEGIN:VCARD\nFN:Ann Lee\nEND:VCARD", "vCard.*CSV"),
        ("begin:vcard\nFN:Ann Lee\nEND:VCARD".encode("utf-16"), "vCard.*CSV"),
        (b"BEGIN:VCALENDAR\nVERSION:2.0", "calendar.*Copy"),
        (b"%PDF-1.4\n1 0 obj", "PDF.*Copy"),
        (b"PK\x03\x04\x14\0\x06\0", "spreadsheet.*CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0", "spreadsheet.*CSV"),
        (b"\xef\xbb\xbf\n<!DOCTYPE html><p>Ann", "web page.*plain text"),
        (b"MIME-Version: 1.0\n\nAnn", "email.*Copy"),
        ("Ann, Bob".encode("utf-16")[:-1], "encoding.*UTF-8"),
    ],
)
def test_another_format_is_refused_with_its_name_and_the_cure(tmp_path, raw, message):
    (tmp_path / "file").write_bytes(raw)
    with pytest.raises(NarratorError, match=message):
        read_text(tmp_path / "file")


def test_the_shipped_files_are_read_without_waiting_for_chardet():
    program = (
        "import sys; from narrator import files, folders\n"
        "kinds = ('scripts', 'voices', 'story_templates')\n"
        "texts = [files.read_text(path) for kind in kinds for path in folders.shipped(kind).rglob('*.toml')]\n"
        "sys.exit(not texts or 'chardet' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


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
