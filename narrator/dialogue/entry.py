"""Works out which answer typed text means."""

from collections.abc import Mapping

from narrator.dialogue.explaining import what_is_wanted
from narrator.dialogue.prompt import Aside, Meant, Prompt
from narrator.dialogue.stage import Stage
from narrator.errors import NarratorError
from narrator.messages import Text, listed
from narrator.ports.inputs import Command
from narrator.telling.phrasebook import Phrasebook
from narrator.text import fold

MAX_TYPED = 2000


def interpret(typed: str, prompt: Prompt, commands: Mapping[Command | Aside, tuple[Text, ...]], stage: Stage) -> Meant:
    """Raises NarratorError with words that are fit to say."""
    text, words, language = fold(typed), stage.words, stage.language
    number = int(text) if text.isdecimal() and len(text) < 6 else None
    if number is not None and number in prompt.options:
        return number
    if prompt.read:
        return prompt.read(typed)
    if number is not None and number > len(words.players) and _takes_a_seat(prompt, words):
        raise NarratorError(words("entry.no-such-seat", count=number))
    if number is not None:
        raise NarratorError(prompt.refusals.get(number) or what_is_wanted(prompt, words))
    labels = {value: fold(language.render(option.label)) for value, option in prompt.options.items()}
    for value, label in labels.items():
        if text == label:
            return value
    for seat, name in enumerate(words.players, 1):
        if text == fold(name) and seat in prompt.refusals:
            raise NarratorError(prompt.refusals[seat])
    for value, option in prompt.options.items():
        if text in map(fold, language.every(*option.phrases)):
            return value
    for meaning, phrases in commands.items():
        if text in map(fold, language.every(*phrases)):
            return meaning
    begun = [value for value, label in labels.items() if label.startswith(text)]
    if len(begun) > 1:
        raise NarratorError(words("entry.ambiguous", names=listed([prompt.options[v].label for v in begun[:4]])))
    if not begun:
        raise NarratorError(words("entry.unknown"))
    return begun[0]


def _takes_a_seat(prompt: Prompt, words: Phrasebook) -> bool:
    seats = range(1, len(words.players) + 1)
    return any(seat in seats and option.label == words.name(seat) for seat, option in prompt.options.items())
