"""Holds the table between games, while phones take seats and the host sets up from their page or from the pad."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from narrator.channels.phone.handsets import Phones
from narrator.channels.phone.moving import choose_host
from narrator.channels.phone.scores import Scores
from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Option, Prompt
from narrator.dialogue.stage import Routine
from narrator.errors import NarratorError
from narrator.game.questions import PASS, YES
from narrator.game.script import MAX_SEATS
from narrator.messages import Text, sentences
from narrator.ports.phones import Order, Score
from narrator.setup import deck_report
from narrator.setup.host_desk import HostDesk
from narrator.setup.phone_seating import PhoneSeating
from narrator.setup.state import Leave, Setup
from narrator.setup.table_questions import TYPED
from narrator.storage.phone_seats import Gathering, load_gathering, save_gathering
from narrator.storage.roster import parse_players

_TAKE_THE_ADVICE = 2


def recall(setup: Setup) -> Routine[None]:
    """Reads who had the seats and the host's page before a restart."""
    phones = _phones(setup)
    if phones.before_restart is None:
        earlier = phones.before_restart = yield from setup.stage.errand(load_gathering)
        phones.host = phones.host or earlier.host
        phones.scores = Scores(Score(*score) for score in earlier.scores)


def hold(setup: Setup, *, afresh: bool) -> Routine[None]:
    """Returns when it is time to deal. `afresh`, the table starts empty and grows as phones join."""
    phones = _phones(setup)
    yield from recall(setup)
    if afresh and not phones.seats:
        setup.lineup.seat([])
    elif not setup.games and not phones.seats and any(player.name for player in setup.lineup.players):
        earlier = phones.before_restart or Gathering()
        invited = tuple(place for place in earlier.places if place.phone and place.name in setup.lineup.names)
        phones.before_restart = replace(earlier, places=invited)
    # Players who were named by flags need no second Enter.
    lobby = _Lobby(setup, phones, confirms=afresh or bool(setup.games or phones.seats))
    phones.door, phones.organiser, setup.backdrop = lobby.seating, lobby.desk, lobby.seating.view
    try:
        lines = yield from lobby.run()
    except Leave as leave:
        if leave.item == "finish":
            setup.stage.save(partial(save_gathering, Gathering()))
        raise
    finally:
        phones.door = phones.organiser = setup.backdrop = None
    phones.before_restart = replace(phones.before_restart or Gathering(), places=())
    if without := [tag.seat for tag in lobby.seating.free_seats()]:
        lines.append(setup.words("phone.without", names=setup.words.names(without)))
    setup.stage.hush()
    yield from setup.stage.speak(*lines, skip_keys="-")


def see_off(setup: Setup, leavers: Sequence[int]) -> None:
    """After a game. A leaver's phone gets no seat in the next, whoever comes and by whatever name."""
    if phones := setup.phones:
        for seat in leavers:
            phones.unseat(seat, setup.words("phone.farewell.removed"))
        phones.keep_a_host()
        # The seats that were saved before a restart are older than those of the game.
        phones.before_restart = replace(phones.before_restart or Gathering(), places=())


def free_seat(setup: Setup, seat: int) -> Routine[None]:
    """Between games, so that its player can join from another phone."""
    phones = _phones(setup)
    PhoneSeating(setup, phones).release(seat)
    setup.stage.say_mentions()
    yield from setup.stage.speak(phones.invitation(by_scanning=setup.host.has_screen), skip_keys="-")


def take_back_host(setup: Setup) -> Routine[None]:
    return choose_host(setup.stage, _phones(setup))


def _phones(setup: Setup) -> Phones:
    assert setup.phones is not None
    return setup.phones


class _Lobby:
    def __init__(self, setup: Setup, phones: Phones, *, confirms: bool) -> None:
        self._setup, self._phones, self._stage, self._confirms = setup, phones, setup.stage, confirms
        self.seating = PhoneSeating(setup, phones)
        self.desk = HostDesk(setup, phones, self.seating)
        self._saved: Gathering | None = None
        self._seen = phones.present, phones.host
        self._typed: str | None = None  # what was on the pad's line when a phone changed something

    def run(self) -> Routine[list[Text]]:
        """Returns what the table has still to hear of the deck."""
        setup, phones, seating = self._setup, self._phones, self.seating
        seating.follow_names()
        seating.seat_latecomers()
        if phones.wants_rematch and phones.host:
            self.desk.orders.append(Order(phones.host, "start"))
        phones.wants_rematch, lines = False, None
        while True:
            yield from self._catch_up()
            if (yield from self.desk.work()):
                return self._news()
            yield from self.desk.draw()
            answer = yield from ask(self._stage, self._prompt(lines), same_stamp=self._typed is not None)
            lines = []
            if answer is None or answer == TYPED:
                continue
            if answer == PASS and setup.games and setup.host.has_keyboard:
                raise Leave("finish")
            if answer == _TAKE_THE_ADVICE:
                self.desk.orders.append(Order(phones.host or "", "advice"))
                yield from self.desk.work()
            elif answer > _TAKE_THE_ADVICE:
                seating.resize(answer)
            yield from self._catch_up()
            if obstacle := self.desk.obstacle():
                lines = [obstacle]
            elif self._confirms and self._deck_lines() != phones.proposed:
                proposed, phones.proposed = (yield from self.desk.appraise()), self._deck_lines()
                advice = [setup.words("phone.advice-key")] if proposed.fairer else []
                lines = [*proposed.lines, *advice, setup.words("phone.enter-deals")]
            else:
                return self._news()

    def _catch_up(self) -> Routine[None]:
        self.seating.seat_the_returning()
        self.seating.edited, self._seen = False, (self._phones.present, self._phones.host)
        if self._setup.words.players != self._phones.names or self._saved is None:
            yield from self._setup.apply()
        if (gathering := self.seating.gathering()) != self._saved:
            self._saved = gathering
            self._stage.save(partial(save_gathering, gathering))

    def _deck_lines(self) -> tuple[Text, ...]:
        words, deck = self._setup.words, self._setup.lineup.deck
        summary = words("setup.summary", title=words.title, count=len(deck), text=words.deck(deck))
        return summary, *deck_report.table_rulings(self._setup)

    def _news(self) -> list[Text]:
        """The rulings, if the table has not heard them for this deck. The opening names the cards."""
        before, self._phones.proposed = self._phones.proposed, self._deck_lines()
        return [] if before == self._phones.proposed else list(self._phones.proposed[1:])

    def _prompt(self, lines: list[Text] | None) -> Prompt:
        """With `lines` None, it is put for the first time."""
        setup, phones, words, lineup = self._setup, self._phones, self._setup.words, self._setup.lineup
        invitation = phones.invitation(by_scanning=setup.host.has_screen)
        keys = options.numbers(range(lineup.script.min_players, MAX_SEATS + 1))
        keys |= {YES: Option(words("go-on"), words.ways("say.deal")), PASS: Option(words("go-on"))}
        if any(command.verb == "advice" for command in self.desk.desk.decks):
            keys |= options.numbers([_TAKE_THE_ADVICE])
        if setup.games and setup.host.has_keyboard:
            keys |= options.nobody(words, "setup.menu.finish")
        is_proposed = lineup.ready and self._deck_lines() == phones.proposed
        if setup.games:
            spoken = [words("phone.again-or-leave" if setup.host.has_keyboard else "phone.again")]
            question = sentences(spoken[0], invitation)
            spoken = spoken if phones.seats else [invitation, *spoken]  # the last game was played without them
        else:
            spoken = [invitation, words("phone.lobby")]
            question = sentences(
                invitation, words("phone.enter-deals" if is_proposed else "phone.lobby"), words("phone.android")
            )
        return Prompt(
            "start" if is_proposed else "lobby",
            question,
            keys,
            spoken if lines is None else lines,
            default=YES,
            read=self._read,
            typed=self._typed or "",
            explanation=words("phone.lobby-pad", text=phones.screen_address.removeprefix("http://")),
            until=self._has_changed,
            discussion=True,
        )

    def _has_changed(self) -> bool:
        phones = self._phones
        changed = bool(self.seating.edited or self.desk.orders or self._seen != (phones.present, phones.host))
        self._typed = self._stage.open.entry if changed and self._stage.open else None
        return changed

    def _read(self, text: str) -> int:
        players = parse_players(text)
        if not players or not all(player.name for player in players):
            raise NarratorError(self._setup.words("phone.bad-count"))
        self.seating.add(players)
        return TYPED
