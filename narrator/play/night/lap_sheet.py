"""One lap's shape, which rests on public facts alone, and the entries made so far."""

from narrator.game.questions import PASS, YES, Question
from narrator.play.handover import in_lap_order
from narrator.play.live import LiveGame
from narrator.play.night import slots

LEAST_SECONDS_AN_ENTRY = 2  # so that a seat with nothing to think about is no quicker than one with a role


class LapSheet:
    def __init__(self, live: LiveGame) -> None:
        self._live = live
        self.night = live.game.rest_of_the_night()
        self.turns = [question for question in self.night if question.topic == "turn"]
        self.slots = slots.on_a_lap(live, self.turns)
        self.seats = in_lap_order(live, live.living)
        script, known = live.plan.script, live.game.world.known
        # The turns of each role that anyone might hold.
        self.routines = {
            role: [question for question in self.turns if role in script.turns[question.turn].held_by]
            for role in script.roles
            if known.most_alive(role)
        }
        self.entries = max([1, *map(len, self.routines.values())])
        self.later_turns = list(
            {turn.turn: turn for routine in self.routines.values() for turn in routine[1:]}.values()
        )

    @property
    def tells_of_blocks(self) -> bool:
        return any("free" in slot.answers for slot in self.slots)

    def key(self, *parts: object) -> str:
        """A leaver starts the lap afresh, since choices may have named them and an heir may have a new turn."""
        return self._live.tonight("lap of", len(self.seats), *parts)

    def turns_of(self, seat: int) -> list[Question]:
        return [question for question in self.turns if seat in question.team.holders]

    def turn_for(self, seat: int, index: int) -> Question | None:
        turns = self.turns_of(seat)
        return turns[index] if index < len(turns) else None

    def slots_among(self, turns: list[Question]) -> list[slots.Reading]:
        return [slot for slot in self.slots if any(slot.question is question for question in turns)]

    def is_made(self, seat: int, index: int) -> bool:
        return self._live.recall(self.key(seat, index)) is not None

    def note(self, seat: int, index: int, choice: int) -> None:
        question = self.turn_for(seat, index)
        if question and question.form == "volunteers" and choice not in (YES, seat):
            choice = PASS  # with cards any seat is taken, and only a yes or one's own seat means yes
        self._live.remember(self.key(seat, index), [question.turn if question else "", choice])

    def choices(self, turn: str) -> dict[int, int]:
        made = ((seat, self._live.recall(self.key(seat, n))) for seat in self.seats for n in range(self.entries))
        return {seat: entry[1] for seat, entry in made if entry and entry[0] == turn}

    def later_calls(self) -> str:
        words = self._live.words
        return words.listed([words.the_turn(question.turn) for question in self.later_turns])
