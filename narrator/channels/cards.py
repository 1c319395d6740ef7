"""Playing cards, for a table with no private output. A role comes on a card, and any later secret by slot."""

from collections.abc import Sequence
from typing import ClassVar

from narrator.channels import slots
from narrator.channels.keypad import LEAST_SECONDS_AN_ENTRY, KeypadChannel
from narrator.channels.pack import take_in_cards
from narrator.channels.requests import Deal, Message, Promotion, Round, TakenCard
from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Prompt
from narrator.dialogue.stage import Routine
from narrator.game.declarations import TurnRules
from narrator.telling.line import Line
from narrator.telling.timing import CUE_SECONDS

_SECONDS_TO_TAKE_A_CARD = 5
_SECONDS_BEFORE_A_REMINDER = 5


class CardsChannel(KeypadChannel):
    lines: ClassVar = {
        "keys": "opening.keys",
        "ready-to-vote": "vote.ready",
        "waking": "night.explain-slot",
        "free": "night.explain-free",
        "heir-in-a-team": "night.explain-heir",
        "show-the-mafia": "night.shown-mafia",
        "mafia-shown": "night.hands-down",
        "where-my-role-is": "menu.no-private",
    }

    @classmethod
    def why_it_cannot_carry(cls, ability: TurnRules) -> str:
        if ability.notices and not ability.may_answer_unseeing:
            return "cards.cannot-tell-on-waking"
        return "cards.too-many-answers" if len(ability.findings) >= slots.MOST_ANSWERS else ""

    def deal(self, deal: Deal, seats: Sequence[int]) -> Routine[None]:
        return take_in_cards(self.stage, deal)

    def give_card(self, card: TakenCard) -> Routine[None]:
        stage, words, seat = self.stage, self.stage.words, card.message.seat
        lines = [words("cards.took", name=words.name(seat), other=words.name(card.source))]
        lines += [words("cards.took-pair")] if card.may_be_half_a_pair else []
        yield from stage.speak(Line(" ".join(lines), pause=_SECONDS_TO_TAKE_A_CARD))
        # A playing card does not show that its holder had joined the Mafia.
        if reading := card.had_turned:
            line = words("cards.number", name=words.name(seat))
            number = yield from slots.keyed_number(stage, card.note, line, len(reading.answers), seat=seat)
            asked = words("cards.had-turned", other=words.name(card.source))
            yield from slots.read_out(stage, [f"{asked} {reading.text(words, number)}"])

    def confide(self, message: Message) -> Routine[None]:
        raise NotImplementedError("cards carry no words")

    def wake_for_news(self, promotion: Promotion, wake: str, pace: float) -> Routine[None]:
        stage, reading = self.stage, promotion.reading
        yield from stage.speak(wake, steady=True)
        line = stage.words("night.news-by-slot", role=promotion.heir_to)
        number = yield from slots.keyed_number(stage, promotion.note, line, len(reading.answers), seconds=pace)
        yield from stage.speak(reading.text(stage.words, number), steady=True)

    def news_before_a_lap(self, promotion: Promotion, seats: Sequence[int]) -> Routine[None]:
        """It takes a slot, and a lap to get its number."""
        stage, words, reading = self.stage, self.stage.words, promotion.reading
        yield from stage.speak(words("lap.numbers", call=promotion.call, role=promotion.heir_to))
        numbers = {}
        for seat in seats:
            note, line = promotion.note.under(seat), words("lap.seat", name=words.name(seat))
            if note.value is None:
                stage.cue("pass")
            numbers[seat] = yield from slots.keyed_number(stage, note, line, len(reading.answers), seat=seat)
        text = reading.text(words, numbers[promotion.holders[0]] if promotion.holders else 0)
        yield from slots.read_out(stage, [slots.headed(words, promotion.call, text)])

    def explain_lap(self, lap: Round) -> list[str]:
        words = self.stage.words
        lines = words.once("lap.explain-cards")
        lines += [text for turn, text in lap.unusual_turns.items() if f"lap {turn}" not in words.explained]
        words.explained.update(f"lap {turn}" for turn in lap.unusual_turns)
        lines += words.once("lap.explain-cards-second", text=lap.later_calls) if lap.later_calls else []
        lines += words.once("lap.explain-cards-number") if lap.slot_numbers(lap.seats[0]) else []
        lines += words.once("night.explain-free") if lap.tells_of_blocks else []
        return lines + (words.once("night.explain-voice") if self.stage.listening else [])

    def ask(self, round_: Round, seats: Sequence[int]) -> Routine[None]:
        self.stage.prepare([self.stage.words("lap.second")] * (round_.entries > 1))
        for seat in seats:
            if round_.left(seat) or any(note.value is None for note in round_.slot_numbers(seat)):
                yield from self._visit(round_, seat)

    def _visit(self, round_: Round, seat: int) -> Routine[None]:
        stage, words, left = self.stage, self.stage.words, round_.left(seat)
        name = words("lap.seat", name=words.name(seat))
        stage.cue("pass")
        if len(left) < round_.entries:
            stage.say(name)  # resumed in the middle of this seat
        done_by = stage.now + CUE_SECONDS["pass"] + stage.whisper_seconds(name) + LEAST_SECONDS_AN_ENTRY * len(left)
        for index in left:
            # Anything that some role might key is taken, since a refusal would tell the table about this one.
            question = words("lap.second") if index else name
            prompt = Prompt(round_.purpose, question, round_.anything, seat=seat, about=index, hushed=True)
            if index:
                prompt.lines, prompt.remind_after = (), _SECONDS_BEFORE_A_REMINDER
            round_.keep(seat, index, (yield from ask(stage, prompt)) or 0)
        for note in round_.slot_numbers(seat):
            yield from slots.keyed_number(stage, note, words("lap.number"), seat=seat)
        yield from stage.rest(done_by - stage.now)
