"""No name proves that an output is an earphone, so the room has to, before it carries a secret."""

from random import SystemRandom

from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.menus import yes_or_no
from narrator.dialogue.prompt import Option, Prompt, Secret
from narrator.dialogue.stage import Routine, Stage
from narrator.game.forms import YES
from narrator.setup.state import Setup
from narrator.storage import saves

_TRIES = 3


def prove(setup: Setup, *, again: bool = False) -> Routine[bool]:
    """Checks a pairing of speaker and earphone that is new, or any `again`. One that fails is switched off."""
    stage, words, settings = setup.stage, setup.words, setup.settings
    if setup.secrets != "earphone":
        return True
    pairing, known = yield from stage.errand(lambda: (setup.host.pairing(), saves.listed("pairings")))
    if not again and (pairing in setup.pairings or pairing in known):
        return True
    with stage.offering(None):
        failure = yield from _try(stage)
    if failure:
        setup.pairings.discard(pairing)
        stage.save(lambda: saves.remember(pairings=sorted(known - {pairing})))
        settings.earphone, settings.eyes_free = "", settings.eyes_free and setup.phones is not None
        yield from setup.equip()
    elif pairing:
        setup.pairings.add(pairing)
        stage.save(lambda: saves.remember(pairings=sorted(known | {pairing})))
    yield from stage.speak(words(failure or "check.private"))
    return not failure


def _try(stage: Stage) -> Routine[str]:
    """Returns the key of the line that says how it failed, or nothing."""
    words, lines = stage.words, [stage.words("check.earphone")]
    yield from ask(stage, Prompt("check", words("check.put-it-on"), options.ready(words), default=YES, harmless=True))
    keys = {digit: Option(str(digit)) for digit in range(10)}  # a number said aloud would be heard by the room
    for number in SystemRandom().sample(range(1, 10), _TRIES):
        text = words("check.whisper", count=number)
        secret = Secret((), (text,), stage.whisper_seconds(text))
        answer = yield from ask(
            stage, Prompt("check", words("check.earphone"), keys, lines, hushed=True, secret=secret)
        )
        stage.private.clear()
        if answer == number:
            return "check.overheard" if (yield from yes_or_no(stage, words("check.room"))) else ""
        if not answer:
            break
        lines = [words("check.wrong")]
    return "check.silent"
