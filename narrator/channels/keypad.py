"""What the channels at the host's own keypad share: seats come to it in turn, or wake to it while the others sleep."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence

from narrator.channels.channel import Channel
from narrator.channels.requests import Message, Promotion, Voting
from narrator.dialogue.asking import ask
from narrator.dialogue.private import PrivateOutput
from narrator.dialogue.prompt import Countdown, Option, Prompt, Secret
from narrator.dialogue.stage import Routine
from narrator.game.questions import PASS

LEAST_SECONDS_AN_ENTRY = 2  # so that a seat with nothing to think about is no quicker than one with a role
# Every seat waits for the longest message, which is seldom said. When it is, it is said this much faster.
HURRY_AT_NIGHT, HURRY_AT_THE_DEAL = 1.2, 1.12
_SECONDS_FOR_THE_QUESTION = 2


class KeypadChannel(PrivateOutput, Channel):
    def seconds_for(self, messages: Iterable[str], hurry: float = HURRY_AT_NIGHT) -> float:
        """How long a secret must take, which could have been any of these."""
        return 0

    @abstractmethod
    def confide(self, message: Message) -> Routine[None]: ...

    @abstractmethod
    def wake_for_news(self, promotion: Promotion, wake: str, pace: float) -> Routine[None]: ...

    @abstractmethod
    def news_before_a_lap(self, promotion: Promotion, seats: Sequence[int]) -> Routine[None]: ...

    def ask_awake(self, prompt: Prompt, seconds: float) -> Routine[int | None]:
        """Asks whoever is awake. If a device is lost meanwhile, they get their secret and their time afresh."""
        while True:
            prompt.countdown, prompt.until = Countdown(seconds), (was_cut := self.stage.watch_for_a_cut())
            answer = yield from ask(self.stage, prompt)
            if answer is not None or not was_cut():
                return answer
            prompt.lines = [self.stage.words("night.once-more")]

    def keep_awake(self, wake: str, line: str, secret: Secret, pace: float) -> Routine[None]:
        """A call at which nothing is keyed. However short the pace, its message is not cut off."""
        prompt = Prompt("meeting", f"{wake} {line}", {}, [wake, line], hushed=True, secret=secret, take=lambda _: None)
        yield from self.ask_awake(prompt, max(pace, secret.seconds and secret.seconds + _SECONDS_FOR_THE_QUESTION))

    def take_votes(self, voting: Voting, seats: Sequence[int]) -> Routine[None]:
        stage, words, line, (choices, refusals) = self.stage, self.stage.words, voting.keyed, voting.offer
        stage.prepare(words("lap.seat", name=words.name(seat)) for seat in seats)
        yield from stage.speak(line, *words.once("vote.lap-secret" if voting.secret else "vote.lap"))
        for seat in seats:
            name = words("lap.seat", name=words.name(seat))
            stage.cue("pass")
            prompt = Prompt("vote", f"{name} {line}", choices, [name], (), refusals, seat=seat, about=voting.candidate)
            if voting.secret:
                prompt.hushed, prompt.secret = True, Secret((seat,), (line,), 0, "")
                prompt.options = {value: Option(option.label, (), option.label) for value, option in choices.items()}
            vote = voting.note.under(seat).keep((yield from ask(stage, prompt)) or PASS)
            self.clear()
            if voting.read_back:
                key, label = "vote.cast" if vote and not voting.candidate else "lap.seat", choices[vote].label
                yield from stage.speak(words(key, name=label, other=label))
