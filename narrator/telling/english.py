"""Articles, plurals and lists, for words that users may have written."""

import re
from collections.abc import Sequence

_VOWEL_SOUND = re.compile(
    r"(?i:hour|honest|hono|heir|x-|8|1[18]\b)|[AEFHILMNORSX][A-Z]{0,2}\b"
    r"|(?!U[A-Z]{0,2}\b)(?i:(?!eu|ewe|on(c?e)\b|uni(?![dmn])|unan|u[bfkrstv][aeiou])[aeiouàáâäèéêíóöü])"
)
_PROPER_NAME = re.compile(
    r"(?:Mafia|Judas|Romeo|Juliet|Bomb Voyage|Bulletproof|Corn|Cupid|Jack Bauer)$"
    r"|(?:The|Lady|Lord|Sir|Miss|Mister|(?:Mrs?|Ms|Dr)\.?) "
)
# The first that fits the end of a noun is used.
_PLURAL_ENDINGS = (
    (r"Mafia", "Mafia"),
    (r"(?<=Mafios)o", "i"),
    (r"(?<=[Pp]e)rson", "ople"),
    (r"(?<![Hh]u)(?<![Ss]ha)man", "men"),
    (r"(?:(?<=[Ww]ol)|(?<=[Tt]hie))f", "ves"),
    (r"(?<=[^aeiou])y", "ies"),
    (r"(?:(?<=[sx])|(?<=[cs]h))", "es"),
)


def article(word: str) -> str:
    return "an" if _VOWEL_SOUND.match(word) else "a"


def takes_an_article(name: str) -> bool:
    return not _PROPER_NAME.match(name)


def plural(noun: str) -> str:
    for ending, replacement in _PLURAL_ENDINGS:
        if found := re.search(f"{ending}$", noun):
            return noun[: found.start()] + replacement
    return f"{noun}s"


def listed(items: Sequence[str], last_link: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last_link} {items[-1]}" if len(items) > 1 else "".join(items)
