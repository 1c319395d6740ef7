"""One game at one table: the machine, its journal and its telling, kept in step."""

from collections import deque
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeVar

from narrator.dialogue.prompt import Countdown
from narrator.dialogue.stage import Stage
from narrator.game.events import Event
from narrator.game.machine import Game
from narrator.game.questions import Move, Question
from narrator.ports.effects import SeatTag, View
from narrator.storage.journal import Journal
from narrator.telling.announcer import Announcer
from narrator.telling.board import Board
from narrator.telling.confidant import Confidant
from narrator.telling.persona import Persona
from narrator.telling.stories import Storyteller, Theme
from narrator.telling.words import Words

_Value = TypeVar("_Value")

_MOST_STORIES_REMEMBERED = 2000  # some two hundred games' worth, after which the count starts afresh

# What a move may lead to and still be undone: nothing that the table could not have worked out beforehand.
_DISCLOSES_NOTHING = frozenset(
    ("accused", "hands", "acquitted", "on-the-stand", "pre-failed", "post-failed", "suspects", "tie", "run-off")
)


class Restart(Exception):
    """The open question is no longer the one that was being asked."""


class Abandon(Exception):
    """The table has stopped the game."""


class LiveGame:
    def __init__(self, stage: Stage, journal: Journal, persona: Persona, theme: Theme, lots: Random) -> None:
        self.stage, self.journal, self.plan, self.lots = stage, journal, journal.plan, lots
        plan = self.plan
        self.words = Words(plan.script, plan.names, plan.rating, persona.lines, plan.story_seed)
        self.pace = float(journal.notes.get("pace", plan.pace))
        self.clocks: dict[str, Countdown] = {}
        self.from_record = False  # a record holds a vote's totals, not who cast what, and knows no clock
        self.announce_next: list[str] = []  # said once the move that is being made is safely saved
        self.at_question = False  # false while outcomes are being told, when the machine is ahead of the table
        self._theme = theme
        self._disk_trouble_said = False
        journal.replay()  # refuses a forbidden move before a word is said
        self.rebuild()

    def rebuild(self) -> None:
        """Plays the journal again, in silence as far as the table has heard it."""
        plan, journal = self.plan, self.journal
        self.game = Game(plan.script, journal.roles, plan.options)
        self.stories_told = set(plan.stories_told if len(plan.stories_told) < _MOST_STORIES_REMEMBERED else ())
        stories = Storyteller(self._theme, plan.people, plan.rating, plan.story_seed, self.stories_told)
        self.opening = stories.opening()
        self.introductions = [stories.introduce(seat) for seat in range(1, len(plan.people) + 1)]
        self.announcer = Announcer(self.words, stories, eyes_shut=plan.eyes_shut, deck=plan.roles)
        self.board = Board(self.words)
        self.played = self.events_told = 0
        self._undoable: list[bool] = []
        for move in journal.moves[: journal.narrated or 0]:
            self._play(move)
        if journal.narrated is not None:
            for event in self.untold():
                self.announcer.lines(event)
                self.board.note(event)
            self.events_told = len(self.game.events)
        # Night turns that were answered before a crash are gone through again: a holder may have missed the result.
        self.unheard = deque(journal.moves[self.played :])
        while self.unheard and (self.game.state != "turn" or self.unheard[0].interruption or self._night_is_over()):
            self._play(self.unheard.popleft())
            self.announce_next = journal.last_words

    def end_night(self) -> None:
        """Every result has been given, so nobody need shut their eyes again after a crash in the dawn's story."""
        self.remember(self.tonight("night over"), self.played)

    def _night_is_over(self) -> bool:
        return self.played < int(self.recall(self.tonight("night over")) or 0)

    @property
    def question(self) -> Question:
        assert self.game.question is not None
        return self.game.question

    @property
    def living(self) -> list[int]:
        return self.board.living

    def untold(self) -> Sequence[Event]:
        return [event for event in self.game.events[self.events_told :] if event.audience.includes(None)]

    def confidant(self, seat: int) -> Confidant:
        return Confidant(self.words, self.game.events, seat)

    def commit(self, move: Move) -> None:
        """Plays a move and saves it. After a crash the move that was saved takes its place."""
        if self.unheard:
            self._play(self.unheard.popleft())
            return
        self._play(move)
        acknowledgements = self.words.every("acknowledge")
        self.journal.move(move, [line for line in self.announce_next if line not in acknowledgements])
        self.check_disk()

    def tonight(self, *parts: object) -> str:
        """A note's key that holds for this round."""
        return "/".join(map(str, (f"round {self.board.round}", *parts)))

    def this_step(self, *parts: object) -> str:
        """A note's key that holds until the next move or undo."""
        return "/".join(map(str, (f"step {self.journal.step}", *parts)))

    def recall(self, key: str) -> Any:
        return self.journal.notes.get(key)

    def remember(self, key: str, value: _Value) -> _Value:
        self.journal.note(key, value)
        self.check_disk()
        return value

    def drawn(self, key: str, draw: Callable[[], _Value]) -> _Value:
        """A lot that is drawn once, and stands after a resume."""
        known: _Value | None = self.recall(key)
        return self.remember(key, draw()) if known is None else known

    def take_back_entry(self) -> list[str]:
        """Forgets the latest note of this step, if there is one, and returns the parts of its key."""
        step = self.this_step("")
        entries = [key for key in self.journal.notes if key.startswith(step)]
        if not entries:
            return []
        self.remember(entries[-1], None)
        return entries[-1].removeprefix(step).split("/")

    def take_back_move(self) -> Move | None:
        """Takes back the latest move, unless it gave something away."""
        if not self._undoable or not self._undoable[-1] or self.unheard:
            return None
        move, explained = self.journal.moves[-1], self.announcer.explained
        self.journal.undo()
        self.rebuild()
        self.announcer.explained |= explained
        return move

    def backdrop(self) -> View:
        board, words = self.board, self.words
        tags = []
        for seat, name in enumerate(words.players, 1):
            alive = seat in board.living
            marks = [words.role(board.roles[seat])] if seat in board.roles else [] if alive else [words("phase.out")]
            marks += [words("phase.silenced")] if alive and seat in board.silenced else []
            marks += [words("phase.on-the-stand")] if alive and seat in board.on_the_stand else []
            tags.append(SeatTag(seat, name, alive, ", ".join(marks)))
        return View(title=board.title, night=board.phase == "night", seats=tuple(tags))

    def _play(self, move: Move) -> None:
        question, state = self.question, self.game.state
        events = self.game.play(move)
        secret_vote = question.form == "tally" and self.plan.options.secret_ballot and not move.interruption
        harmless = all(event.kind in _DISCLOSES_NOTHING for event in events)
        self._undoable.append(state in ("floor", "vote") and harmless and not secret_vote)
        self.played += 1
        self.at_question = False

    def check_disk(self) -> None:
        if self.journal.trouble and not self._disk_trouble_said:
            self._disk_trouble_said = True
            self.stage.notices.append(self.words("device.disk", text=self.journal.trouble.lower()))
