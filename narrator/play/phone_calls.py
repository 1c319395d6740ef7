"""Puts something to many phones at once: the deal, a night's calls, a vote."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager

from narrator.channels.phone.handsets import PhoneQuestion, Poll
from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Countdown, Option, Prompt, Secret
from narrator.dialogue.stage import Routine
from narrator.game.questions import PASS, YES, Move, Question
from narrator.play.handover import call_seat, confide, longest_names, longest_of, most_mafia
from narrator.play.live import LiveGame
from narrator.play.night import offers
from narrator.ports.effects import Button

SERVED_AT = "phones served at"  # a note in the journal

_LEAST_PATIENCE = 20  # seconds before a reminder, and again before the missing count as passes
_READING_SECONDS = 3  # nobody can hurry a result, or the one who reads theirs would stand out
_AFTER_A_PLEA = ("trial", "duel")


def begin_game(live: LiveGame, extras: Callable[[int], tuple[Button, ...]]) -> None:
    """A new game saves who has which phone, and a resumed one gives the seats back."""
    if (phones := live.stage.phones) is None:
        return
    seats = live.drawn("phones", lambda: sorted(phones.seats.items())) if live.plan.phones else []
    phones.seats, phones.names = dict(seats), live.plan.names
    phones.extras, phones.wording = extras, lambda: _wording(live)
    phones.is_day = lambda: live.board.phase == "day"
    if live.plan.phones and phones.served_at:
        live.remember(SERVED_AT, list(phones.served_at))


def refresh_secrets(live: LiveGame) -> None:
    if phones := live.stage.phones:
        minds = {seat: live.confidant(seat) for seat in phones.seats}
        phones.secrets = {seat: (tuple(mind.card()), tuple(mind.results())) for seat, mind in minds.items()}


def acknowledge_on_phones(live: LiveGame, key: str, seats: Iterable[int], line: str, question: str) -> Routine[None]:
    """Waits until each of these seats has looked at its role, or the host presses Enter."""
    words, seats = live.words, list(seats)
    refresh_secrets(live)
    line = line or words("phone.look-named", names=words.names(seats))
    with _polling(live, key, {seat: PhoneQuestion(question, {YES: words("phone.ready")}) for seat in seats}) as poll:
        yield from _wait_or_enter(live, poll, line, [line])


def vote_on_phones(
    live: LiveGame, key: str, seats: Iterable[int], choices: Mapping[int, Option], candidate: int
) -> Routine[None]:
    """Notes each vote under `key` and its seat. The host's Enter leaves the missing ones to the pad."""
    words, question = live.words, _wording(live, candidate)
    buttons = {value: option.label for value, option in choices.items()}
    message = (words("phone.secret-vote" if live.plan.options.secret_ballot else "phone.open-vote"),)
    how = words("phone.vote-after-plea" if live.question.topic in _AFTER_A_PLEA else "vote.phones")
    with _polling(live, key, {seat: PhoneQuestion(question, buttons, message) for seat in seats}) as poll:
        yield from _wait_or_enter(live, poll, f"{question} {words('vote.phones-waiting')}", [question, how])


def call(live: LiveGame, question: Question) -> Routine[None]:
    """One turn, which every living seat answers."""
    stage, words = live.stage, live.words
    assert stage.phones is not None
    yield from stage.speak(*live.announcer.once("night.explain-phones"))
    name = words.role(question.role) if question.topic == "news" else words.call(question.turn)
    wake, sleep = words("night.wake", call=name), words("night.sleep", call=name)
    stage.prepare([wake, sleep])
    turn = _Call(live, question)
    with _polling(live, turn.key, turn.ballots) as poll:
        poll.on_change = turn.show_picks
        turn.show_picks()
        stage.say(wake)
        for seat in turn.without_phones:
            yield from turn.on_the_pad(seat)
            turn.show_picks()
        if not live.unheard:
            yield from _wait_patiently(live, poll, wake)
    choices = dict.fromkeys(question.team.holders, PASS) | turn.choices()  # silence is a pass
    live.commit(Move(question.combine(choices) if question.topic == "turn" else PASS))
    if question.turn and live.plan.script.turns[question.turn].ability.findings:
        yield from _give_results(live, turn, wake)
    yield from stage.speak(sleep, steady=True)


def _give_results(live: LiveGame, turn: "_Call", wake: str) -> Routine[None]:
    stage, words = live.stage, live.words
    ballots = {seat: PhoneQuestion(turn.result(seat), {YES: words("go-on")}) for seat in turn.ballots}
    with _polling(live, f"{turn.key}/result", ballots) as poll:
        end = stage.now + _READING_SECONDS
        name = longest_names(live, 1)[0]
        longest = longest_of(live, [words("secret.finding-blocked"), words("secret.finding-innocent", name=name)])
        for seat in turn.without_phones:
            yield from confide(live, seat, [turn.result(seat)], longest)
        yield from _wait_patiently(live, poll, wake)
        yield from stage.rest(end - stage.now)


@contextmanager
def _polling(live: LiveGame, key: str, ballots: dict[int, PhoneQuestion]) -> Iterator[Poll]:
    """Each answer is noted under `key` and its seat before the phone sees it taken."""
    phones = live.stage.phones
    assert phones is not None

    def note(seat: int, value: int) -> None:
        live.remember(f"{key}/{seat}", value)

    for seat, ballot in ballots.items():
        ballot.chosen = live.recall(f"{key}/{seat}")
    phones.poll = Poll(live.stage.serial(), ballots, note)
    try:
        yield phones.poll
    finally:
        phones.poll = None


def _wait_or_enter(live: LiveGame, poll: Poll, question: str, lines: list[str]) -> Routine[None]:
    if poll.missing:
        keys = {YES: Option(live.words("go-on"))}
        prompt = Prompt("phones", question, keys, lines, default=YES, discussion=True, until=lambda: not poll.missing)
        yield from ask(live.stage, prompt)


def _wait_patiently(live: LiveGame, poll: Poll, wake: str) -> Routine[None]:
    """Nobody is named, since a team that is slow to agree would be."""
    for lines in ([], [live.words("night.hurry")]):
        if poll.missing:
            prompt = Prompt("phones", wake, {}, lines, discussion=True, until=lambda: not poll.missing)
            prompt.countdown = Countdown(max(3 * live.pace, _LEAST_PATIENCE))
            yield from ask(live.stage, prompt)
    for seat in poll.missing:
        if (leaning := poll.ballots[seat].leaning) is not None:
            poll.answer(seat, leaning)


def _wording(live: LiveGame, candidate: int = 0) -> str:
    words, question = live.words, live.question
    if (key := f"phone.ask.{question.topic}") not in words:
        return words("phone.ask.trial", name=words.name(candidate)) if candidate else ""
    name = words.name(candidate or question.subject)
    return words(key, name=name, names=words.names(question.offered), count=question.count)


class _Call:
    def __init__(self, live: LiveGame, question: Question) -> None:
        assert live.stage.phones is not None
        self._live, self._question, self._words = live, question, live.words
        self.key = live.tonight(question.turn or f"{question.role} news", "seat")
        self._notices = {seat: self._notices_for(seat) for seat in live.living}
        self._buttons = {YES: self._words("go-on")}
        if question.topic == "turn":
            self._buttons = {v: option.label for v, option in offers.open_offer(live, question)[0].items()}
        self.ballots = {seat: self._ballot(seat) for seat in live.living if seat in live.stage.phones.seats}
        self.without_phones = [seat for seat in live.living if seat not in self.ballots]

    def choices(self) -> dict[int, int]:
        made = {seat: self._live.recall(f"{self.key}/{seat}") for seat in self._question.team.holders}
        return {seat: choice for seat, choice in made.items() if choice is not None}

    def show_picks(self) -> None:
        for seat in self._question.team.holders:
            if seat in self.ballots:
                self.ballots[seat].message = (*self._notices[seat], *self._picks(seat))

    def on_the_pad(self, seat: int) -> Routine[None]:
        live, words, key = self._live, self._words, f"{self.key}/{seat}"
        if live.recall(key) is not None or live.unheard:
            return
        yield from call_seat(live, seat)
        ballot, question = self._ballot(seat), self._question
        chooses, holds = question.topic == "turn", seat in question.team.holders
        choices = {
            v: Option(label, (), label if chooses else "")
            for v, label in ballot.buttons.items()
            if v not in ballot.refusals
        }
        if not chooses:
            asked = f"{ballot.question if holds else words('phone.pad.not-yours')} {words('phone.pad.meeting')}"
        elif holds:
            asked = words.ask(question.turn, on_lap=question.form == "volunteers")
        else:
            asked = f"{words('phone.pad.not-yours')} {words(f'phone.pad.{self._form}')}"
        crowd = words("secret.team", names=words.listed(longest_names(live, most_mafia(live))))
        padding = (crowd, words("secret.blocked-blocked"), words("night.not-yours"))
        picks = offers.brief_picks(live, question, self.choices()) if holds else ""
        lines = tuple(filter(None, (*self._notices[seat], picks, asked)))
        secret = Secret((seat,), lines, longest_of(live, [" ".join(padding)]))
        name = words("lap.seat", name=words.name(seat))
        prompt = Prompt("call", name, choices, (), refusals=ballot.refusals, seat=seat, hushed=True, secret=secret)
        prompt.default = None if chooses else YES
        live.remember(key, (yield from ask(live.stage, prompt)))
        live.stage.private.clear()

    def result(self, seat: int) -> str:
        found = self._live.confidant(seat).tonight(self._question.turn)
        return self._without_keys(found[-1]) if found else self._words("night.noted")

    @property
    def _form(self) -> str:
        return "player" if self._question.form == "player" else "either"

    def _ballot(self, seat: int) -> PhoneQuestion:
        """Every seat gets the same buttons. Only the words differ."""
        question, words = self._question, self._words
        chooses = question.topic == "turn"
        if seat not in question.team.holders:
            ending = {"player": "", "either": "-either"}[self._form] if chooses else "-meeting"
            return PhoneQuestion(words(f"night.not-yours{ending}"), self._buttons, self._notices[seat])
        asked = words("night.news")
        if question.turn:
            ability = self._live.plan.script.turns[question.turn].ability.name
            asked = words(key) if (key := f"phone.ask.{ability}") in words else words.ask(question.turn)
        barred = question.barred if chooses and seat in question.team.asked else {}
        refusals = {
            target: words(
                key if (key := f"phone.refused.{why}") in words else f"refused.{why}", name=words.name(target)
            )
            for target, why in barred.items()
        }
        return PhoneQuestion(asked, self._buttons, self._notices[seat], refusals)

    def _picks(self, seat: int) -> list[str]:
        """What the rest of this seat's team has chosen, or has selected so far."""
        question, words, chosen = self._question, self._words, self.choices()
        mates = [mate for mate in question.team.holders if mate != seat]
        if question.form != "player" or not mates:
            return []
        picks: dict[tuple[str, int], list[int]] = {}
        for mate in mates:
            if mate in chosen:
                picks.setdefault(("phone.chose", chosen[mate]), []).append(mate)
            elif mate in self.ballots and (leaning := self.ballots[mate].leaning) is not None:
                picks.setdefault(("phone.leaning", leaning), []).append(mate)
        lines = [
            words(key, names=words.names(seats), other=words.name(target), count=len(seats))
            for (key, target), seats in picks.items()
        ]
        return lines or [words("phone.agree")]

    def _notices_for(self, seat: int) -> tuple[str, ...]:
        mind, question = self._live.confidant(seat), self._question
        if seat not in question.team.holders:
            return tuple(mind.new_role())
        news = mind.new_role() or ([self._words("secret.no-change")] if question.topic == "news" else [])
        told = mind.tonight(question.turn) if question.turn else ()
        return (*news, *mind.company(), *map(self._without_keys, told))

    def _without_keys(self, line: str) -> str:
        return self._words("phone.blocked") if line == self._words("secret.blocked-blocked") else line
