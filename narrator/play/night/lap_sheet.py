"""One lap: its shape, which rests on public facts alone, what each seat is asked, and the entries made so far."""

from collections.abc import Iterator, Mapping, Sequence

from narrator.channels.requests import Keyed, Round, Tapped
from narrator.dialogue.prompt import Secret
from narrator.game.questions import PASS, YES, NightChoice, NightTarget, TurnCall, Volunteers
from narrator.play import padding
from narrator.play.live import LiveGame
from narrator.play.night import offers, picks, results
from narrator.play.night.results import TurnSlot
from narrator.storage.notes import Note
from narrator.telling.confidant import secret_line


class LapSheet(Round):
    def __init__(self, live: LiveGame) -> None:
        self._live, self._words, self._script = live, live.words, live.plan.script
        self.by_sight = not live.channels.main.carries_words  # teams agree so, and players make up their slot numbers
        self.night = live.game.rest_of_the_night()
        self.turns = [question for question in self.night if isinstance(question, NightChoice)]
        self.slots = results.on_a_lap(live, self.turns, all_alike=self.by_sight)
        # The choices of each role that anyone might hold.
        self._routines = {
            role: [question for question in self.turns if role in self._script.turns[question.turn].held_by]
            for role in self._script.roles
            if live.public.most_alive(role)
        }
        later = {turn.step: turn for routine in self._routines.values() for turn in routine[1:]}.values()
        super().__init__(
            purpose="lap",
            seats=live.in_lap_order(live.living),
            lots=live.lots,
            pace=live.pace,
            heading=live.words("night.falls-awake"),
            entries=max([1, *map(len, self._routines.values())]),
            later_calls=live.words.listed([*dict.fromkeys(live.words.the_turn(turn.turn) for turn in later)]),
            second_needs_no_word=all(map(self._needs_no_word, later)),
            has_slots=bool(self.slots),
            tells_of_blocks=any("free" in slot.answers for slot in self.slots),
        )
        for question in (*self.turns, None) if self.by_sight else ():
            self.anything |= offers.to_anyone(live, question).options
        self.unusual_turns = {turn.step: text for turn in self.turns if (text := self._if_unusual(turn))}

    def note(self, *parts: object) -> Note:
        """A leaver starts the lap afresh, since choices may have named them and an heir may have a new turn."""
        return self._live.tonight("lap of", len(self.seats), *parts)

    def turn_for(self, seat: int, index: int) -> NightChoice | None:
        turns = self._turns_of(seat)
        return turns[index] if index < len(turns) else None

    def slots_among(self, turns: Sequence[NightChoice]) -> list[TurnSlot]:
        return [slot for slot in self.slots if any(slot.question is question for question in turns)]

    def number(self, slot: TurnSlot) -> int:
        """The place of the true answer: drawn by lot, or else the one that a team has agreed on."""
        if not self.by_sight:
            return self.note(slot.question.turn, "number").drawn(lambda: self.lots.randint(1, len(slot.answers)))
        for seat in slot.question.team.holders[:1]:
            return int(self.slot_numbers(seat)[self.slots_among(self._turns_of(seat)).index(slot)].value or 0)
        return 0

    def slot_numbers(self, seat: int) -> list[Note]:
        most = max((len(self.slots_among(routine)) for routine in self._routines.values()), default=0)
        return [self.note(seat, "number", place) for place in range(most)]

    def made(self, seat: int, index: int) -> int | None:
        return int(entry[1]) if (entry := self.note(seat, index).value) else None

    def keep(self, seat: int, index: int, choice: int) -> None:
        question = self.turn_for(seat, index)
        if isinstance(question, Volunteers) and choice not in (YES, seat):
            choice = PASS  # with cards any seat is taken, and only a yes or one's own seat means yes
        self.note(seat, index).keep([question.step if question else "", choice])

    def choices(self, question: NightChoice) -> dict[int, int]:
        made = ((seat, self.note(seat, index).value) for seat in self.seats for index in range(self.entries))
        return {seat: entry[1] for seat, entry in made if entry and entry[0] == question.step}

    def keyed(self, seat: int, index: int) -> Keyed:
        live, words, question = self._live, self._words, self.turn_for(seat, index)
        shown = [*self._about(seat, index)]
        said = [*([] if index else live.confidant(seat).news()), *self._told(seat, index)]
        if question:
            choices = self.choices(question)
            shown += [*picks.in_full(words, question, choices), words.ask(question.turn, question.part, on_lap=True)]
            said += [picks.briefly(words, question, choices), self._brief_question(question)]
        else:
            shown, said = [*shown, words("lap.suspect")], [*said, words("lap.suspect")]
        seconds = live.channels.keypad.seconds_for(self._all_that_might_be_said(index))
        offer = offers.to_holder(live, question) if question else offers.to_anyone(live, None)
        return Keyed(offer, Secret((seat,), tuple(shown), seconds, " ".join(filter(None, said))))

    def tapped(self, seat: int, index: int) -> Tapped:
        question = self.turn_for(seat, index)
        asked = offers.buttons(self._live, question, seat)._replace(message=self._about(seat, index))
        if question and self._script.turns[question.turn].ability.may_answer_unseeing:
            return asked._replace(question=self._words.ask(question.turn, question.part, on_lap=True))
        return asked

    def team_news(self, seat: int, index: int, leanings: Mapping[int, int]) -> tuple[str, ...]:
        question = self.turn_for(seat, index)
        return picks.as_they_change(self._words, question, seat, self.choices(question), leanings) if question else ()

    def _turns_of(self, seat: int) -> list[NightChoice]:
        return [question for question in self.turns if seat in question.team.holders]

    def _about(self, seat: int, index: int) -> tuple[str, ...]:
        mind = self._live.confidant(seat)
        return (*mind.new_role(), *mind.card()[:-1], *self._told(seat, index))

    def _told(self, seat: int, index: int) -> list[str]:
        words, question = self._words, self.turn_for(seat, index)
        notices = (call.notice for call in self._with_notices(question, index) if seat in call.team.asked)
        numbers = map(self.number, self.slots_among([question] if question else []))
        return [
            *(secret_line(words, notice) for notice in notices if notice),
            *(words("lap.your-number", count=number) for number in numbers),
        ]

    def _with_notices(self, question: NightChoice | None, index: int) -> list[TurnCall]:
        """The calls whose notices come with this entry. A meeting has no entry, so its notice comes with the first."""
        calls = [call for call in self.night if call is question or not (index or isinstance(call, NightChoice))]
        abilities = (self._script.turns[call.turn].ability for call in calls)
        return [call for call, it in zip(calls, abilities, strict=True) if it.notices and not it.may_answer_unseeing]

    def _needs_no_word(self, question: NightChoice) -> bool:
        alone = isinstance(question, NightTarget) and question.most_holders == 1 and not question.part
        return alone and not self.slots_among([question]) and not self._with_notices(question, 1)

    def _if_unusual(self, question: NightChoice) -> str:
        words = self._words
        if not isinstance(question, NightTarget):
            text = words.ask(question.turn, question.part, on_lap=True)
        elif set(question.offered).isdisjoint(self.seats):
            text = words("lap.explain-cards-dead")
        else:
            return ""
        return words("lap.explain-cards-role", call=words.call(question.turn), text=text)

    def _brief_question(self, question: NightChoice) -> str:
        """A team's message is the longest, and so sets the time for every seat."""
        words, turn = self._words, self._script.turns[question.turn]
        key = f"{words.part_key('ask', turn.id, question.part)}-ear"
        brief = question.most_holders > 1 and key in words and not turn.ask[words.rating]
        return words(key) if brief else words.ask(question.turn, question.part, on_lap=True)

    def _all_that_might_be_said(self, index: int) -> Iterator[str]:
        """This entry at its longest, in each role that might be at the table."""
        live, words = self._live, self._words
        so_far = padding.longest(live, [words("lap.so-far", name=padding.longest_list(live, 1)), words("lap.passing")])
        yield words("lap.suspect")
        for role, routine in self._routines.items():
            question = routine[index] if index < len(routine) else None
            parts = ["" if index else padding.longest_news(live, role)]
            turns = (self._script.turns[call.turn] for call in self._with_notices(question, index))
            parts += [padding.longest_notice(live, turn) for turn in turns if role in turn.held_by]
            if question:
                parts += [words("lap.your-number", count=1) for _ in self.slots_among([question])]
                parts += [so_far] * (isinstance(question, NightTarget) and question.most_holders > 1)
            parts.append(self._brief_question(question) if question else words("lap.suspect"))
            yield " ".join(filter(None, parts))
