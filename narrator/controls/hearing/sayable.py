"""Turns a name as it is written into letters that a language's voice says as a name."""

import re
import unicodedata

from narrator.controls.hearing.spelling import SpokenLanguage

_VOWEL = re.compile("[aeiouy]", re.IGNORECASE)
_KEPT_MARKS = "'-. "
# Scripts that leave vowels unwritten: محمد comes out as "mhmd".
_UNVOWELLED = ("ARABIC", "HEBREW", "SYRIAC", "THAANA", "THAI")
_SYLLABLE_SCRIPTS = ("CJK", "HANGUL")


def sayable(name: str, spoken: SpokenLanguage) -> str:
    """Empty if nothing in it can be said."""
    text = unicodedata.normalize("NFC", name).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    # Symbols go before the plain forms are taken, or ™ would be read as letters.
    text = unicodedata.normalize("NFKC", "".join(map(_unless_symbol, text)))
    parts = [_word(word, spoken) for word in text.split()]
    return " ".join(part for part in parts if any(map(str.isalnum, part)))


def _unless_symbol(letter: str) -> str:
    if letter == "&":
        return " & "
    kind = unicodedata.category(letter)
    if kind[0] in "LN" or letter in _KEPT_MARKS or (kind in ("Mn", "Mc") and "VARIATION" not in _title(letter)):
        return letter
    return "" if kind[0] in "CM" else " "


def _word(word: str, spoken: SpokenLanguage) -> str:
    if word == "&":
        return str(spoken.words["ampersand"])
    if any(_title(letter).startswith(_UNVOWELLED) for letter in word):
        return ""
    if not all(letter.isascii() or letter.lower() in spoken.words["sayable-letters"] for letter in word):
        word = _in_latin(word)

    def uncapitalised(run: re.Match[str]) -> str:
        return run[0].title() if run[0].isupper() and not re.fullmatch(spoken.words["initials"], run[0]) else run[0]

    return re.sub(r"[^\W\d_]+", uncapitalised, word)


def _in_latin(word: str) -> str:
    from anyascii import anyascii

    # In a foreign name the familiar accents mean something else, such as a tone, so they all go.
    letters = (f" {anyascii(each)} " if _title(each).startswith(_SYLLABLE_SCRIPTS) else anyascii(each) for each in word)
    latin = " ".join(re.sub(r"[^A-Za-z0-9 .-]", "", "".join(letters)).split())
    return latin.title() if _VOWEL.search(latin) or latin.isdecimal() else ""


def _title(letter: str) -> str:
    return unicodedata.name(letter, "")
