"""The choices that a table makes about the rules."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Options:
    reveal: Literal["all", "executed", "none"] = "all"
    discussion: float = 0  # minutes; 0 for no limit
    secret_ballot: bool = False
    dying_breath: bool = False
    skip_dead_roles: bool = False
    several_executions: bool = True
    full_succession: bool = False
    mafia_suit: Literal["none", "spades", "hearts", "diamonds", "clubs"] = "none"
    last_words: bool = True  # the executed may speak before they go
    first_kill: bool = True
    parity: bool = False  # the Mafia wins on equalling everyone else, whatever the script's ending
    mayor: bool = False


EVERY_SCRIPT = ("reveal", "discussion", "secret_ballot", "dying_breath", "skip_dead_roles", "mafia_suit")
# The menu numbers options by their place, so these follow a script's own, and any new one goes last.
LAST_IN_THE_MENU = ("last_words", "first_kill", "parity", "mayor")
