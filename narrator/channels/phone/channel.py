"""A phone, which hides a secret by looking like every other and changing with them."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from narrator.channels.channel import Channel
from narrator.channels.phone.handsets import Phones
from narrator.channels.phone.moving import move_seat
from narrator.channels.phone.poll import PhoneQuestion, Poll
from narrator.channels.requests import Briefing, Deal, Round, TakenCard, Tapped, Voting
from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Countdown, Option, Prompt
from narrator.dialogue.stage import Routine, Stage
from narrator.game.questions import YES
from narrator.storage.notes import Note

SERVED_AT = "phones served at"  # a note in the journal

_LEAST_PATIENCE = 20  # seconds before a reminder, and again before the missing count as passes


class PhoneChannel(Channel):
    carries_words = True
    lines: ClassVar = {"waking": "night.explain-phones", "where-my-role-is": "menu.on-phone"}
    _seating: Note

    def __init__(self, stage: Stage, phones: Phones) -> None:
        super().__init__(stage)
        self._phones = phones
        self._shown_at = 0.0

    def serves(self, seat: int) -> bool:
        return seat in self._phones.seats

    def begin(self, briefing: Briefing) -> None:
        """A new game saves who has which phone, and a resumed one gives the seats back."""
        phones, self._seating = self._phones, briefing.notes.under("phones")
        phones.reseat(dict(self._seating.drawn(lambda: sorted(phones.seats.items()))), self.stage.words.players)
        phones.follow(briefing)
        if phones.served_at:
            briefing.notes.under(SERVED_AT).keep(list(phones.served_at))

    def refresh(self) -> None:
        self._phones.refresh()

    def move(self, seat: int) -> Routine[bool]:
        if moved := (yield from move_seat(self.stage, self._phones, seat)):
            self._seating.keep(sorted(self._phones.seats.items()))
            self.refresh()
        return moved

    def deal(self, deal: Deal, seats: Sequence[int]) -> Routine[None]:
        return self._have_a_look(deal.notes.under("dealt"), seats, self.stage.words("deal.phones"))

    def give_card(self, card: TakenCard) -> Routine[None]:
        seats, words = [card.message.seat], self.stage.words
        return self._have_a_look(card.note, seats, words("phone.look-named", names=words.names(seats)))

    def explain_lap(self, lap: Round) -> list[str]:
        return self.explain("waking") + (self.stage.words.once("night.explain-slot-told") if lap.has_slots else [])

    def show(self, round_: Round, seats: Sequence[int], index: int = 0) -> None:
        self._shown_at = self.stage.now
        poll = self._open(
            {seat: PhoneQuestion(round_.tapped(seat, index), round_.made(seat, index)) for seat in seats},
            lambda seat, value: round_.keep(seat, index, value),
            lambda seat, leanings: round_.team_news(seat, index, leanings),
        )
        others = set(round_.seats) - set(seats)
        poll.entries_elsewhere = lambda: sum(round_.made(seat, index) is not None for seat in others)

    def ask(self, round_: Round, seats: Sequence[int]) -> Routine[None]:
        for index in range(round_.entries):
            if index:
                self.show(round_, seats, index)
            yield from self._wait_patiently(round_)
        yield from self.stage.rest(self._shown_at + round_.least_seconds - self.stage.now)

    def take_votes(self, voting: Voting, seats: Sequence[int]) -> Routine[None]:
        words, question = self.stage.words, voting.tapped
        buttons = {value: option.label for value, option in voting.offer.options.items()}
        paper = Tapped(question, buttons, (words("phone.secret-vote" if voting.secret else "phone.open-vote"),))
        lines = [question, words("phone.vote-after-plea" if voting.after_a_plea else "vote.phones")]
        return self._ask_all(voting.note, seats, paper, f"{question} {words('vote.phones-waiting')}", lines)

    def read_votes(self, voting: Voting, votes: Mapping[int, int]) -> None:
        """A show of hands is public, so an open vote by phone is too."""
        words = self.stage.words
        for value in () if voting.secret else dict.fromkeys(vote for vote in votes.values() if vote):
            voters = words.names(seat for seat, vote in votes.items() if vote == value)
            self.stage.say(words("vote.named", names=voters, other=voting.offer.options[value].label))

    def clear(self) -> None:
        self._phones.put(None)

    def _have_a_look(self, note: Note, seats: Sequence[int], line: str) -> Routine[None]:
        words = self.stage.words
        self.refresh()
        return self._ask_all(note, seats, Tapped(words("phone.look"), {YES: words("phone.ready")}), line, [line])

    def _ask_all(self, note: Note, seats: Sequence[int], asked: Tapped, line: str, lines: list[str]) -> Routine[None]:
        """Waits until each has answered, or the host presses Enter."""
        questions = {seat: PhoneQuestion(asked, note.under(seat).value) for seat in seats}
        poll = self._open(questions, lambda seat, value: note.under(seat).keep(value))
        try:
            if poll.missing:
                keys = {YES: Option(self.stage.words("go-on"))}
                prompt = Prompt("phones", line, keys, lines, default=YES, discussion=True, until=poll.is_complete)
                yield from ask(self.stage, prompt)
        finally:
            self.clear()

    def _open(
        self,
        questions: dict[int, PhoneQuestion],
        keep: Callable[[int, int], object],
        news: Callable[[int, Mapping[int, int]], tuple[str, ...]] = lambda seat, leanings: (),
    ) -> Poll:
        self._phones.put(poll := Poll(self.stage.serial(), questions, keep, news))
        return poll

    def _wait_patiently(self, round_: Round) -> Routine[None]:
        """Nobody is named, since a team that is slow to agree would be."""
        poll = self._phones.poll
        assert poll is not None
        for lines in ([], [self.stage.words("night.hurry")]):
            if poll.missing:
                prompt = Prompt("phones", round_.heading, {}, lines, discussion=True, until=poll.is_complete)
                prompt.countdown = Countdown(max(3 * round_.pace, _LEAST_PATIENCE))
                yield from ask(self.stage, prompt)
        for seat, leaning in poll.leanings.items():
            poll.answer(seat, leaning)
