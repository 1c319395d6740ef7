"""A lap with a screen or an earphone: each seat takes it, and is asked its own question."""

from dataclasses import replace

from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Option, Prompt, Secret
from narrator.dialogue.stage import Routine
from narrator.game.questions import Question
from narrator.play.handover import ask_holder, call_seat, longest_names
from narrator.play.live import LiveGame
from narrator.play.night import offers, padding
from narrator.play.night.lap_sheet import LEAST_SECONDS_AN_ENTRY, LapSheet
from narrator.play.night.slots import Reading
from narrator.telling.numbers import in_words


class LapInPrivate:
    def __init__(self, live: LiveGame, sheet: LapSheet) -> None:
        self._live, self._stage, self._words, self._sheet = live, live.stage, live.words, sheet
        self._by_ear = live.stage.private.kind == "earphone"
        # A second turn that needs no private word is keyed first, in place of the Enter that takes the pad.
        needs_no_word = all(
            turn.form == "player" and turn.count == 1 and not sheet.slots_among([turn]) for turn in sheet.later_turns
        )
        self._opens_with_entry = self._by_ear and sheet.entries == 2 and needs_no_word and not self._stage.listening

    def number(self, slot: Reading) -> int:
        key = self._sheet.key(slot.question.turn, "number")
        return self._live.drawn(key, lambda: self._live.lots.randint(1, len(slot.answers)))

    def go_round(self) -> Routine[None]:
        sheet = self._sheet
        for slot in sheet.slots:
            self.number(slot)  # now, so that no seat's turn is the one that writes it down
        yield from self._stage.speak(*self._explanations())
        for seat in sheet.seats:
            if left := [index for index in range(sheet.entries) if not sheet.is_made(seat, index)]:
                yield from self._visit(seat, left)

    def _explanations(self) -> list[str]:
        announcer = self._live.announcer
        if self._opens_with_entry:
            lines = announcer.once("lap.explain-opening", text=self._sheet.later_calls())
        else:
            lines = announcer.once(
                "lap.explain-take" if "lap.explain-opening" in announcer.explained else "lap.explain"
            )
        lines += announcer.once("night.explain-slot-told") if self._sheet.slots else []
        lines += announcer.once("night.explain-free") if self._sheet.tells_of_blocks else []
        return lines + (announcer.once("lap.explain-voice") if self._stage.listening else [])

    def _visit(self, seat: int, left: list[int]) -> Routine[None]:
        live, stage, sheet = self._live, self._stage, self._sheet
        if self._opens_with_entry and left[-1] == 1:
            stage.cue("pass")
            prompt = self._prompt(seat, left.pop())
            prompt.lines = [prompt.question]
            prompt.question = self._words("lap.opening", name=self._words.name(seat), text=sheet.later_calls())
            sheet.note(seat, 1, (yield from ask(stage, prompt)) or 0)
        else:
            yield from call_seat(live, seat)
        done_by = stage.now
        for index in left:
            prompt = self._prompt(seat, index)
            secret = self._secret(seat, index)
            if stage.listening:
                prompt.options, secret = self._with_spoken_numbers(dict(prompt.options), secret)
            prompt.secret = secret
            sheet.note(seat, index, (yield from ask_holder(live, prompt)))
            done_by += LEAST_SECONDS_AN_ENTRY + secret.seconds
        stage.private.clear()
        yield from stage.rest(done_by - stage.now)

    def _prompt(self, seat: int, index: int) -> Prompt:
        live, question = self._live, self._sheet.turn_for(seat, index)
        choices, refusals = offers.offer(live, question) if question else offers.open_offer(live, None)
        name = self._words("lap.seat", name=self._words.name(seat))
        return Prompt("lap", name, choices, (), refusals=refusals, seat=seat, about=index, hushed=True)

    def _secret(self, seat: int, index: int) -> Secret:
        live, words, sheet = self._live, self._words, self._sheet
        mind, question = live.confidant(seat), sheet.turn_for(seat, index)
        shown, said = [*mind.new_role(), *mind.card()[:-1]], [] if index else mind.news()
        if question:
            choices = sheet.choices(question.turn)
            number = [words("lap.your-number", count=self.number(slot)) for slot in sheet.slots_among([question])]
            shown += [*number, *offers.picks(live, question, choices), words.ask(question.turn, on_lap=True)]
            said += [*number, offers.brief_picks(live, question, choices), self._brief_question(question)]
        else:
            shown, said = [*shown, words("lap.suspect")], [*said, words("lap.suspect")]
        return Secret((seat,), tuple(shown), self._window(index) if self._by_ear else 0, " ".join(filter(None, said)))

    def _brief_question(self, question: Question) -> str:
        """A team's message is the longest, and so sets the time for every seat."""
        turn = self._live.plan.script.turns[question.turn]
        key = f"ask.{turn.ability.name}-ear"
        brief = question.count > 1 and key in self._words and not turn.ask[self._words.rating]
        return self._words(key) if brief else self._words.ask(question.turn, on_lap=True)

    def _window(self, index: int) -> float:
        """For the longest that this entry's words could be, in any role that might be at the table."""
        live, words, messages = self._live, self._words, []
        so_far = (words("lap.so-far", name=longest_names(live, 1)[0]), words("lap.passing"))
        for role, routine in self._sheet.routines.items():
            parts = ["" if index else padding.longest_news(live, role)]
            for question in routine[index : index + 1]:
                parts += [words("lap.your-number", count=1) for _ in self._sheet.slots_among([question])]
                parts += [max(so_far, key=self._stage.whisper_seconds)] * (
                    question.count > 1 and question.form == "player"
                )
            parts.append(self._brief_question(routine[index]) if index < len(routine) else words("lap.suspect"))
            messages.append(" ".join(filter(None, parts)))
        return padding.window(live, [words("lap.suspect"), *messages])

    def _with_spoken_numbers(self, choices: dict[int, Option], secret: Secret) -> tuple[dict[int, Option], Secret]:
        """Gives each answer a fresh number from one range for all, so that saying it aloud tells nobody anything."""
        numbers = list(range(1, len(self._words.players) + 2))
        self._live.lots.shuffle(numbers)
        spoken = dict(zip(choices, numbers, strict=False))
        listed = ", ".join(f"{choices[value].label} {number}" for value, number in spoken.items())
        text = self._words("lap.say-numbers", text=listed)
        coded = {value: replace(option, phrases=(in_words(spoken[value]),)) for value, option in choices.items()}
        # As long as if every seat were on offer, whatever this one is offered.
        everyone = ", ".join(f"{name} {len(numbers)}" for name in (*self._words.players, self._words("pass")))
        seconds = self._stage.whisper_seconds(self._words("lap.say-numbers", text=everyone))
        return coded, replace(secret, lines=(*secret.lines, text), on_star=text, star_seconds=seconds)
