"""One game at one table: the machine, its journal and its telling, kept in step."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from random import Random

from narrator.bots.conversation import Conversation
from narrator.bots.minutes import Minutes, Remark
from narrator.bots.public_record import DayRecord, read_days
from narrator.channels.phone.handsets import Phones
from narrator.channels.seating import Channels
from narrator.dialogue.prompt import Countdown
from narrator.dialogue.stage import Stage
from narrator.game.day_questions import AfterDeath, Lot, Vote
from narrator.game.days.day import day_of
from narrator.game.events import Event
from narrator.game.forms import Team
from narrator.game.questions import Call, Move, Question
from narrator.game.views import PublicView
from narrator.messages import Text, Written, listed
from narrator.play import interrupted_votes
from narrator.ports.effects import Backdrop, SeatTag
from narrator.ports.inputs import Notice
from narrator.storage.journal import Journal, Note
from narrator.telling.announcer import Announcer
from narrator.telling.board import Board
from narrator.telling.characters import characters
from narrator.telling.confidant import Confidant
from narrator.telling.persona import Persona
from narrator.telling.stories import Storyteller, Theme

LAPS_FROM = "laps from"  # a journal's note of the move at which called nights were given up, for want of sound
STAND_INS = "stand-ins"  # and of the seats that guests have taken over, each with its character
_MOST_STORIES_REMEMBERED = 2000  # some two hundred games' worth, after which the count starts afresh
# A rematch is spared these, with the rules of its day. What a game may never have come to is still explained.
_ROUTINE = (
    *("event.explain-the-dead", "vote.lap", "lull.go-on", "lull.enter"),
    *("talk.explain", "talk.explain-on-phone", "talk.explain-voice"),
)


class Restart(Exception):
    """The open question is no longer the one that was being asked."""


class LiveGame:
    def __init__(
        self, stage: Stage, journal: Journal, persona: Persona, theme: Theme, lots: Random, phones: Phones | None = None
    ) -> None:
        self.stage, self.journal, self.plan, self.lots = stage, journal, journal.plan, lots
        plan = self.plan
        self.words = persona.words(plan.script, plan.names, plan.rating, plan.story_seed)
        self.words.pronouns = dict(plan.people)
        self.channels, self.day = Channels(stage, plan, phones, self.people), day_of(plan.script)
        if plan.alone:
            self.words.prefer("alone")
            self.words.explained |= {"event.explain-the-dead", "event.explain-limbo"}
        if plan.familiarity == "rematch":
            how_it_goes = f"day.explain-{self.day.name}"
            self.words.explained |= {how_it_goes, f"{how_it_goes}-eyes-free", *self.day.rules(plan.options), *_ROUTINE}
        if plan.familiarity != "new":
            self.words.explained.add("event.explain-escape")
        self.notes = Note(journal)
        self.clocks: dict[str, Countdown] = {}
        self.hosted: set[tuple[int, str]] = set()  # each round's remarks that an undo need not bring back
        self.from_record = False  # a record holds a vote's totals, not who cast what, and knows no clock
        self.starts_again = False  # it was set aside for a fresh deal
        self.announce_next: list[Text] = []  # said once the move that is being made is safely saved
        self.at_question = False  # false while outcomes are being told, when the machine is ahead of the table
        self._theme = theme if plan.script.first_night else theme.without_nights()
        self._backdrop: tuple[object, Backdrop] = None, Backdrop()
        self._disk_trouble_said = False
        journal.replay()  # refuses a forbidden move before a word is said
        journal.write_later(self.save)
        self.rebuild()

    def rebuild(self) -> None:
        """Plays the journal again, in silence as far as the table has heard it."""
        plan, journal = self.plan, self.journal
        self.game = journal.at_the_deal()
        self.stories_told = set(plan.stories_told if len(plan.stories_told) < _MOST_STORIES_REMEMBERED else ())
        side = self.stage.render(self.words("the-mafia")) if plan.script.words.own else ""
        stories = Storyteller(self._theme, plan.people, plan.rating, plan.story_seed, self.stories_told, side=side)
        code, seats = self.stage.language.code, range(1, len(plan.people) + 1)
        self.opening = Written(stories.opening(), code)
        self.introductions = [Written(stories.introduce(seat), code, self.words.name(seat)) for seat in seats]
        self.announcer = Announcer(
            self.words, stories, eyes_shut=plan.eyes_shut, deck=plan.cards_in_play, language=self.stage.language
        )
        self.board = Board(self.words)
        self._events_told = 0
        self._undoable: list[bool] = []
        # The latest move was the table's, and it has so far been told nothing that it could not have foreseen.
        self.undisclosed = False
        for move in journal.moves[: journal.narrated or 0]:
            self._play(move)
        if journal.narrated is not None:
            for event in self.take_untold():
                self.announcer.lines(event)
                self.board.note(event)
        # Night turns that were answered before a crash are gone through again: a holder may have missed the result.
        self.unheard = deque(journal.moves[self.played :])
        while self.unheard and (not self.night_goes_on or self.unheard[0].interruption or self._night_is_over()):
            self._play(self.unheard.popleft())
            self.announce_next = [*journal.last_words]

    @property
    def public(self) -> PublicView:
        return self.game.public

    @property
    def question(self) -> Question:
        assert self.game.question is not None
        return self.game.question

    @property
    def played(self) -> int:
        return len(self._undoable)

    @property
    def living(self) -> list[int]:
        return self.board.living

    @property
    def night_goes_on(self) -> bool:
        return self.game.state == "turn"

    @property
    def pace(self) -> float:
        return float(self.notes.under("pace").value or self.plan.pace)

    @property
    def hosting(self) -> bool:
        return (self.notes.under("hosting").value or self.plan.hosting) == "on"

    @property
    def guests(self) -> dict[int, str]:
        """The character in each seat that no person has. One who took a seat over goes by its player's name."""
        return {**self.plan.guests, **dict(self.notes.under(STAND_INS).value or ())}

    def people(self, seats: Iterable[int]) -> list[int]:
        guests = self.guests
        return [seat for seat in seats if seat not in guests]

    @property
    def lacks_company(self) -> bool:
        """One plays alone, or all are out: there is nobody to hide a move from, or to wait for."""
        return self.plan.alone or not self.people(self.living)

    @property
    def hurried(self) -> bool:
        """Only guests are left, and the table wants no more than the outcome."""
        return bool(self.notes.under("hurried").value) and not self.people(self.living)

    def awake(self, call: Call) -> Team:
        """Who wakes, as far as the keypad goes: a turn that only guests hold is an empty one."""
        team = self.game.woken(call)
        return team if self.people(team.holders) else Team()

    @property
    def leavers(self) -> list[int]:
        """Those who have left the table, or are about to."""
        return list(self.notes.under("leaving").value or [])

    @property
    def latecomers(self) -> list[tuple[str, int]]:
        """For the next deal: each name, which may be empty, and the seat that they follow, or 0 for the last."""
        return [(name, after) for name, after in self.notes.under("latecomers").value or []]

    @property
    def interrupted_votes(self) -> Note:
        return self.tonight("interrupted vote")

    def note_accuser(self, accused: int, accuser: int) -> None:
        """With no accuser, it wipes out the one of an accusation that was undone."""
        note = self.notes.under("accusers", len(self.board.told), accused)
        if accuser or note.value:
            note.keep([accuser] if accuser else [])

    def note_voters(self, candidate: int, voters: Sequence[int]) -> None:
        self.notes.under("open votes", len(self.board.told), candidate).keep(list(voters))

    def days_so_far(self) -> list[DayRecord]:
        """The public record of who accused whom, and who voted against whom."""
        return read_days(
            self.board.told,
            len(self.plan.people),
            lambda place, seat: self.notes.under("accusers", place, seat).value,
            lambda place, seat: self.notes.under("open votes", place, seat).value,
        )

    @property
    def said(self) -> list[Remark]:
        """All the talk between people and guests. What was said stays said, even if a move is undone."""
        return [Remark.from_json(note.value) for note in self.notes.under("talk", "said").children()]

    def conversation(self, cast: Mapping[int, str]) -> Conversation:
        """The guests' minds, as of what the table has been told. `cast` has the character in each of their seats."""
        known = characters(self.stage.language)
        minutes = Minutes(self.public, self.board.told, self.days_so_far(), self.said, cast)
        temperaments = {seat: known[character].temperament for seat, character in cast.items()}
        return Conversation(minutes, temperaments, self.game.view, self.plan.story_seed)

    def how_to_break_in(self) -> list[str]:
        """The keys of the lines that teach the day's own moves, for those that are open now and have one."""
        keys = (f"day.explain-{move.name}" for move in self.day.moves if move.name in self.question.interruptions)
        return [key for key in keys if key in self.words]

    def in_lap_order(self, seats: Sequence[int]) -> list[int]:
        """From a first seat that moves on each round."""
        first = (self.board.round - 1) % len(self.plan.people) + 1
        return sorted(seats, key=lambda seat: (seat < first, seat))

    def confidant(self, seat: int) -> Confidant:
        return Confidant(self.words, self.game.view(seat))

    def tonight(self, *parts: object) -> Note:
        """A note that holds for this round."""
        return self.notes.under(f"round {self.board.round}", *parts)

    def this_step(self, *parts: object) -> Note:
        """A note that holds until the next move or undo."""
        return self.notes.under(f"step {self.journal.step}", *parts)

    def take_untold(self) -> Sequence[Event]:
        told, self._events_told = self._events_told, len(self.public.events)
        return self.public.events[told:]

    def commit(self, move: Move) -> None:
        """Plays a move and saves it. After a crash the move that was saved takes its place."""
        if self.unheard:
            self._play(self.unheard.popleft())
            return
        question = self.question
        made = self.day.move(move.interruption) if move.interruption else None
        if isinstance(question, Vote) and made and made.keeps_ballots:
            interrupted_votes.set_aside(self.interrupted_votes, question, self.this_step())
        elif isinstance(question, Vote) and not question.breaks_in:
            interrupted_votes.forget(self.interrupted_votes)
        if made and made.own_card:
            interrupted_votes.void(self.interrupted_votes)
        self._play(move)
        secret = isinstance(question, Call | Lot | AfterDeath) or (
            isinstance(question, Vote) and self.plan.options.secret_ballot
        )
        self.undisclosed = not secret and (made is None or made.by_host)
        acknowledgement = self.words("acknowledge")
        self.journal.move(move, [self.stage.render(line) for line in self.announce_next if line != acknowledgement])

    def end_night(self) -> None:
        """Every result has been given, so nobody need shut their eyes again after a crash in the dawn's story."""
        self.tonight("night over").keep(self.played)

    def take_back_entry(self) -> list[str]:
        """Forgets the latest note of this step, if there is one, and returns the parts of its key."""
        for entry in self.this_step().children()[-1:]:
            entry.keep(None)
            return entry.key.split("/")[1:]
        return []

    def take_back_move(self) -> Move | None:
        """Takes back the latest move, unless it gave something away."""
        if not self._undoable or not (self._undoable[-1] or self.undisclosed) or self.unheard:
            return None
        move = self.journal.moves[-1]
        self.journal.undo()
        self.rebuild()
        return move

    def backdrop(self) -> Backdrop:
        """It is wanted after every input, and changes only with the board."""
        standing = self.board, len(self.board.told), dict(self.board.roles), self.guests
        if standing != self._backdrop[0]:
            self._backdrop = standing, self._drawn_from_the_board()
        return self._backdrop[1]

    def _drawn_from_the_board(self) -> Backdrop:
        board, words = self.board, self.words
        tags = []
        for seat, name in enumerate(words.players, 1):
            alive = seat in board.living
            marks: list[Text] = (
                [words.role(board.roles[seat])] if seat in board.roles else [] if alive else [words("phase.out")]
            )
            marks += [words("seats.mark")] if seat in self.guests else []
            marks += [words.side(board.sides[seat])] if seat in board.sides and seat not in board.roles else []
            marks += [words("phase.mayor")] if seat == board.mayor else []
            marks += [words("phase.silenced")] if alive and seat in board.silenced else []
            marks += [words("phase.on-the-stand")] if alive and seat in board.on_the_stand else []
            if alive and seat in board.nominees:
                marks.append(words("phase.nominee", count=board.nominees.index(seat) + 1))
            marks += [words("phase.fouls", count=board.fouls[seat])] if alive and board.fouls.get(seat) else []
            tags.append(SeatTag(seat, name, alive, listed(marks, "commas")))
        return Backdrop(title=board.title, night=board.phase == "night", seats=tuple(tags))

    def save(self) -> None:
        self.stage.save(self._write)

    def _write(self) -> Notice | None:
        self.journal.flush()
        if not self.journal.trouble or self._disk_trouble_said:
            return None
        self._disk_trouble_said = True
        return Notice(self.words("device.disk", text=self.journal.trouble))

    def _night_is_over(self) -> bool:
        """Or its calls are, since it goes on as a lap."""
        return any(
            self.played < int(note.value or 0) for note in (self.tonight("night over"), self.notes.under(LAPS_FROM))
        )

    def _play(self, move: Move) -> None:
        self.game.play(move)
        self._undoable.append(self.game.may_undo)
        self.at_question = False
