"""A private output that goes round with the keypad, and carries any words: the screen, or the earphone."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import ClassVar

from narrator.channels.keypad import HURRY_AT_THE_DEAL, LEAST_SECONDS_AN_ENTRY, KeypadChannel
from narrator.channels.requests import Deal, Message, Promotion, Round, TakenCard
from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Option, Prompt, Secret
from narrator.dialogue.stage import Routine
from narrator.game.questions import YES
from narrator.telling.numbers import in_words


class PassedRound(KeypadChannel):
    carries_words = True
    lines: ClassVar = {"keys": "opening.keys", "ready-to-vote": "vote.ready", "blocks": "night.explain-blocked"}

    def deal(self, deal: Deal, seats: Sequence[int]) -> Routine[None]:
        stage, words = self.stage, self.stage.words
        if waiting := [seat for seat in seats if not deal.notes.under("dealt", seat).value]:
            stage.prepare(words("lap.seat", name=words.name(seat)) for seat in waiting)
            yield from stage.speak(self.line("deal"))
        seconds = self.seconds_for(deal.every_card(self.is_spoken), HURRY_AT_THE_DEAL)
        for seat in waiting:
            yield from self.confide(Message(seat, deal.card(seat, self.is_spoken), seconds))
            deal.notes.under("dealt", seat).keep(True)

    def give_card(self, card: TakenCard) -> Routine[None]:
        return self.confide(card.message)

    def wake_for_news(self, promotion: Promotion, wake: str, pace: float) -> Routine[None]:
        return self.keep_awake(wake, self.stage.words("night.news"), promotion.secret, pace)

    def news_before_a_lap(self, promotion: Promotion, seats: Sequence[int]) -> Routine[None]:
        """The heir is told during the lap."""
        yield from ()

    def explain_lap(self, lap: Round) -> list[str]:
        words = self.stage.words
        if self._opens_with_entry(lap):
            lines = words.once("lap.explain-opening", text=lap.later_calls)
        else:
            lines = words.once("lap.explain-take" if "lap.explain-opening" in words.explained else "lap.explain")
        lines += words.once("night.explain-slot-told") if lap.has_slots else []
        lines += words.once("night.explain-free") if lap.tells_of_blocks else []
        return lines + (words.once("lap.explain-voice") if self.stage.listening else [])

    def ask(self, round_: Round, seats: Sequence[int]) -> Routine[None]:
        for seat in seats:
            if left := round_.left(seat):
                yield from self._visit(round_, seat, left)

    def hand_to(self, seat: int, *, by_day: bool = False) -> Routine[None]:
        """Names a seat, and waits until it has the private output to itself."""
        words, name = self.stage.words, self.stage.words.name(seat)
        lines = [words("lap.take" if by_day else "lap.seat", name=name)]
        # By key alone: a voice from across the room does not show who is holding the screen.
        keys = {YES: Option(words("go-on"))}
        prompt = Prompt("take", words("lap.take", name=name), keys, lines, default=YES, seat=seat, patient=True)
        taken = None
        while taken is None:
            self.clear()
            self.stage.cue("pass")
            taken = yield from self._ask_while_held(prompt)

    def ask_holder(self, prompt: Prompt, *, by_day: bool = False) -> Routine[int]:
        """Asks the seat that has taken the keypad."""
        while (answer := (yield from self._ask_while_held(prompt))) is None:
            yield from self.hand_to(prompt.seat, by_day=by_day)
        return answer

    def _ask_while_held(self, prompt: Prompt) -> Routine[int | None]:
        """Gives up after the menu or a lost device, when the keypad may be in other hands."""
        was_cut = self.stage.watch_for_a_cut()
        prompt.until = lambda: was_cut() or self.stage.prompt is not prompt
        return (yield from ask(self.stage, prompt))

    def _opens_with_entry(self, round_: Round) -> bool:
        """A second entry that needs no private word saves time by taking the place of the Enter that takes the pad."""
        return self.is_spoken and round_.entries == 2 and round_.second_needs_no_word and not self.stage.listening

    def _visit(self, round_: Round, seat: int, left: list[int]) -> Routine[None]:
        stage, words = self.stage, self.stage.words
        name = words("lap.seat", name=words.name(seat))
        if self._opens_with_entry(round_) and left[-1] == 1:
            stage.cue("pass")
            choices, refusals = round_.keyed(seat, left.pop()).offer
            question = words("lap.opening", name=words.name(seat), text=round_.later_calls)
            prompt = Prompt(round_.purpose, question, choices, [name], (), refusals, seat=seat, about=1, hushed=True)
            round_.keep(seat, 1, (yield from ask(stage, prompt)) or 0)
        else:
            yield from self.hand_to(seat)
        done_by = stage.now
        for index in left:
            (choices, refusals), secret, default = round_.keyed(seat, index)
            if stage.listening and default is None:
                choices, secret = self._with_spoken_numbers(choices, secret, round_.lots)
            prompt = Prompt(round_.purpose, name, choices, (), (), refusals, default, seat=seat, about=index)
            prompt.hushed, prompt.secret = True, secret
            round_.keep(seat, index, (yield from self.ask_holder(prompt)))
            done_by += LEAST_SECONDS_AN_ENTRY + secret.seconds
        self.clear()
        yield from stage.rest(done_by - stage.now)

    def _with_spoken_numbers(
        self, choices: dict[int, Option], secret: Secret, lots: Random
    ) -> tuple[dict[int, Option], Secret]:
        """Gives each answer a fresh number from one range for all, so that saying it aloud tells nobody anything."""
        words = self.stage.words
        numbers = list(range(1, len(words.players) + 2))
        lots.shuffle(numbers)
        spoken = dict(zip(choices, numbers, strict=False))
        text = words("lap.say-numbers", text=", ".join(f"{choices[value].label} {n}" for value, n in spoken.items()))
        coded = {value: replace(option, phrases=(in_words(spoken[value]),)) for value, option in choices.items()}
        # As long as if every seat were on offer, whatever this one is offered.
        everyone = ", ".join(f"{name} {len(numbers)}" for name in (*words.players, words("pass")))
        seconds = self.stage.whisper_seconds(words("lap.say-numbers", text=everyone))
        return coded, replace(secret, lines=(*secret.lines, text), on_star=text, star_seconds=seconds)
