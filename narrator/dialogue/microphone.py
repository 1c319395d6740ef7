"""What may be said at an open prompt, and whether it takes the wake word."""

from functools import cached_property

from narrator.dialogue.prompt import Prompt
from narrator.dialogue.stage import Stage
from narrator.messages import Text, message
from narrator.ports.hearing import SpokenAnswer

ASIDE = "aside"

_OPEN_SECONDS = 8
_MISSES_BEFORE_THE_WAKE_WORD = 3  # by then it is likelier that the room is being overheard
_ALWAYS = ("repeat", "help", "living")


class Microphone:
    def __init__(self, stage: Stage, prompt: Prompt) -> None:
        self._stage, self._prompt = stage, prompt
        self.open_until = 0.0
        self.misses = 0
        self._opening = False

    @property
    def needs_wake_word(self) -> bool:
        crowded = self._prompt.discussion or (self._overhearing and not self._prompt.hushed)
        return crowded and not self._opening and self._stage.now >= self.open_until

    @property
    def _overhearing(self) -> bool:
        return self.misses >= _MISSES_BEFORE_THE_WAKE_WORD

    def open(self) -> None:
        """For a few seconds from when the narrator stops talking."""
        self._opening = self._stage.listening

    def keep_time(self) -> None:
        if self._opening and not self._stage.backlog:
            self._opening, self.open_until = False, self._stage.now + _OPEN_SECONDS

    def missed(self) -> str:
        """Returns the key of the reply."""
        self.misses += 1
        if not self._overhearing:
            self.open()
            return "entry.again" if self.misses == 1 else "entry.use-keys"
        self.open_until = 0
        return "entry.use-keys" if self._prompt.hushed else "entry.use-wake-word"

    @cached_property
    def commands(self) -> dict[str, tuple[Text, ...]]:
        """Everything that is not an answer, with the ways to say it."""
        stage, prompt = self._stage, self._prompt
        commands = {meaning: stage.words.ways(f"say.{meaning}") for meaning in _ALWAYS}
        asides = {f"{ASIDE} {index}": aside.phrases for index, aside in enumerate(prompt.asides)}
        return asides | commands | dict(stage.menu.commands() if stage.menu and not prompt.fixed else {})

    @cached_property
    def answers(self) -> tuple[SpokenAnswer, ...]:
        """A phrase that is an answer here is not also a command."""
        every = self._stage.language.every
        answers = [SpokenAnswer(str(value), every(*option.phrases)) for value, option in self._prompt.options.items()]
        taken = {phrase for answer in answers for phrase in answer.phrases}
        for meaning, ways in self.commands.items():
            phrases = every(*ways)
            answers.append(SpokenAnswer(meaning, tuple(phrase for phrase in phrases if phrase not in taken)))
            taken.update(phrases)
        return tuple(answer for answer in answers if answer.phrases)

    @cached_property
    def yes_or_no(self) -> tuple[SpokenAnswer, ...]:
        return tuple(
            SpokenAnswer(meaning, self._stage.language.every(message(f"say.{meaning}"))) for meaning in ("yes", "no")
        )
