"""The English that a template cannot get right by itself."""

import re

from narrator.language import english

# Stands before whatever a mark produced. Templates are tidied, so none can hold it.
SEAM = "\x01"

PRONOUN_SLOTS = ("they", "them", "their", "theirs", "themselves")
PRONOUNS = {
    "they": PRONOUN_SLOTS,
    "she": ("she", "her", "her", "hers", "herself"),
    "he": ("he", "him", "his", "his", "himself"),
}

_ARTICLE_AT_SEAM = re.compile(rf"(?<![\w'-])([Aa])n?(?= *{SEAM}){SEAM}* [{SEAM} ]*(?=([^\s{SEAM}]+))")


def capitalised(text: str) -> str:
    return re.sub(rf"^[{SEAM} ]*\w", lambda start: start[0].upper(), text)


def phrase(draft: str) -> str:
    """Corrects the articles at seams, and closes the gaps left by empty choices."""
    text = _ARTICLE_AT_SEAM.sub(lambda found: f"{found[1]}{english().form(found[2], 'a').split()[0][1:]} ", draft)
    return re.sub(r" (?=[,.;:!?])", "", " ".join(text.replace(SEAM, "").split()))


def sentences(draft: str) -> str:
    text = re.sub(r"(?:^|(?<!\.\w)[.!?] )\w", lambda start: start[0].upper(), phrase(draft))
    return text if not text or text.rstrip("\"'\u201d\u2019)").endswith((".", "!", "?")) else f"{text}."
