"""Spoken lists and simple questions, for the menus."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Option, Prompt
from narrator.dialogue.stage import Routine, Stage
from narrator.game.forms import PASS, YES
from narrator.messages import Text
from narrator.telling.phrasebook import Phrasebook


def also_said(option: Option, words: Phrasebook, *keys: str) -> Option:
    """`keys` are under "say" in the phrase book."""
    more = (phrase for key in keys for phrase in words.ways(f"say.{key}"))
    return replace(option, phrases=tuple(dict.fromkeys((*option.phrases, *more))))


def way_back(words: Phrasebook) -> dict[int, Option]:
    return {PASS: also_said(Option(words("menu.back")), words, "back", "zero")}


def pick(
    stage: Stage,
    question: Text,
    labels: Mapping[int, Text] | Sequence[Text],
    *,
    default: int | None = None,
    same_stamp: bool = False,
    said: Mapping[int, str] | None = None,
    read_out: Sequence[int] | None = None,
) -> Routine[int]:
    """Reads a numbered list, which any answer cuts short. Returns the number chosen, or 0 for going back.

    `said` gives items a key under "say", for more ways of saying them. With `read_out`, only those are listed, though
    any may be chosen.
    """
    words = stage.words
    numbered = labels if isinstance(labels, Mapping) else dict(enumerate(labels, 1))
    choices = options.items(stage.language, numbered) | way_back(words)
    choices |= {number: also_said(choices[number], words, key) for number, key in (said or {}).items()}
    listed = numbered if read_out is None else [number for number in read_out if number in numbered]
    menu = [words("menu.item", count=number, text=numbered[number]) for number in listed]
    prompt = Prompt("menu", question, choices, menu=menu, default=default, harmless=True)
    return (yield from ask(stage, prompt, same_stamp=same_stamp)) or PASS


def number(stage: Stage, question: Text, allowed: range) -> Routine[int]:
    return (yield from ask(stage, Prompt("number", question, options.numbers(allowed), harmless=True))) or 0


def yes_or_no(stage: Stage, question: Text, *, default: bool | None = None, explanation: Text = "") -> Routine[bool]:
    keys, on_enter = options.yes_or_no(stage.words), None if default is None else int(default)
    prompt = Prompt("yes-no", question, keys, default=on_enter, explanation=explanation, harmless=True)
    return bool((yield from ask(stage, prompt)))


def confirm(stage: Stage, what: Text) -> Routine[bool]:
    """Reads back what cannot be taken back. Enter or "yes" confirms it, and 0 or "no" does not."""
    words = stage.words
    choices = options.yes_or_no(words)
    question = words("entry.confirm-or-not-voice" if stage.listening else "entry.confirm-or-not", text=what)
    prompt = Prompt("confirm", question, choices, default=YES, harmless=True, example=words("entry.example-confirm"))
    return bool((yield from ask(stage, prompt)))
