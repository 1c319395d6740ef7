"""An evening from the first word to the last: resume or set up, play, and play again."""

from dataclasses import replace
from random import Random, SystemRandom

from narrator.channels.seating import CannotCarry
from narrator.dialogue.menus import yes_or_no
from narrator.dialogue.stage import Routine
from narrator.errors import NarratorError
from narrator.play import match
from narrator.play.live import LiveGame
from narrator.setup.arrangements import Setup
from narrator.setup.preparing import Preparation, Wishes
from narrator.setup.setup_menu import Leave
from narrator.storage import saves
from narrator.storage.journal import Journal, JournalInUse
from narrator.telling.stories import Theme, load_theme, theme_names


class Evening:
    def __init__(self, setup: Setup, wishes: Wishes) -> None:
        self._setup, self._stage, self._wishes = setup, setup.stage, wishes
        self._preparation = Preparation(setup, wishes, lambda: self._unfinished(set_aside=True) is not None)
        # With a seed, earlier evenings must not change the stories.
        self._told = saves.stories_told() if setup.lineup.seed is None else set()
        self._games = 0
        self.live: LiveGame | None = None

    def run(self) -> Routine[None]:
        setup, wishes = self._setup, self._wishes
        if wishes.players_given:
            yield from setup.seat(setup.lineup.players)
        yield from setup.equip()
        journal = wishes.resume or (yield from self._offer_resume())
        ready = journal is None and wishes.skips_questions
        interviewed = ready or journal is not None
        while True:
            if journal is None:
                try:
                    yield from self._preparation.get_ready(interview=not interviewed, confirm=not ready)
                except Leave as leave:
                    if leave.item == "resume":
                        journal = yield from self._stage.errand(lambda: self._reopen(self._unfinished(set_aside=True)))
                    elif (yield from self._finish()):
                        return
                    if journal is None:
                        continue
                finally:
                    interviewed, ready = True, False
            try:
                yield from self._play(journal)
            except CannotCarry as refusal:
                yield from self._stage.speak(str(refusal))
            journal = None

    def _offer_resume(self) -> Routine[Journal | None]:
        stage, lineup, wishes = self._stage, self._setup.lineup, self._wishes
        saved = yield from stage.errand(self._unfinished)
        if saved is None:
            return None
        plan = saved.plan
        # A command that spells out a different game means that game.
        if (
            not wishes.save
            and wishes.skips_questions
            and (plan.script.id, list(plan.names)) != (lineup.script.id, lineup.names)
        ):
            return None
        if (journal := (yield from stage.errand(lambda: self._reopen(saved)))) is None:
            return None
        try:
            if (yield from yes_or_no(self._stage, self._setup.words("setup.resume", title=plan.title), default=True)):
                return journal
            yield from stage.errand(lambda: journal.end("set aside"))
        except GeneratorExit:
            stage.save(journal.close)
            raise
        stage.save(journal.close)
        return None

    def _unfinished(self, *, set_aside: bool = False) -> Journal | None:
        path = saves.latest() if self._games or not self._wishes.save else self._wishes.save
        if path is None or not path.is_file() or not path.stat().st_size:
            return None
        try:
            journal = Journal.read(path)
        except NarratorError as damage:
            self._stage.mention("" if set_aside else str(damage))
            return None
        journal.path = path
        return journal if journal.ending in ("", "set aside" * set_aside) else None

    def _reopen(self, saved: Journal | None) -> Journal | None:
        if saved is None or saved.path is None:
            return None
        if saved.plan.phones and not self._setup.phones:
            self._stage.mention(self._setup.words("setup.resume-phones"))
            return None
        try:
            return Journal.reopen(saved.path)
        except JournalInUse:
            return None  # it is another table's game, and going on

    def _play(self, resumed: Journal | None) -> Routine[None]:
        setup, stage, lineup = self._setup, self._stage, self._setup.lineup
        journal = resumed or (yield from stage.errand(self._begin))
        try:
            if resumed and not (yield from self._adopt(journal)):
                return
            if path := journal.path:
                stage.save(lambda: saves.remember(latest=str(path.resolve())))
            lots: Random = SystemRandom() if resumed else lineup.chance("lots")
            persona, theme = (yield from setup.persona()), (yield from stage.errand(lambda: self._theme(journal)))
            self.live = LiveGame(stage, journal, persona, theme, lots, setup.phones)
            yield from match.play(self.live, resumed=resumed is not None)
        finally:
            stage.save(journal.close)
        self._games += 1
        setup.last_game = self.live
        self._told, lineup.assigned = self.live.stories_told, False
        if lineup.seed is None:
            stage.save(lambda: saves.remember(stories=sorted(self._told)))
        yield from self._preparation.after_a_game()

    def _begin(self) -> Journal:
        setup, wanted = self._setup, self._wishes.save
        plan = setup.lineup.plan(setup.settings, setup.secrets, phones=self._setup.phones is not None, told=self._told)
        taken = wanted is not None and wanted.is_file() and wanted.stat().st_size
        return Journal.create(plan, saves.new_path(wanted) if taken or wanted is None else wanted)

    def _adopt(self, journal: Journal) -> Routine[bool]:
        """Sets the table as it was for a saved game. Returns whether it can be played here."""
        setup, plan, settings, lineup = self._setup, journal.plan, self._setup.settings, self._setup.lineup
        lineup.follow(plan)
        settings.night, settings.pace, settings.rating, settings.voice = plan.night, plan.pace, plan.rating, plan.voice
        settings.eyes_free, settings.earphone = plan.eyes_free, settings.earphone or plan.earphone
        yield from setup.equip()
        if plan.secrets != "cards" and plan.secrets != setup.secrets:
            all_on_phones = len(journal.notes.get("phones", ())) == len(plan.people)
            if not all_on_phones and (setup.secrets == "cards" or plan.secrets == "earphone"):
                yield from self._stage.speak(setup.words(f"setup.resume-needs-{plan.secrets}"))
                return False
            journal.plan = replace(plan, secrets=setup.secrets)
        return True

    def _theme(self, journal: Journal) -> Theme:
        """A theme of the user's own may have been moved or broken since it was chosen."""
        try:
            return load_theme(journal.plan.theme)
        except NarratorError as error:
            self._stage.mention(self._setup.words("setup.fallback", text=error))
            return load_theme(next(name for name in theme_names() if name != journal.plan.theme))

    def _finish(self) -> Routine[bool]:
        """Returns whether the evening is over. A machine that will not switch off goes on narrating."""
        setup = self._setup
        yield from self._preparation.remember()
        yield from self._stage.speak(setup.words("setup.goodbye" if setup.host.has_keyboard else "setup.shutting-down"))
        try:
            if not setup.host.has_keyboard:
                yield from self._stage.errand(setup.host.power_off)
        except NarratorError as error:
            yield from self._stage.speak(str(error))
            return False
        return True
