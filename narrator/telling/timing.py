"""How long words take to say, where no engine is there to ask."""

import re

LINE_GAP = 0.22
CUE_SECONDS = {
    "night": 1.2,
    "dawn": 1.1,
    "pass": 0.36,
    "death": 1.3,
    "verdict": 0.9,
    "victory": 1.3,
    "growl": 1.1,
    "howl": 1.5,
    "warning": 0.8,
}


def speech_seconds(text: str, rate: float = 175) -> float:
    """A least-squares fit to espeak-ng on the game's own lines, good to about 0.1 s."""
    pauses = len(re.findall(r"[.!?] |[,:;]", text))
    digits = sum(map(str.isdigit, text))
    return (0.17 + 0.0475 * len(text) + 0.325 * pauses + 0.05 * digits) * 175 / rate
