"""Spoken lists and simple questions, for the menus."""

from collections.abc import Mapping, Sequence

from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Option, Prompt
from narrator.dialogue.stage import Routine, Stage
from narrator.game.questions import PASS, YES


def pick(
    stage: Stage,
    question: str,
    labels: Mapping[int, str] | Sequence[str],
    *,
    default: int | None = None,
    same_stamp: bool = False,
) -> Routine[int]:
    """Reads a numbered list, which any answer cuts short. Returns the number chosen, or 0 for going back."""
    words = stage.words
    numbered = labels if isinstance(labels, Mapping) else dict(enumerate(labels, 1))
    prompt = Prompt("menu", question, options.items({**numbered, PASS: words("menu.back")}), default=default)
    prompt.menu = [words("menu.item", count=number, text=label.rstrip(".")) for number, label in numbered.items()]
    prompt.harmless = True
    return (yield from ask(stage, prompt, same_stamp=same_stamp)) or PASS


def number(stage: Stage, question: str, allowed: range) -> Routine[int]:
    return (yield from ask(stage, Prompt("number", question, options.numbers(allowed), harmless=True))) or 0


def yes_or_no(stage: Stage, question: str, *, default: bool | None = None) -> Routine[bool]:
    prompt = Prompt(
        "yes-no", question, options.yes_or_no(stage.words), default=None if default is None else int(default)
    )
    prompt.harmless = True
    return bool((yield from ask(stage, prompt)))


def confirm(stage: Stage, what: str) -> Routine[bool]:
    """Reads back what cannot be taken back. Enter or "yes" confirms it, and 0 or "no" does not."""
    words = stage.words
    choices = {YES: Option(words("yes"), words.every("say.yes")), PASS: Option(words("no"), words.every("say.no"))}
    prompt = Prompt("confirm", words("entry.confirm-or-not", text=what), choices, default=YES, harmless=True)
    return bool((yield from ask(stage, prompt)))
