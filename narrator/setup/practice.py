"""A sound check and a practice night, so that nobody needs the manual."""

from narrator.channels.slots import numbered, orders
from narrator.dialogue import levels, menus, options
from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Option, Prompt
from narrator.dialogue.stage import Routine, Stage
from narrator.game.forms import PASS, YES
from narrator.messages import Text
from narrator.ports.effects import Ambience
from narrator.ports.inputs import Key
from narrator.telling.line import Line
from narrator.telling.words import Words

_LOUDER, _SOFTER = 1, 2
_SECONDS_FOR_STAR = 8


def sound_check(stage: Stage) -> Routine[None]:
    words = stage.words
    keys = options.numbers((_LOUDER, _SOFTER)) | {PASS: Option(words("go-on"), words.ways("say.ready"))}
    while answer := (yield from ask(stage, Prompt("check", words("check.speaker"), keys, default=PASS, harmless=True))):
        levels.step(stage, "louder" if answer == _LOUDER else "softer")


def practice_night(stage: Stage, words: Words, *, lap: bool) -> Routine[None]:
    """Seat 1 pretends to check seat 2, in public, so that everyone hears how it goes."""
    name, other, call = words.name(1), words.name(2), _investigator(words)
    stage.emit(Ambience(True))
    try:
        yield from stage.speak(
            words("practice.intro"),
            stage.surroundings.who_is_in() if words.has_no_name(1) else "",
            Line(words("practice.lap" if lap else "practice.called", name=name, call=call), "night"),
        )
        by_slot = not stage.private.carries_words
        if lap and not by_slot:
            stage.cue("pass")
            line = words("practice.take", name=name)
            yield from ask(stage, Prompt("practice", line, options.ready(words), default=YES))
        line = words("practice.try", other=other, count=2)
        lines = [line] if lap else [words("night.wake", call=call), line]
        keys = options.players(words, [2], read_back=not by_slot)
        refusals = dict.fromkeys(range(100), words("practice.not-that", count=2))
        yield from ask(stage, Prompt("practice", line, keys, lines, refusals=refusals))
        if by_slot:
            number = yield from menus.number(stage, words("practice.number"), range(1, 4))
            yield from stage.speak(
                words("practice.slot"),
                numbered(words, orders(("mafia", "innocent", "no-answer"), "innocent", number)[0]),
                words("practice.slot-meaning", other=other, count=number),
            )
        else:
            yield from stage.speak(
                words("practice.private-ear" if stage.private.is_spoken else "practice.private", other=other)
            )
        yield from stage.speak("" if lap else words("night.sleep", call=call))
    finally:
        stage.emit(Ambience(False))
    yield from stage.speak(Line(words("practice.star"), "dawn"))
    end = stage.now + _SECONDS_FOR_STAR
    while stage.now < end and not stage.backlog:
        happening = yield end
        if isinstance(happening, Key) and happening.key == "*":
            stage.say(stage.surroundings.who_is_in())
    yield from stage.speak(words("practice.done"))


def _investigator(words: Words) -> Text:
    turns = words.script.turns.values()
    return next((words.call(turn.id) for turn in turns if turn.ability.findings), words("practice.call"))
