"""What the channels at the host's own keypad share: seats come to it in turn, or wake to it while the others sleep."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from narrator.channels.channel import Channel
from narrator.channels.requests import Confidence, Promotion, Round, Voting
from narrator.dialogue.asking import ask, outcome_of
from narrator.dialogue.prompt import Countdown, Option, PrivateOutput, Prompt, Secret
from narrator.dialogue.stage import Routine
from narrator.game.questions import PASS
from narrator.messages import Text, sentences

LEAST_SECONDS_AN_ENTRY = 2  # so that a seat with nothing to think about is no quicker than one with a role
# Every seat waits for the longest message, which is seldom said. When it is, it is said this much faster.
HURRY = 1.12
SECONDS_BEFORE_A_NUDGE = 12
_SECONDS_FOR_THE_QUESTION = 2
_SECONDS_OF_WARNING = 4
_SHARE_OF_THE_PACE_TO_LOOK = 2 / 3  # there is nothing to reach for


class KeypadChannel(PrivateOutput, Channel):
    def seconds_for(self, messages: Iterable[Text], hurry: float = HURRY) -> float:
        """How long a secret must take, which could have been any of these."""
        return 0

    @abstractmethod
    def confide(self, message: Confidence) -> Routine[None]: ...

    @abstractmethod
    def wake_for_news(self, promotion: Promotion, wake: Text, pace: float) -> Routine[None]: ...

    @abstractmethod
    def news_before_a_lap(self, promotion: Promotion, seats: Sequence[int]) -> Routine[None]: ...

    @abstractmethod
    def explain_lap(self, lap: Round) -> list[Text]: ...

    def remind_of_lap(self, lap: Round) -> list[Text]:
        """For a new table's later nights."""
        words = self.stage.words
        later = self.familiarity == "new" and not lap.in_full
        return [words("lap.as-before", name=words.name(lap.seats[0])), self.line("lap-reminder")] if later else []

    def turn_clock(self, seconds: float) -> Countdown:
        """It warns whether or not anyone has keyed. A very short turn has no room for that."""
        warnings: list[float] = [_SECONDS_OF_WARNING] if seconds >= 2 * _SECONDS_OF_WARNING else []
        return Countdown(seconds, warnings, self.stage.words("night.nearly-over"))

    def ask_awake(self, prompt: Prompt, clock: Callable[[], Countdown] | None = None) -> Routine[int | None]:
        """Asks whoever is awake. If a device is lost meanwhile, they get their secret and their time afresh."""
        while True:
            prompt.countdown, prompt.until = clock() if clock else None, (was_cut := self.stage.watch_for_a_cut())
            answer, _, secret = yield from outcome_of(self.stage, prompt)
            if answer is not None or not was_cut():
                return answer
            self.clear()
            prompt = replace(prompt, secret=secret)
            prompt.lines = [self.stage.words("night.once-more")] if clock else ()

    def keep_awake(
        self, wake: Text, line: Text, secret: Secret, pace: float, *, to_agree: bool = False
    ) -> Routine[None]:
        """A call at which nothing is keyed. However short the pace, its message is not cut off."""
        prompt = Prompt(
            "meeting", sentences(wake, line), {}, [wake, line], hushed=True, secret=secret, take=lambda _: None
        )
        if to_agree:
            prompt.lines = [prompt.question]  # so the time starts once it has been said
            yield from self.ask_awake(prompt, lambda: self.turn_clock(pace))
            return
        least = secret.seconds and secret.seconds + _SECONDS_FOR_THE_QUESTION
        yield from self.ask_awake(prompt, lambda: Countdown(max(pace * _SHARE_OF_THE_PACE_TO_LOOK, least)))

    def take_votes(self, voting: Voting, seats: Sequence[int]) -> Routine[None]:
        stage, words, line, (choices, refusals) = self.stage, self.stage.words, voting.keyed, voting.offer
        stage.prepare(words("lap.vote", name=words.name(seat)) for seat in seats)
        yield from stage.speak(line, *words.once("vote.lap-secret" if voting.secret else "vote.lap"))
        for seat in seats:
            name = words("lap.vote", name=words.name(seat))
            stage.cue("pass")
            prompt = Prompt(
                "vote", sentences(name, line), choices, [name], (), refusals, seat=seat, about=voting.candidate
            )
            prompt.explanation, prompt.patient = voting.explanation, True
            prompt.nudge = sentences(prompt.question, words("night.then-enter"))
            if voting.secret:
                prompt.hushed, prompt.secret = True, Secret((seat,), (line,), 0, "")
                prompt.options = {value: Option(option.label, (), option.label) for value, option in choices.items()}
            elif voting.read_back:
                prompt.options = {value: self._to_confirm(voting, option) for value, option in choices.items()}
            vote = voting.note.under(seat).keep((yield from ask(stage, prompt)) or PASS)
            self.clear()
            if voting.read_back:
                key, label = "vote.cast" if vote and not voting.candidate else "lap.seat", choices[vote].label
                yield from stage.speak(words(key, name=label, other=label))

    def _to_confirm(self, voting: Voting, option: Option) -> Option:
        words, candidate = self.stage.words, voting.candidate
        if candidate:
            return replace(option, read_back=words("read-back.vote-on", name=words.name(candidate), text=option.label))
        return replace(option, read_back=words("read-back.vote", text=option.label))
