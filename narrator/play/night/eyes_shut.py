"""A call that its holders alone answer, at the keypad, while the others sleep."""

from narrator.channels import slots
from narrator.channels.keypad import SECONDS_BEFORE_A_NUDGE
from narrator.dialogue.prompt import Prompt
from narrator.dialogue.stage import Routine
from narrator.game.questions import PASS, YES, Answer, Call, Move, News, NightChoice, NightTarget, TurnCall, Volunteers
from narrator.messages import Text, sentences
from narrator.play.live import LiveGame
from narrator.play.night import meetings, messages, offers, results, teaching

_READING_SECONDS = 3  # for a result that ends a turn


def explanations(live: LiveGame, question: Call) -> list[Text]:
    keypad = live.channels.keypad
    lines = keypad.teach("night.explain-called") + keypad.explain("waking")
    lines += keypad.teach("night.explain-teams") if live.public.most_mafia > 1 else []
    lines += keypad.explain("blocks") if live.public.most_told_blocks() else []
    lines += keypad.explain("slot") if question.results else []
    lines += keypad.explain("free") if "free" in question.results else []
    lines += keypad.teach("night.explain-voice") if live.stage.listening else []
    if isinstance(question, NightChoice) and not _is_waited_for(live, question):
        lines += keypad.teach("night.explain-timed", text=live.words.duration(live.pace))
        lines += keypad.explain("two-entries") if question.results else []
    return lines + (meetings.explain_newcomers(live, question) if isinstance(question, TurnCall) else [])


def _is_waited_for(live: LiveGame, question: NightChoice) -> bool:
    """Whether the table can tell how many entries there will be."""
    if isinstance(question, Volunteers) and question.most_holders > 1:
        return question.certain and live.board.round == 1 and not live.public.dead
    return question.certain


def put(live: LiveGame, question: News | TurnCall, wake: Text) -> Routine[None]:
    if isinstance(question, NightChoice):
        yield from _Choosing(live, question).hold("" if question.part else wake)
        return
    if isinstance(question, News):
        yield from live.channels.keypad.wake_for_news(messages.promotion(live, question), wake, live.pace)
    else:
        yield from meetings.meet(live, question, wake)
    live.commit(Move(PASS))


class _Choosing:
    """Collects the entries for one choice, and plays its move."""

    def __init__(self, live: LiveGame, question: NightChoice) -> None:
        self._live, self._stage, self._words, self._question = live, live.stage, live.words, question
        self._keypad, self._ability = live.channels.keypad, live.plan.script.turns[question.turn].ability
        self._entries, self._number = (live.tonight(question.step, part) for part in ("keyed", "number"))
        self._keyed: list[int] = list(self._entries.value or [])
        self._unseeing = not self._keypad.carries_words
        self._by_slot = self._unseeing and bool(question.results)
        self._waits = _is_waited_for(live, question)
        number = f"night.number-{len(question.results)}"
        self._number_line = self._keypad.worded(number, in_full=teaching.in_full(live)) if self._by_slot else ""
        self._resumed = bool(live.unheard)  # the move was saved, and only its result is owed
        self._done = self._chosen = False

    def hold(self, wake: Text) -> Routine[None]:
        live, stage, question = self._live, self._stage, self._question
        choices, refusals = offers.on_waking(live, question, privately=not self._unseeing)
        unseeing = self._unseeing and self._ability.may_answer_unseeing
        line = self._words.ask(question.turn, question.part, on_lap=unseeing)
        names_a_player = isinstance(question, NightTarget)
        if names_a_player and self._unseeing and teaching.in_full(live):
            line = self._with_its_effect(line)
        how = self._words("night.key-in-full" if names_a_player else "night.then-enter")
        unsure = live.board.round == 1 or live.plan.familiarity == "new"
        keys = self._keypad.worded("night.key-a-seat", in_full=unsure)
        has_keys = self._words.part_key("keys-said", question.turn, question.part) in self._words
        said = sentences(line, keys) if names_a_player and not has_keys else line
        prompt = Prompt("turn", sentences(wake, line, how), choices, [wake, said], refusals=refusals, hushed=True)
        prompt.secret = messages.on_waking(live, question, sentences(line, how), twice=not self._waits)
        prompt.example = offers.example(live) if names_a_player else ""
        prompt.nudge = self._words("night.waiting", call=self._words.call(question.turn), text=sentences(line, how))
        yield from self._wait_for_answer(prompt) if self._waits else self._last_the_pace(prompt)
        self._finish()
        if self._by_slot:
            reading = results.reading(live, results.TurnSlot(question, question.results))
            yield from stage.speak(reading.text(stage, int(self._number.value or 0)), steady=True)
        elif self._waits and question.results and self._ability.findings:
            was_cut = stage.watch_for_a_cut()
            yield from stage.rest(_READING_SECONDS)
            if was_cut():
                self._keypad.clear()
                self._show_result()
                yield from stage.rest(2 * _READING_SECONDS)

    def _with_its_effect(self, line: Text) -> Text:
        """A script's own question may not say what the choice does, and with cards no read-back will."""
        words, question = self._words, self._question
        plain = words.part_key("ask", question.turn, question.part)
        is_the_scripts = line == words.written(words.script.turns[question.turn].ask)
        return words("night.plainly", text=line, other=words(plain)) if is_the_scripts and plain in words else line

    def _last_the_pace(self, prompt: Prompt) -> Routine[None]:
        prompt.take = self._take
        if self._by_slot:
            # Two entries need the whole pace, so it starts when both have been asked for.
            prompt.question = sentences(prompt.question, self._number_line)
            said = sentences(*(prompt.lines or ()), self._number_line)
            any_key = slots.numbers(max(len(self._words.players), slots.MOST_ANSWERS))
            prompt.lines, prompt.options = [said], {**any_key, **prompt.options}
        if self._resumed:
            # Its result must wait until the holder has been called.
            self._done = True
            self._live.commit(self._live.unheard[0])
            prompt.secret = messages.on_choosing(self._live, self._question)
        yield from self._keypad.ask_awake(prompt, lambda: self._keypad.turn_clock(self._live.pace))

    def _wait_for_answer(self, prompt: Prompt) -> Routine[None]:
        question, lines = self._question, prompt.lines or ()
        if self._resumed:
            yield from self._stage.speak(lines[0], steady=True)
            return
        # After a resume everyone keys again.
        prompt.remind_after = SECONDS_BEFORE_A_NUDGE
        for _ in range(question.most_holders if isinstance(question, Volunteers) else 1):
            self._take((yield from self._keypad.ask_awake(prompt)) or PASS)
            prompt.lines = ()
        if self._by_slot:
            yield from slots.keyed_number(self._stage, self._number, self._number_line, len(question.results))

    def _take(self, value: int) -> None:
        if self._done:
            self._show_result()
        elif isinstance(self._question, Volunteers):
            if value not in self._keyed:
                self._keyed = self._entries.keep([*self._keyed, value])
            self._keypad.reply(self._words("night.noted"))
        elif not self._by_slot:
            self._keyed.append(value)
            self._finish()
        elif not self._chosen:
            # A seat that may not be named is a pass, or the number that follows would be taken for the choice.
            self._keyed, self._chosen = self._entries.keep([value]), True
        elif 0 < value <= len(self._question.results):
            self._number.keep(value)

    def _finish(self) -> None:
        if self._done:
            return
        self._done, question = True, self._question
        answer: Answer = PASS
        if isinstance(question, Volunteers):
            # With cards nobody can be told that 1 is not their seat, and from a lone holder it can only mean yes.
            said_yes = len(question.team.holders) == 1 and YES in self._keyed
            answer = tuple(seat for seat in question.team.asked if seat in self._keyed or said_yes)
        elif self._keyed and self._keyed[0] in question.legal:
            answer = self._keyed[0]
        self._live.commit(Move(answer))
        if self._keyed or self._resumed:
            self._show_result()

    def _show_result(self) -> None:
        result = messages.on_choosing(self._live, self._question)
        if self._stage.open:
            self._stage.open.secret = result  # so that / repeats this
        self._keypad.tell(result)
