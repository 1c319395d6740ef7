"""Turns a name as it is written into letters that an English voice says as a name."""

import re
import unicodedata

_VOWEL = re.compile("[aeiouy]", re.IGNORECASE)
# Both engines say these accents well, as in Zoë and André. They spell out many others by their numbers.
_KNOWN_ACCENTS = "àáâäçèéêëìíîïñòóôöùúûü"
_KEPT_MARKS = "'-. "
# Scripts that leave vowels unwritten: محمد comes out as "mhmd".
_UNVOWELLED = ("ARABIC", "HEBREW", "SYRIAC", "THAANA", "THAI")
_SYLLABLE_SCRIPTS = ("CJK", "HANGUL")


def sayable(name: str) -> str:
    """Empty if nothing in it can be said."""
    text = unicodedata.normalize("NFC", name).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    # Symbols go before the plain forms are taken, or ™ would be read as letters.
    text = unicodedata.normalize("NFKC", "".join(map(_unless_symbol, text)))
    parts = [_word(word) for word in text.split()]
    return " ".join(part for part in parts if any(map(str.isalnum, part)))


def _unless_symbol(letter: str) -> str:
    if letter == "&":
        return " & "
    kind = unicodedata.category(letter)
    if kind[0] in "LN" or letter in _KEPT_MARKS or (kind in ("Mn", "Mc") and "VARIATION" not in _title(letter)):
        return letter
    return "" if kind[0] in "CM" else " "


def _word(word: str) -> str:
    if word == "&":
        return "and"
    if any(_title(letter).startswith(_UNVOWELLED) for letter in word):
        return ""
    if not all(map(_is_known, word)):
        word = _in_latin(word)
    return re.sub(r"[^\W\d_]+", lambda letters: _uncapitalised(letters[0]), word)


def _in_latin(word: str) -> str:
    from anyascii import anyascii

    # In a foreign name the familiar accents mean something else, such as a tone, so they all go.
    letters = (f" {anyascii(each)} " if _title(each).startswith(_SYLLABLE_SCRIPTS) else anyascii(each) for each in word)
    latin = " ".join(re.sub(r"[^A-Za-z0-9 .-]", "", "".join(letters)).split())
    return latin.title() if _VOWEL.search(latin) or latin.isdecimal() else ""


def _uncapitalised(letters: str) -> str:
    """TOM is a name, but JJ and AJ are initials."""
    initials = not _VOWEL.search(letters) or (len(letters) == 2 and letters[1] in "BCGJKPQTV")
    return letters.title() if letters.isupper() and not initials else letters


def _is_known(letter: str) -> bool:
    return letter.isascii() or letter.lower() in _KNOWN_ACCENTS


def _title(letter: str) -> str:
    return unicodedata.name(letter, "")
