"""A lap with no private output: teams agree by sight, and each seat keys unprompted, with a number of its own."""

from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Option, Prompt
from narrator.dialogue.stage import Routine
from narrator.game.questions import Question
from narrator.play.handover import in_lap_order
from narrator.play.live import LiveGame
from narrator.play.night import offers, slots, waking
from narrator.play.night.lap_sheet import LEAST_SECONDS_AN_ENTRY, LapSheet
from narrator.telling.timing import CUE_SECONDS

_SECONDS_BEFORE_A_REMINDER = 5


def tell_heir(live: LiveGame, question: Question) -> Routine[None]:
    """It takes a slot, and a lap to get its number."""
    stage, words, holders = live.stage, live.words, question.team.holders
    call, role = words.role(question.role), words.the_role(waking.heir_to(live, question))
    yield from stage.speak(words("lap.numbers", call=call, role=role))
    numbers = {}
    for seat in in_lap_order(live, live.living):
        key, line = f"{waking.promotion_key(live, question)}/{seat}", words("lap.seat", name=words.name(seat))
        if live.recall(key) is None:
            stage.cue("pass")
        numbers[seat] = yield from slots.keyed_number(live, key, line, waking.PROMOTION_ANSWERS, seat=seat)
    reading = waking.promotion_reading(live, question, numbers[holders[0]] if holders else 0)
    yield from slots.read_out(live, [slots.headed(live, call, reading)])


class LapByCards:
    def __init__(self, live: LiveGame, sheet: LapSheet) -> None:
        self._live, self._stage, self._words, self._sheet = live, live.stage, live.words, sheet
        self._numbers = max((len(sheet.slots_among(routine)) for routine in sheet.routines.values()), default=0)

    def number(self, slot: slots.Reading) -> int:
        """A team has agreed on one."""
        sheet = self._sheet
        for seat in slot.question.team.holders[:1]:
            place = sheet.slots_among(sheet.turns_of(seat)).index(slot)
            return int(self._live.recall(sheet.key(seat, "number", place)) or 0)
        return 0

    def go_round(self) -> Routine[None]:
        live, sheet = self._live, self._sheet
        if not live.recall(sheet.key("met")):
            yield from self._teams_meet()
            live.remember(sheet.key("met"), True)
        yield from self._stage.speak(*self._explanations())
        # Anything that some role might key, since a refusal would tell the table about this one.
        choices: dict[int, Option] = {}
        for question in (*sheet.turns, None):
            choices |= offers.open_offer(live, question)[0]
        self._stage.prepare([self._words("lap.second")] * (sheet.entries > 1))
        for seat in sheet.seats:
            last = sheet.key(seat, "number", self._numbers - 1) if self._numbers else sheet.key(seat, sheet.entries - 1)
            if live.recall(last) is None:
                yield from self._visit(seat, choices)

    def _teams_meet(self) -> Routine[None]:
        live, words, night = self._live, self._words, self._sheet.night
        teams = [turn for turn in night if turn.topic == "meeting" or (turn.count > 1 and turn.form == "player")]
        yield from self._stage.speak(*(line for turn in night for line in waking.explain_newcomers(live, turn)))
        yield from self._stage.speak(words("night.eyes-shut") if teams else "")
        for question in teams:
            call = words.call(question.turn)
            agree = words("night.agree-and-number" if self._sheet.slots_among([question]) else "night.agree")
            wake = words("night.wake", call=call)
            yield from waking.meet(live, question, wake, agree if question.topic == "turn" else "")
            yield from self._stage.speak(words("night.sleep", call=call), steady=True)
        yield from self._stage.speak(words("night.eyes-open") if teams else "")

    def _explanations(self) -> list[str]:
        words, sheet, announcer = self._words, self._sheet, self._live.announcer
        lines = announcer.once("lap.explain-cards")
        for question in sheet.turns:
            of_the_dead = question.form == "player" and not set(question.offered) & set(sheet.seats)
            if (question.form != "player" or of_the_dead) and f"lap {question.turn}" not in announcer.explained:
                announcer.explained.add(f"lap {question.turn}")
                text = words("lap.explain-cards-dead") if of_the_dead else words.ask(question.turn, on_lap=True)
                lines.append(words("lap.explain-cards-role", call=words.call(question.turn), text=text))
        lines += announcer.once("lap.explain-cards-second", text=sheet.later_calls()) if sheet.later_turns else []
        lines += announcer.once("lap.explain-cards-number") if self._numbers else []
        lines += announcer.once("night.explain-free") if sheet.tells_of_blocks else []
        return lines + (announcer.once("night.explain-voice") if self._stage.listening else [])

    def _visit(self, seat: int, choices: dict[int, Option]) -> Routine[None]:
        stage, words, sheet = self._stage, self._words, self._sheet
        name = words("lap.seat", name=words.name(seat))
        left = [index for index in range(sheet.entries) if not sheet.is_made(seat, index)]
        stage.cue("pass")
        if len(left) < sheet.entries:
            stage.say(name)  # resumed in the middle of this seat
        done_by = stage.now + CUE_SECONDS["pass"] + stage.whisper_seconds(name) + LEAST_SECONDS_AN_ENTRY * len(left)
        for index in left:
            prompt = Prompt("lap", words("lap.second") if index else name, choices, seat=seat, about=index, hushed=True)
            if index:
                prompt.lines, prompt.remind_after = (), _SECONDS_BEFORE_A_REMINDER
            sheet.note(seat, index, (yield from ask(stage, prompt)) or 0)
        for place in range(self._numbers):
            key = sheet.key(seat, "number", place)
            yield from slots.keyed_number(self._live, key, words("lap.number"), seat=seat)
        yield from stage.rest(done_by - stage.now)
