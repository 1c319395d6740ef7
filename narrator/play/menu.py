"""The plus menu during a game, and the same things asked for by voice or from a phone."""

from collections.abc import Callable

from narrator.channels.requests import Message
from narrator.dialogue import levels, options
from narrator.dialogue.asking import ask
from narrator.dialogue.menus import confirm, pick
from narrator.dialogue.prompt import Countdown, Prompt
from narrator.dialogue.stage import ANY_KEY, Abandon, Routine
from narrator.game.questions import PASS, YES, Move
from narrator.play.live import LiveGame, Restart
from narrator.play.night.results import last_readings
from narrator.play.padding import longest_account
from narrator.play.undoing import undo
from narrator.ports.phones import Button
from narrator.storage.settings import PACES
from narrator.telling.rules import describe_role

# An item keeps its number whatever else is on offer, so that it can be keyed from memory.
NUMBERS = {
    "post": 11,
    "admit": 12,
    "show": 13,
    "withdraw": 14,
    "recap": 1,
    "time": 2,
    "mine": 3,
    "role": 4,
    "undo": 5,
    "pause": 6,
    "more-time": 7,
    "leave": 8,
    "sound": 9,
    "move-phone": 15,
    "stop": 99,
}
_MOVES = ("post", "admit", "show", "withdraw")
_MORE_SECONDS_BY_DAY = 60
_MORE_SECONDS_A_TURN = 4


class GameMenu:
    def __init__(self, live: LiveGame) -> None:
        self._live, self._stage, self._words = live, live.stage, live.words
        self._interrupted: Prompt | None = None
        self._confirmed = False

    @property
    def at_question(self) -> bool:
        return self._live.at_question

    def commands(self) -> dict[str, tuple[str, ...]]:
        words = self._words
        commands = {
            name: words.every(f"say.{name}") for name in ("menu", "recap", "time", "undo", "pause", "more-time")
        }
        for move, seats in {**self._moves(), "leave": self._live.living}.items():
            for seat in seats:
                commands[f"{move} {seat}"] = words.every(f"say.{move}", name=options.sayable(words.name(seat)))
        for role in self._live.public.roles_in_play:
            commands[f"role {role}"] = words.every("say.role", name=words.role(role))
        return commands

    def buttons(self, seat: int) -> tuple[Button, ...]:
        """The interruptions that this seat's phone may make. Only its own card is its to admit or show."""
        words = self._words
        return tuple(
            Button(target, words(f"phone.{move}", name=words.name(target)), move)
            for move, targets in self._moves().items()
            for target in targets
            if move in ("post", "withdraw") or target == seat
        )

    def run(self, meaning: str, interrupted: Prompt | None, *, confirmed: bool = False) -> Routine[None]:
        self._interrupted, self._confirmed = interrupted, confirmed
        name, _, detail = meaning.partition(" ")
        if name == "menu":
            offered = {NUMBERS[item]: item for item in NUMBERS if self._offers(item)}
            labels = {number: self._words(f"menu.{item}") for number, item in offered.items()}
            name = offered.get((yield from pick(self._stage, self._words("menu.title"), labels, same_stamp=True)), "")
        elif name == "undo" and not (yield from confirm(self._stage, self._words("menu.undo").capitalize())):
            return
        if name in (*_MOVES, "leave"):
            yield from self._move(name, int(detail) if detail else None)
        elif name == "role":
            yield from self._role(detail)
        elif name:
            actions: dict[str, Callable[[], Routine[None]]] = {
                "recap": lambda: self._stage.speak(*self._live.board.recap(), skip_keys=ANY_KEY),
                "time": self._time,
                "mine": self._mine,
                "undo": lambda: undo(self._live),
                "pause": self._pause,
                "more-time": self._more_time,
                "sound": lambda: levels.adjust(self._stage),
                "move-phone": self._move_phone,
                "stop": self._stop,
            }
            yield from actions[name]()

    def _offers(self, item: str) -> bool:
        if item in _MOVES:
            return item in self._moves()
        if item == "mine":
            # Naming a seat aloud would give away whoever is awake.
            return not (self._live.plan.eyes_shut and self._live.board.phase == "night")
        return item != "move-phone" or self._live.channels.can_move_seats

    def _moves(self) -> dict[str, tuple[int, ...]]:
        question = self._live.game.question
        allowed = question.interruptions if question and self.at_question else {}
        return {move: seats for move, seats in allowed.items() if move in _MOVES}

    def _which(self, seats: list[int], question: str) -> Routine[int]:
        choices = options.players(self._words, seats) | options.nobody(self._words, "menu.back")
        return (yield from ask(self._stage, Prompt("menu", self._words(question), choices, harmless=True))) or PASS

    def _move(self, move: str, seat: int | None) -> Routine[None]:
        live, words = self._live, self._words
        seats = live.living if move == "leave" else list(self._moves().get(move, ()))
        if seat is None and len(seats) == 1:
            seat = seats[0]
        elif seat is None:
            seat = yield from self._which(seats, "menu.own-seat" if move == "admit" else "menu.which-seat")
        if seat not in seats:
            return
        if not self._confirmed and not (
            yield from confirm(self._stage, words(f"menu.confirm-{move}", name=words.name(seat)))
        ):
            return
        if move != "leave":
            live.commit(Move(seat, move))
            raise Restart
        leaving = live.notes.under("leaving")
        leaving.keep([*(leaving.value or []), seat])
        if self.at_question and "leave" in live.question.interruptions and live.board.phase != "deal":
            raise Restart
        yield from self._stage.speak(words("menu.will-leave", name=words.name(seat)))

    def _role(self, role: str) -> Routine[None]:
        words, roles = self._words, self._live.public.roles_in_play
        if not role and (number := (yield from pick(self._stage, words("menu.which-role"), [*map(words.role, roles)]))):
            role = roles[number - 1]
        if role:
            yield from self._stage.speak(describe_role(words, role), skip_keys=ANY_KEY)

    def _time(self) -> Routine[None]:
        words, clock = self._words, self._clock()
        yield from self._stage.speak(
            words("day.left", text=words.duration(clock.remaining)) if clock else words("menu.no-limit")
        )

    def _more_time(self) -> Routine[None]:
        live, words = self._live, self._words
        if live.board.phase == "night" and live.plan.night == "called":
            live.notes.under("pace").keep(min(live.pace + _MORE_SECONDS_A_TURN, PACES[1]))
            yield from self._stage.speak(words("menu.pace", text=words.duration(live.pace)))
        elif clock := self._clock():
            clock.remaining += _MORE_SECONDS_BY_DAY
            clock.save(clock.remaining)
            yield from self._stage.speak(words("menu.added"))
        else:
            yield from self._stage.speak(words("menu.no-limit"))

    def _clock(self) -> Countdown | None:
        running = self._interrupted.countdown if self._interrupted else None
        return running or self._live.clocks.get(self._live.tonight("discussion").key)

    def _mine(self) -> Routine[None]:
        live = self._live
        return live.channels.remind(self._which(live.living, "menu.own-seat"), self._account, last_readings(live))

    def _account(self, seat: int) -> Message:
        live, mind = self._live, self._live.confidant(seat)
        seconds = live.channels.keypad.seconds_for([longest_account(live)], hurry=1)
        return Message(seat, [*mind.card(), *mind.results()], seconds, by_day=live.board.phase == "day")

    def _pause(self) -> Routine[None]:
        words = self._words
        yield from ask(
            self._stage,
            Prompt("pause", words("menu.paused"), options.ready(words), default=YES, discussion=True, harmless=True),
        )

    def _move_phone(self) -> Routine[None]:
        seats = list(range(1, len(self._words.players) + 1))
        seat = yield from self._which(seats, "menu.which-seat")
        if seat and (yield from self._live.channels.move_seat(seat)) and self.at_question:
            raise Restart

    def _stop(self) -> Routine[None]:
        if (yield from confirm(self._stage, self._words("menu.confirm-stop"))):
            raise Abandon
