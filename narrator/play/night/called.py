"""A called night: each role wakes in turn, and keys while the others sleep."""

from narrator.dialogue.prompt import Prompt
from narrator.dialogue.stage import Routine
from narrator.game.questions import PASS, YES, Answer, Move, Question
from narrator.play.handover import most_mafia
from narrator.play.live import LiveGame
from narrator.play.night import messages, offers, slots, waking

_LEAST_PATIENCE = 15  # seconds before a turn that someone must hold is called again
_READING_SECONDS = 3  # for a result that ends such a turn


def call(live: LiveGame, question: Question) -> Routine[None]:
    """One turn, from "wake up" to "go to sleep"."""
    stage, words = live.stage, live.words
    yield from stage.speak(*_explanations(live, question))
    name = words.role(question.role) if question.topic == "news" else words.call(question.turn)
    wake, sleep = words("night.wake", call=name), words("night.sleep", call=name)
    stage.prepare([wake, sleep])
    if question.topic == "turn":
        yield from _Turn(live, question).hold(wake)
    else:
        yield from (waking.tell_heir if question.topic == "news" else waking.meet)(live, question, wake)
        live.commit(Move(PASS))
    yield from stage.speak(sleep, steady=True)
    stage.private.clear()


def _explanations(live: LiveGame, question: Question) -> list[str]:
    plan = live.plan
    keys = ["night.explain-called", "night.explain-slot" if plan.by_cards else f"night.explain-{plan.secrets}"]
    keys += ["night.explain-teams"] if most_mafia(live) > 1 else []
    keys += ["night.explain-blocked"] if messages.blockers(live, plan.script.turns) and not plan.by_cards else []
    keys += ["night.explain-free"] if plan.by_cards and "free" in question.results else []
    keys += ["night.explain-voice"] if live.stage.listening else []
    return live.announcer.once(*keys) + (waking.explain_newcomers(live, question) if question.turn else [])


class _Turn:
    """Collects a turn's entries, and plays its one move."""

    def __init__(self, live: LiveGame, question: Question) -> None:
        self._live, self._stage, self._words, self._question = live, live.stage, live.words, question
        self._keyed_key, self._number_key = (live.tonight(question.turn, part) for part in ("keyed", "number"))
        self._keyed: list[int] = list(live.recall(self._keyed_key) or [])
        self._by_slot = live.plan.by_cards and bool(question.results)
        self._number_line = self._words(f"night.number-{len(question.results)}") if self._by_slot else ""
        self._resumed = bool(live.unheard)  # the move was saved, and only its result is owed
        self._done = self._chosen = False
        if question.form == "volunteers":
            self._choices, self._refusals = offers.volunteering(live, question)
        else:
            offer = offers.open_offer if live.plan.by_cards else offers.offer
            self._choices, self._refusals = offer(live, question)

    def hold(self, wake: str) -> Routine[None]:
        live, stage, question = self._live, self._stage, self._question
        # With no private output the Gun Owner cannot be told that someone came, and answers as on a lap.
        line = self._words.ask(question.turn, on_lap=live.plan.by_cards and question.form == "yes-no")
        prompt = Prompt("turn", f"{wake} {line}", self._choices, [wake, line], refusals=self._refusals, hushed=True)
        prompt.secret = messages.on_waking(live, question, line)
        yield from self._wait_for_answer(prompt) if question.certain else self._last_the_pace(prompt)
        self._finish()
        if self._by_slot:
            slot, number = slots.Reading(question, question.results), int(live.recall(self._number_key) or 0)
            yield from stage.speak(slots.result_reading(live, slot, number), steady=True)
        elif question.certain and live.plan.script.turns[question.turn].ability.findings:
            stage.whisper_cut = False
            yield from stage.rest(_READING_SECONDS)
            if stage.whisper_cut:
                self._show_result()
                yield from stage.rest(2 * _READING_SECONDS)

    def _last_the_pace(self, prompt: Prompt) -> Routine[None]:
        prompt.take = self._take
        if self._by_slot:
            # Two entries need the whole pace, so it starts when both have been asked for.
            prompt.question += f" {self._number_line}"
            any_key = slots.numbers(max(len(self._words.players), slots.MOST_ANSWERS))
            prompt.lines, prompt.options = [prompt.question], any_key | self._choices
        if self._resumed:
            # Its result must wait until the holder has been called.
            self._done = True
            self._live.commit(self._live.unheard[0])
            prompt.secret = messages.on_choosing(self._live, self._question)
        yield from waking.ask_awake(self._live, prompt, self._live.pace)

    def _wait_for_answer(self, prompt: Prompt) -> Routine[None]:
        live, question, lines = self._live, self._question, prompt.lines or ()
        if self._resumed:
            yield from self._stage.speak(lines[0], steady=True)
            return
        # After a resume everyone keys again.
        entries_left, calls_left = question.count if question.form == "volunteers" else 1, 2
        while calls_left and entries_left:
            answer = yield from waking.ask_awake(live, prompt, max(2 * live.pace, _LEAST_PATIENCE))
            prompt.lines = lines if answer is None else ()
            if answer is None:
                calls_left -= 1
            else:
                entries_left -= 1
                self._take(answer)
        if self._by_slot and self._keyed:
            yield from slots.keyed_number(live, self._number_key, self._number_line, len(question.results))

    def _take(self, value: int) -> None:
        live, question = self._live, self._question
        if self._done:
            self._show_result()
        elif question.form == "volunteers":
            if value not in self._keyed:
                self._keyed = live.remember(self._keyed_key, [*self._keyed, value])
            self._stage.private.reply(self._words("night.noted"))
        elif not self._by_slot:
            self._keyed.append(value)
            self._finish()
        elif not self._chosen:
            # A seat that may not be named is a pass, or the number that follows would be taken for the choice.
            self._keyed, self._chosen = live.remember(self._keyed_key, [value]), True
        elif 0 < value <= len(question.results):
            live.remember(self._number_key, value)

    def _finish(self) -> None:
        if self._done:
            return
        self._done = True
        question, asked = self._question, self._question.team.asked
        answer: Answer = PASS
        if question.form == "volunteers":
            # With cards nobody can be told that 1 is not their seat, and from a lone holder it can only mean yes.
            said_yes = len(question.team.holders) == 1 and YES in self._keyed
            answer = tuple(seat for seat in asked if seat in self._keyed or said_yes)
        elif self._keyed and self._keyed[0] in question.legal:
            answer = self._keyed[0]
        self._live.commit(Move(answer))
        if self._keyed or self._resumed:
            self._show_result()

    def _show_result(self) -> None:
        result = messages.on_choosing(self._live, self._question)
        if self._stage.prompt:
            self._stage.prompt.secret = result  # so that / repeats this
        self._stage.private.tell(result)
