"""The kinds of night, by the names that a plan gives them."""

from collections.abc import Callable
from functools import partial

from narrator.dialogue.stage import Routine
from narrator.game.questions import Call
from narrator.play.live import LiveGame
from narrator.play.night import called, lap

NIGHTS: dict[str, Callable[[LiveGame, Call], Routine[None]]] = {
    "called": called.hold,
    "lap": lap.hold,
    "together": partial(lap.hold, calling_the_roles=True),
}
