"""A private output that goes round with the keypad, and carries any words: the screen, or the earphone."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from narrator.channels.channel import Delivery
from narrator.channels.keypad import LEAST_SECONDS_AN_ENTRY, SECONDS_BEFORE_A_NUDGE, KeypadChannel
from narrator.channels.requests import Confidence, Deal, Promotion, Round, TakenCard
from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Option, Prompt, Secret
from narrator.dialogue.stage import Routine
from narrator.game.declarations import TurnRules
from narrator.game.forms import YES
from narrator.messages import Spelt, Text, listed, sentences

_SECONDS_TO_TAKE_THE_KEYPAD = 8
_UNHURRIED_CARD_SECONDS = 3.5  # a role is heard once, and most cards are this short


class PassedRound(KeypadChannel):
    carries_words = True
    lines: ClassVar = {
        "keys": "opening.keys",
        "lap": "lap.explain",
        "opening": "lap.explain-opening",
        "ready-to-vote": "vote.ready",
        "blocks": "night.explain-blocked",
    }

    @abstractmethod
    def give(self, message: Confidence) -> Routine[bool]:
        """To the seat that has the keypad. Returns whether it got all of it."""

    def delivery(self, ability: TurnRules, *, settled: bool) -> Delivery:
        return "on-the-spot" if settled else "by-slot" if ability.findings.fits_a_slot else "afterwards"

    def confide(self, message: Confidence, *, in_full: bool = True, gone: Callable[[], bool] = bool) -> Routine[None]:
        while not gone():
            yield from self.hand_to(message.seat, in_full=in_full, by_day=message.by_day, gone=gone)
            if not gone() and (yield from self.give(message)):
                break
        self.clear()

    def deal(self, deal: Deal, seats: Sequence[int]) -> Routine[None]:
        waiting = [seat for seat in seats if not deal.notes.under("dealt", seat).value]
        if waiting:
            self.stage.prepare(self._calling(seat, in_full=self.familiarity == "new") for seat in waiting)
            yield from self.stage.speak(*self.explain("deal"), *self.teach("deal.forgot"))
        cards = list(deal.every_card(self.is_spoken))
        seconds = max(self.seconds_for(cards), min(self.seconds_for(cards, hurry=1), _UNHURRIED_CARD_SECONDS))
        for seat in waiting:
            card, in_full = Confidence(seat, deal.card(seat, self.is_spoken), seconds), self.familiarity == "new"
            yield from self.confide(card, in_full=in_full or seat == waiting[0], gone=partial(deal.has_left, seat))
            deal.notes.under("dealt", seat).keep(not deal.has_left(seat))

    def give_card(self, card: TakenCard) -> Routine[None]:
        return self.confide(card.message)

    def wake_for_news(self, promotion: Promotion, wake: Text, pace: float) -> Routine[None]:
        return self.keep_awake(wake, self.stage.words("night.news"), promotion.secret, pace)

    def news_before_a_lap(self, promotion: Promotion, seats: Sequence[int]) -> Routine[None]:
        """The heir is told during the lap."""
        yield from ()

    def explain_lap(self, lap: Round) -> list[Text]:
        words = self.stage.words
        if lap.opens_with_entry:
            kind = "" if lap.opens_with_a_player else "-number"
            first = self.explain("opening", text=lap.later_calls)
            lines = (first or [words(f"lap.explain-opening-again{kind}", text=lap.later_calls)]) + lap.unusual_turns
        elif "lap.explain-opening" in words.explained:
            lines = words.once("lap.explain-take")
        else:
            lines = self.explain("lap")
        lines = self.remind_of_lap(lap) + lines
        lines += self.teach("lap.explain-team", text=lap.team) if lap.team else []
        lines += self.teach("night.explain-slot-told") if lap.has_slots else []
        lines += self.teach("night.explain-unread") if lap.tells_of_blocks else []
        return lines + (self.teach("lap.explain-voice") if self.stage.listening else [])

    def ask(self, round_: Round, seats: Sequence[int]) -> Routine[None]:
        self.stage.prepare(self._calling(seat, in_full=self.familiarity == "new") for seat in seats)
        in_full = True
        for seat in seats:
            given = round_.afterword_given(seat)
            if left := round_.left(seat):
                if round_.gives_results and self.is_spoken:  # nothing is left to hide, so there is no second Enter
                    told = round_.keyed(seat, 0).secret
                    yield from self.confide(Confidence(seat, told.lines[:-1], told.seconds), in_full=in_full)
                    round_.keep(seat, 0, YES)
                else:
                    yield from self._visit(round_, seat, left, in_full=in_full)
                in_full = self.familiarity == "new"
            elif given and not given.value:
                yield from self.confide(round_.afterword(seat))
            if given:
                given.keep(True)

    def hand_to(
        self, seat: int, *, in_full: bool = True, by_day: bool = False, gone: Callable[[], bool] = bool
    ) -> Routine[None]:
        """Names a seat, and waits until it has the private output to itself."""
        words = self.stage.words
        question = words("lap.take", name=words.name(seat))
        # By key alone: a voice from across the room does not show who is holding the screen.
        keys, lines = {YES: Option(words("go-on"))}, [question if by_day else self._calling(seat, in_full=in_full)]
        prompt = Prompt(
            "take",
            question,
            keys,
            lines,
            default=YES,
            seat=seat,
            patient=True,
            remind_after=_SECONDS_TO_TAKE_THE_KEYPAD,
        )
        taken = None
        while taken is None and not gone():
            self.clear()
            self.stage.cue("pass")
            taken = yield from self.ask_while_held(prompt)

    def ask_while_held(self, prompt: Prompt) -> Routine[int | None]:
        """Gives up after the menu or a lost device, when the keypad may be in other hands."""
        was_cut = self.stage.watch_for_a_cut()
        return (yield from ask(self.stage, replace(prompt, until=lambda: was_cut() or self.stage.open is None)))

    def _calling(self, seat: int, *, in_full: bool) -> Text:
        return self.stage.words("lap.press-enter" if in_full else "lap.seat", name=self.stage.words.name(seat))

    def _visit(self, round_: Round, seat: int, left: list[int], *, in_full: bool) -> Routine[None]:
        stage, words = self.stage, self.stage.words
        if round_.opens_with_entry and left[-1] == 1:
            yield from self._open_with_entry(round_, seat, left.pop())
        else:
            yield from self.hand_to(seat, in_full=in_full)
        done_by, question = stage.now, words("lap.answer", name=words.name(seat))
        for index in left:
            (choices, refusals), secret, default = round_.keyed(seat, index)
            if stage.listening and default is None:
                choices, secret = self._with_spoken_numbers(choices, secret, round_)
            line = question if default is None else words("lap.press-enter", name=words.name(seat))
            prompt = Prompt(
                round_.purpose,
                line,
                choices,
                lines=(),
                refusals=refusals,
                default=default,
                seat=seat,
                about=index,
                hushed=True,
                secret=secret,
            )
            if default is None:
                prompt = replace(
                    prompt,
                    explanation=words("lap.answer-why"),
                    example=sentences(round_.example, words("lap.confirm")),
                    nudge=words("lap.nudge", name=words.name(seat)),
                    remind_after=SECONDS_BEFORE_A_NUDGE,
                )
            while (answer := (yield from self.ask_while_held(prompt))) is None:
                yield from self.hand_to(seat)
            round_.keep(seat, index, answer)
            done_by += LEAST_SECONDS_AN_ENTRY + secret.seconds
        if round_.afterword_given(seat) and not (yield from self.give(message := round_.afterword(seat))):
            yield from self.confide(message)
        self.clear()
        yield from stage.rest(done_by - stage.now)

    def _open_with_entry(self, round_: Round, seat: int, index: int) -> Routine[None]:
        stage, words = self.stage, self.stage.words
        choices, refusals = round_.keyed(seat, index).offer
        question = words("lap.player" if round_.opens_with_a_player else "lap.any-number", name=words.name(seat))
        prompt = Prompt(
            round_.purpose,
            question,
            choices,
            refusals=refusals,
            seat=seat,
            about=index,
            explanation=sentences(words("lap.opening-why", text=round_.later_calls), *round_.unusual_turns),
            example=round_.example,
            nudge=sentences(question, words("night.then-enter")),
            hushed=True,
            remind_after=SECONDS_BEFORE_A_NUDGE,
            patient=True,
        )
        answer = None
        while answer is None:
            stage.cue("pass")
            answer = yield from self.ask_while_held(prompt)
        round_.keep(seat, index, answer)

    def _with_spoken_numbers(
        self, choices: dict[int, Option], secret: Secret, round_: Round
    ) -> tuple[dict[int, Option], Secret]:
        """Gives each answer a fresh number from one range for all, so that saying it aloud tells nobody anything."""
        words = self.stage.words
        numbers = list(range(1, max(len(words.players), len(round_.other_answers)) + 2))
        round_.lots.shuffle(numbers)
        spoken = dict(zip(choices, numbers, strict=False))

        def offer(pairs: Iterable[tuple[Text, int]]) -> Text:
            each = (words("lap.say-number", text=label, count=number) for label, number in pairs)
            return words("lap.say-numbers", text=listed(each, "commas"))

        text = offer((choices[value].label, number) for value, number in spoken.items())
        coded = {value: replace(option, phrases=(Spelt(spoken[value]),)) for value, option in choices.items()}
        # As long as if every seat or every role were on offer, whatever this one is offered.
        lists = (words.players, round_.other_answers)
        longest = (offer((name, len(numbers)) for name in (*names, words("pass"))) for names in lists)
        seconds = max(map(self.stage.whisper_seconds, longest))
        return coded, replace(secret, lines=(*secret.lines, text), on_star=text, star_seconds=seconds)
