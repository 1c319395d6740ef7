"""The ways in which one spoken word may be written, and a rough guess at how a spelling sounds in English."""

import re
import unicodedata
from functools import lru_cache

from narrator.controls.hearing.words import ENGLISH
from narrator.language import english

NUMBER_WORDS = [english().number(number) for number in range(100)]
_DIGITS = {words: str(number) for number, words in enumerate(NUMBER_WORDS)}
_NUMBER = re.compile(rf"\b({'|'.join(sorted(_DIGITS, key=len, reverse=True))})\b")

_INTRODUCTIONS = "|".join(ENGLISH["introductions"]).lower().replace("'", "")
_INTRODUCTION = re.compile(rf"^(?:(?:{_INTRODUCTIONS})\b ?)+")
_NAME_WORDS, _NAME_LETTERS = 2, 24
_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "þ": "th", "ð": "d", "\u0131": "i"})

# Applied in order. Capitals are sounds that no later rule touches.
_SOUND_RULES = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        (r"^kn", "n"),
        (r"^wr", "r"),
        (r"^x", "z"),
        (r"x", "ks"),
        (r"ph", "f"),
        (r"ch(?=[lr])|ck|q|kh", "k"),
        (r"t?ch|sc?h|zh", "S"),
        (r"th", "T"),
        (r"c(?=[eiy])|z", "s"),
        (r"c", "k"),
        (r"dg|dj", "j"),
        (r"(?<=[aeiou])gh|(?<=.)h(?![aeiouy])|(?<=[bdgw])h", ""),
        (r"^([^aeiouy]*)a([^aeiouy])e$", r"\1A\2"),
        (r"^([^aeiouy]*)[iy]([^aeiouy])e$", r"\1I\2"),
        (r"^([^aeiouy]*)e([^aeiouy])e$", r"\1i\2"),
        (r"([aeiouy][^aeiouy]+)e$", r"\1"),
        (r"ey$|ee|ea|ei|ie|y(?![aeiou])", "i"),
        (r"(?<=i)y", ""),
        (r"a[iy]", "A"),
        (r"oo|ou|ew|ue$", "u"),
        (r"(?:ow|aw)(?![aeiou])|oa|au", "o"),
        (r"(.)\1+", r"\1"),
    )
]


@lru_cache(8192)
def plain(text: str) -> str:
    """Lower-case words with no accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_UNACCENTED)
    letters = unicodedata.normalize("NFC", re.sub(r"[\u0300-\u036f'\u2019]", "", letters))
    return " ".join(re.findall(r"[^\W_]+", letters))


def squeezed(text: str) -> str:
    """The form in which "No one!" equals "noone". Digits stay apart: "1, 2" is not 12."""
    return re.sub(r"(?<!\d) | (?!\d)", "", plain(text))


def in_words(text: str) -> str:
    return re.sub(r"\b\d\d?\b", lambda digits: NUMBER_WORDS[int(digits[0])], plain(text))


@lru_cache(8192)
def written_forms(text: str) -> frozenset[str]:
    """How a transcript may have these words: "seat two", "seat 2", "seat to"."""
    words = in_words(text)
    forms = {words, _NUMBER.sub(lambda number: _DIGITS[number[0]], words)}
    for word, twins in _HOMOPHONES.items():
        if word in words:
            forms |= {re.sub(rf"\b{word}\b", twin, form) for form in forms for twin in twins}
    return frozenset(map(squeezed, forms))


@lru_cache(8192)
def sound_of(spelling: str) -> str:
    """Equal for Sheila and Sheela, or Cathy and Kathie."""
    sound = squeezed(spelling)
    for pattern, replacement in _SOUND_RULES:
        sound = pattern.sub(replacement, sound)
    return sound


@lru_cache(8192)
def outline_of(spelling: str) -> str:
    """Like `sound_of`, but blind to the vowels of a name that is long enough to be known without them."""
    sound = sound_of(spelling)
    outline = re.sub(r"[aeiouAI]+", "-", sound)
    return outline if outline.count("-") >= 2 and len(outline.replace("-", "")) >= 3 else sound


def is_game_word(text: str) -> bool:
    return squeezed(text) in _GAME_WORDS


def name_said(transcript: str) -> str | None:
    """The name in "my name is Priya". A sentence holds none, and nor does "skip"."""
    name = _INTRODUCTION.sub("", plain(transcript)).split()
    if name[: len(name) // 2] == name[len(name) // 2 :] and len(name) > 1:  # said twice, or stammered
        name = name[: len(name) // 2]
    fits = 0 < len(name) <= _NAME_WORDS and "".join(name).isalpha() and len(" ".join(name)) <= _NAME_LETTERS
    return " ".join(name).title() if fits and not all(map(is_game_word, name)) else None


def name_in(phrase: str) -> str:
    """For a phrase that comes with no list of names: what is left of "I accuse Priya" without the game's own words."""
    words = phrase.split()
    while words and all(map(is_game_word, plain(words[0]).split())):
        del words[0]
    while len(words) > 1 and words[0].islower() and not " ".join(words).islower():  # "nominate Priya"
        del words[0]
    return " ".join(words)


_HOMOPHONES = {plain(word): twins for word, twins in ENGLISH["homophones"].items()}
_GAME_WORDS = {form for word in (*NUMBER_WORDS, *ENGLISH["game-words"].split()) for form in written_forms(word)}
