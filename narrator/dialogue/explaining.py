"""What is said to someone who did not follow a question: asking again explains more."""

from collections.abc import Iterable
from dataclasses import replace

from narrator.dialogue.prompt import Prompt, Secret
from narrator.dialogue.stage import Stage
from narrator.messages import Text, listed, sentences
from narrator.telling.phrasebook import Phrasebook

_FEW = 3


def again(prompt: Prompt, words: Phrasebook, times_asked: int) -> list[Text]:
    """The whole question, and every second time an example."""
    if times_asked % 2:
        return [prompt.question, prompt.explanation, *prompt.menu]
    return [prompt.question, example(prompt, words), *prompt.menu]


def again_in_private(stage: Stage, prompt: Prompt, secret: Secret, times_asked: int) -> Secret:
    more = prompt.explanation if times_asked % 2 else prompt.example
    if not more:
        return secret
    speech = None if secret.speech is None else sentences(secret.speech, more)
    seconds = secret.seconds + stage.whisper_seconds(more)
    return replace(secret, lines=(*secret.lines, more), speech=speech, seconds=seconds)


def example(prompt: Prompt, words: Phrasebook) -> Text:
    if prompt.example:
        return prompt.example
    if prompt.hushed:
        return words("entry.example-secret")  # its options may depend on the seat's role
    if only_goes_on(prompt):
        return words("entry.example-enter")
    for value, option in prompt.options.items():
        if value:
            key = "entry.example-number" if option.label == str(value) else "entry.example"
            return words(key, text=option.label, number=value)
    return ""


def nudge(prompt: Prompt, words: Phrasebook, nudges_so_far: int, *, half_typed: bool) -> list[Text]:
    if half_typed:
        return [words("entry.nudge-enter")]
    first = (prompt.nudge() if callable(prompt.nudge) else prompt.nudge) or prompt.question
    return [words("entry.nudge"), first, prompt.explanation, words("entry.nudge-slash")] if nudges_so_far else [first]


def what_may_be_said(prompt: Prompt, words: Phrasebook, commands: Iterable[tuple[Text, ...]]) -> list[Text]:
    if prompt.hushed:
        return [words("entry.help-secret")]
    sayable = {value: option.phrases[0] for value, option in prompt.options.items() if option.phrases}
    shown = [phrase for value, phrase in sayable.items() if value][: _FEW - 1] + ([sayable[0]] if 0 in sayable else [])
    key = "entry.help-like" if len(sayable) > len(shown) else "entry.help"
    lines = [prompt.question, words(key, text=_either(words, shown)) if shown else words("entry.help-keys")]
    others = [phrases[0] for phrases in commands if phrases]
    return [*lines, words("entry.help-also", text=_either(words, others)) if others else ""]


def what_is_wanted(prompt: Prompt, words: Phrasebook) -> Text:
    """A refusal that names the keys which would do, where they are few and say nothing of who is keying."""
    if only_goes_on(prompt):
        return words("entry.just-enter")
    if prompt.purpose == "number" and 1 < len(prompt.options) <= _FEW:
        *first, last = prompt.options
        return words("entry.one-of", text=listed(first, "commas"), other=last)
    if not prompt.hushed and {option.label for option in prompt.options.values()} == {words("yes"), words("no")}:
        return words("entry.yes-or-no-keys")
    return prompt.wanted or words("entry.unknown")


def only_goes_on(prompt: Prompt) -> bool:
    return prompt.default is not None and len({option.label for option in prompt.options.values()}) == 1


def _either(words: Phrasebook, phrases: list[Text]) -> Text:
    *first, last = phrases
    return words("entry.either", text=listed(first, "commas"), other=last) if first else last
