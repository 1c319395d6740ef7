"""Chooses among the voices of macOS or Windows the one that is most like a persona's espeak-ng voice."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

# A Mac lists these among its English voices. They sing, bleat or whisper.
_JOKES = re.compile(
    r"\.(albert|badnews|bahh|bells|boing|bubbles|cellos|deranged|goodnews|hysterical|jester|junior|organ|princess"
    r"|superstar|trinoids|whisper|wobble|zarvox)$",
    re.IGNORECASE,
)
_CLEAREST_FIRST = ("premium", "enhanced", "compact")


@dataclass(frozen=True)
class SystemVoice:
    id: str
    language: str  # such as en_US or en-GB
    gender: str  # in the system's words


def choose(wanted: str, voices: Sequence[SystemVoice], default: str) -> str:
    """`wanted` is like en-us, or en-us+f5 with a variant. A variant gets a voice of its own where there is one."""
    language, _, variant = wanted.lower().partition("+")

    def speaks(voice: SystemVoice, tongue: str) -> bool:
        return f"{voice.language.lower().replace('_', '-')}-".startswith(f"{tongue}-")

    def rank(voice: SystemVoice) -> tuple[bool, int, bool]:
        clarity = next((place for place, word in enumerate(_CLEAREST_FIRST) if word in voice.id), len(_CLEAREST_FIRST))
        return voice.id != default, clarity, not speaks(voice, language)

    serious = sorted((voice for voice in voices if not _JOKES.search(voice.id)), key=rank)
    fitting = [voice for voice in serious if speaks(voice, language.partition("-")[0])]
    fitting = fitting or [voice for voice in serious if speaks(voice, "en")]
    if not (fitting and variant):
        return fitting[0].id if fitting else default
    alike = [voice for voice in fitting if ("female" in voice.gender.lower()) == variant.startswith("f")]
    return next((voice for voice in alike if voice != fitting[0]), (alike or fitting)[0]).id
