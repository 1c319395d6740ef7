import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrator import folders
from narrator.controls.hearing.names import Pronunciations, said_the_same, sound_alikes
from narrator.controls.hearing.spelling import spoken_language
from narrator.errors import NarratorError

RESPELLINGS = spoken_language().respellings


def phonemes(text):
    command = ["espeak-ng", "-v", "en-us", "-q", "-x", text]
    printed = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return printed.translate(str.maketrans("", "", "',;_ ")).split()


def write(text, encoding="utf-8"):
    folders.config().mkdir(parents=True, exist_ok=True)
    (folders.config() / "names.toml").write_bytes(text.encode(encoding))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Siobhan", "SVv0n"),
        ("NIAMH", "ni:v"),
        ("Xiaoming", "SaUmIN"),
        ("Oluwaseun", "0lu:w@SeIu:n"),
        ("Jose\u0301", "hoUseI"),
        ("Joaquín", "wA:ki:n"),
    ],
)
def test_hard_names_are_said_properly(name, expected):
    assert phonemes(Pronunciations().spoken(name)) == [expected]


def test_no_respelling_is_read_out_as_letters():
    said = phonemes(".\n".join(RESPELLINGS.values()))
    assert len(said) == len(RESPELLINGS)
    assert not [each for each in said if "eItS" in each or "dVb@Lju" in each]


@pytest.mark.parametrize(
    ("name", "spoken"),
    [
        ("Thảo", "Thao"),
        ("Đức", "Duc"),
        ("Дмитрий", "Dmitriy"),
        ("李雷", "Li Lei"),
        ("王芳", "Wang Fang"),
        ("Σοφία", "Sofia"),
        ("Ed ✅", "Ed"),
        ("Ann™", "Ann"),
        ("TOM", "Tom"),
        ("JJ", "JJ"),
        ("Zoë", "Zoë"),
        ("Ann & Bob", "Ann and Bob"),
        ("Player 1", "Player 1"),
        ("محمد", ""),
        ("🦊", ""),
        ("???", ""),
    ],
)
def test_every_name_is_said_as_a_name_or_not_at_all(name, spoken):
    assert Pronunciations().spoken(name) == spoken


@given(st.text(max_size=12))
def test_an_engine_is_given_only_latin_letters_digits_and_plain_marks(name):
    spoken = Pronunciations().spoken(name)
    assert all(letter in "'-. " or (letter.isalnum() and ord(letter) < 256) for letter in spoken)


def test_a_name_with_no_sayable_form_can_be_given_one():
    known = Pronunciations()
    with pytest.raises(NarratorError, match="Spell how"):
        known.set_sounds_like("محمد", "محمد")
    known.set_sounds_like("محمد", "Mohammed")
    assert Pronunciations.load().spoken("محمد") == "Mohammed"


def test_names_that_the_voice_would_say_the_same():
    names = ["Jon", "John", "Sean", "Shawn", "Ed ✅", "ED", "Tim", "Tom", "Leah", "Lee", "🦊", "🐺", "李雷", "王芳"]
    assert said_the_same(names) == [("Jon", "John"), ("Sean", "Shawn"), ("Ed ✅", "ED")]


def test_each_part_of_a_name_is_respelt_and_others_are_left():
    assert Pronunciations().spoken("Mary-Niamh O'Neill") == "Mary-Neeve O'Neill"


def test_two_copies_remember_without_undoing_each_other():
    table, microphone = Pronunciations.load(), Pronunciations.load()
    microphone.set_heard_as("Siobhán", ["chevonne"])
    table.set_sounds_like("Siobhán", " shiv-AWN\x01 ")
    assert Pronunciations.load().spellings("SIOBHA\u0301N") == ["shiv-awn", "chevonne"]
    table.set_sounds_like("Siobhán", "")
    assert Pronunciations.load().spoken("Siobhán") == "Shuh-von"


@pytest.mark.parametrize("spelling", ["123", "x" * 61])
def test_a_spelling_that_cannot_be_said(spelling):
    with pytest.raises(NarratorError, match="Spell how Ann sounds"):
        Pronunciations().set_sounds_like("Ann", spelling)


def test_a_file_as_notepad_saves_it():
    write('Version = 1\r\n[Sounds-Like]\r\n"Zoë " = " Zo-ee"\r\n', "utf-16")
    assert Pronunciations.load().spoken("zoë") == "Zo-ee"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("version = 2", "newer"),
        ("[sound_like]", "may hold only"),
        ("sounds_like = 3", "may hold only"),
        ("[sounds_like]\nann = 3", "ann needs"),
        ('[heard_as]\nann = "an"', "needs a list"),
        ("[", "not valid TOML"),
    ],
)
def test_a_bad_file_is_named_and_never_overwritten(text, cause):
    write(text)
    with pytest.raises(NarratorError, match=cause):
        Pronunciations().set_sounds_like("Bob", "Bobe")
    known, trouble = Pronunciations.load_or_empty()
    known.set_sounds_like("Bob", "Bobe")
    assert (cause in trouble, known.spoken("Bob")) == (True, "Bobe")
    assert (folders.config() / "names.toml").read_text() == text


@pytest.mark.parametrize("pair", ["Martin Marvin", "Ann Anne", "Cathy Kathie", "Bob Rob", "Niamh Neve", "Tim Tom"])
def test_names_that_sound_alike(pair):
    one, other = pair.split()
    assert sound_alikes(["Xiaoming", one, "Priya", other]) == [(one, other)]


def test_names_that_do_not():
    assert sound_alikes(["Ann", "Bob", "Carlos", "Dee", "Siobhan", "Oliver", "Player 1", "Player 9", "小明"]) == []


def test_the_start_up_path_stays_light():
    code = (
        "import sys, narrator.controls.hearing.names, narrator.controls.hearing.microphone;"
        "print(*{'numpy', 'requests', 'vosk', 'sounddevice'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""
