"""An evening from the first word to the last: resume or set up, play, and play again."""

import os
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random, SystemRandom

from narrator.channels.phone.handsets import SERVED_AT
from narrator.channels.seating import CannotCarry
from narrator.dialogue.menus import yes_or_no
from narrator.dialogue.stage import Routine
from narrator.errors import NarratorError
from narrator.messages import Name
from narrator.play import match
from narrator.play.live import LAPS_FROM, LiveGame
from narrator.setup import (
    catalogue,
    company,
    earphone_check,
    language_questions,
    natural_voice,
    phone_switch,
    player_questions,
)
from narrator.setup.before_the_deal import Preparation, Wishes
from narrator.setup.state import Leave, Setup
from narrator.storage import saves
from narrator.storage.evening import SEATS, load_evening, name_game
from narrator.storage.gathering import Ended
from narrator.storage.journal import Journal, JournalInUse
from narrator.storage.plan import Familiarity, Plan
from narrator.telling.stories import sound_theme_names

NO_SOUND = "no-sound"  # a journal's note that its game was played with --no-sound
SCRIPT_FILE = "script-file"  # and of where a rematch finds its rules, if the game was named by its path
READ_ALOUD = "read aloud"  # and that its table asked for a called night, though it had no sound
GUESTS_LAP = "guests' lap"  # and that its nights are laps because of its guests, and not by the table's choice
_SECONDS_FOR_A_PAGE_TO_RETURN = 10  # it may have had the sound before a restart


class Evening:
    def __init__(self, setup: Setup, wishes: Wishes) -> None:
        self._setup, self._stage, self._wishes = setup, setup.stage, wishes
        self._preparation = Preparation(setup, wishes, lambda: any(self._unfinished(set_aside=True)))
        setup.lineup.read_aloud |= wishes.night_given and setup.settings.night == "called"
        setup.is_piped = wishes.piped
        lineup = setup.lineup
        game = repr((lineup.script.file or lineup.script.id, lineup.chosen_deck, lineup.house_rules))
        setup.flags = {
            "players": repr(_people(lineup.names, lineup.guests)) * wishes.players_given,
            "game": game * (wishes.game_given or wishes.deck_given),
            **{name: getattr(setup.settings, name) for name in wishes.telling},
        }
        # With a seed, earlier evenings must not change what is said.
        self._has_history = setup.lineup.seed is None
        self._told = saves.listed("stories") if self._has_history else set()
        self._played = saves.listed("played") if self._has_history else set()
        self.live: LiveGame | None = None

    def run(self) -> Routine[None]:
        wishes = self._wishes
        yield from self._arrive()
        journal = wishes.resume or (yield from self._offer_resume())
        ready = journal is None and wishes.skips_questions
        interviewed = ready or journal is not None
        while True:
            if journal is None:
                try:
                    yield from self._preparation.get_ready(interview=not interviewed, confirm=not ready)
                except Leave as leave:
                    if leave.item == "resume":
                        journal = yield from self._stage.errand(lambda: _reopen(self._unfinished(set_aside=True)))
                    elif (yield from self._finish()):
                        return
                    if journal is None:
                        continue
                finally:
                    interviewed, ready = True, False
            try:
                ready = yield from self._play(journal)
            except CannotCarry as refusal:
                yield from self._stage.speak(refusal.text)
            journal = None

    def _arrive(self) -> Routine[None]:
        """Opens the devices, and says which of the user's files will be left out."""
        setup, stage = self._setup, self._stage
        if self._wishes.players_given:
            yield from setup.seat(setup.lineup.players)
        yield from setup.equip()
        if self._wishes.offers_languages and not (self._wishes.resume or (yield from stage.errand(saves.recent))):
            yield from natural_voice.in_the_plain_voice(setup, language_questions.offer_each(setup))
        yield from natural_voice.see_to(setup, may_ask=True)
        if fault := (yield from stage.errand(saves.history_fault)):
            setup.report(setup.words(f"setup.history-{fault}", text=saves.history_path().name))
        yield from setup.read(partial(catalogue.survey, language=stage.language))
        yield from player_questions.say_remarks(setup)
        yield from company.read_seasons(setup)
        if setup.phones:
            yield from company.recall(setup)
            stage.mention(setup.words("setup.big-screen-hint") if setup.host.has_desktop else "")
        elif setup.settings.phones and not self._wishes.resume:
            # In the middle of an evening, nobody is at the keyboard to be asked.
            goes_on = not self._wishes.way_given and (yield from stage.errand(load_evening))
            if goes_on or not setup.host.has_keyboard:
                yield from phone_switch.switch_on(setup)

    def _offer_resume(self) -> Routine[Journal | None]:
        stage = self._stage
        if (journal := (yield from stage.errand(lambda: _reopen(filter(self._is_meant, self._unfinished()))))) is None:
            return None
        plan = journal.plan
        try:
            question = partial(
                yes_or_no, stage, self._setup.words("setup.resume", title=Name(plan.title)), default=True
            )
            if (yield from phone_switch.letting_phones_in(self._setup, question)):
                return journal
            yield from stage.errand(lambda: journal.end("set aside"))
        except GeneratorExit:
            stage.save(journal.close)
            raise
        stage.save(partial(_put_away, journal))
        return None

    def _is_meant(self, saved: Journal) -> bool:
        """A command that spells out a different game means that game."""
        wishes, lineup, plan = self._wishes, self._setup.lineup, saved.plan
        same_people = _people(plan.names, plan.guests) == _people(lineup.names, lineup.guests)
        is_the_same = same_people and plan.script.id == lineup.script.id
        return is_the_same or bool(wishes.save) or not wishes.skips_questions

    def _unfinished(self, *, set_aside: bool = False) -> Iterator[Journal]:
        """The latest first."""
        paths = saves.recent() if self._setup.games or not self._wishes.save else [self._wishes.save]
        for path in paths:
            if not os.path.isfile(path) or not path.stat().st_size:
                continue
            try:
                journal = Journal.read(path)
            except NarratorError as damage:
                self._stage.mention(damage.text if path == paths[0] and not set_aside else "")
                continue
            journal.path = path
            if journal.ending in ("", "set aside" * set_aside):
                yield journal

    def _play(self, resumed: Journal | None) -> Routine[bool]:
        """Returns whether the next deal is wanted at once."""
        setup, stage, lineup, journal = self._setup, self._stage, self._setup.lineup, resumed
        try:
            if resumed and not (yield from self._adopt(resumed)):
                return False
            plan = resumed.plan if resumed else (yield from self._plan())
            persona = yield from setup.persona()
            theme = yield from setup.read(partial(catalogue.theme_or_another, plan, language=stage.language))
            yield from natural_voice.see_to(setup)
            setup.explain_night(plan)
            stage.say_mentions()
            # Only now that nothing can keep the game from beginning is a file made for it.
            journal = opened = resumed or (yield from stage.errand(lambda: self._begin(plan)))
            if not resumed:
                setup.evening.deal(opened)
            yield from stage.errand(lambda: self._note_down(opened))
            lots: Random = SystemRandom() if resumed else lineup.chance("lots")
            live = self.live = LiveGame(stage, journal, persona, theme, lots, setup.phones)
            for seat in map(setup.evening.now.seat_of, setup.evening.now.leaving):  # told just before a restart
                live.notes.under("leaving").keep(list(dict.fromkeys([*live.leavers, seat])))
            yield from match.play(live, resumed=resumed is not None, when_over=partial(company.count, setup, opened))
        finally:
            if journal:
                stage.save(partial(_put_away, journal))
        setup.games, setup.last_game, setup.newcomers, lineup.assigned = setup.games + 1, live, False, False
        self._told = live.stories_told
        self._played |= {_kind_of_game(live.plan)} if journal.ending == "finished" or live.starts_again else set()
        if self._has_history:
            stage.save(lambda: saves.remember(stories=sorted(self._told), played=sorted(self._played)))
        yield from self._preparation.after_a_game(live)
        return live.starts_again and lineup.ready

    def _plan(self) -> Routine[Plan]:
        setup = self._setup
        themes = yield from setup.read(partial(sound_theme_names, language=setup.stage.language))
        settings, chosen = setup.settings, setup.settings.theme
        load = partial(catalogue.theme, chosen, language=setup.stage.language)
        if chosen not in ("", *themes) and not (yield from setup.read(load)):
            settings = replace(settings, theme="")
        phones = setup.by_phone
        plan = yield from self._stage.errand(
            lambda: setup.lineup.plan(settings, setup.secrets, phones=phones, told=self._told, themes=themes)
        )
        just_played = setup.last_game.plan if setup.last_game else None
        return replace(plan, familiarity="new" if setup.newcomers else _familiarity(plan, just_played, self._played))

    def _begin(self, plan: Plan) -> Journal:
        wanted = self._wishes.save
        taken = wanted is not None and os.path.isfile(wanted) and wanted.stat().st_size
        journal = Journal.create(plan, saves.new_path(wanted) if taken or wanted is None else wanted)
        name_game(journal)
        return journal

    def _note_down(self, journal: Journal) -> None:
        if self._wishes.no_sound != bool(journal.notes.get(NO_SOUND)):
            journal.note(NO_SOUND, self._wishes.no_sound)
        if file := self._setup.lineup.script.file:
            journal.note(SCRIPT_FILE, file)
        if journal.plan.eyes_shut and self._stage.by_captions and not journal.notes.get(READ_ALOUD):
            journal.note(READ_ALOUD, True)
        if journal.plan.guests and (journal.plan.night, self._setup.settings.night) == ("lap", "called"):
            journal.note(GUESTS_LAP, True)
        if journal.path:
            saves.note_game(journal.path, ended=False)

    def _adopt(self, journal: Journal) -> Routine[bool]:
        """Sets the table as it was for a saved game. Returns whether it can be played here."""
        setup, plan, settings, lineup = self._setup, journal.plan, self._setup.settings, self._setup.lineup
        served_at = journal.notes.get(SERVED_AT)
        if plan.phones and not (yield from phone_switch.switch_on_to_resume(setup, served_at)):
            return False
        if served_at and not setup.phones:  # for its big screen, which it can do without
            yield from phone_switch.switch_on(setup, served_at)
        phones_next_time = plan.secrets == "aloud" and settings.phones
        if plan.secrets == "aloud" and (setup.phones or setup.awaits_phones):  # a big screen would show and play them
            yield from phone_switch.switch_off(setup)
            self._stage.mention(setup.words("setup.phones-off"))
        if not setup.evening.is_playing(journal):
            yield from company.wind_up(setup)
        setup.evening.take_up(journal)
        lineup.follow(replace(plan, script=replace(plan.script, file=journal.notes.get(SCRIPT_FILE, ""))))
        settings.pace, settings.rating, settings.voice = plan.pace, plan.rating, plan.voice
        if plan.alone:
            setup.aloud = plan.secrets == "aloud"
        else:
            lineup.calls_guests = plan.eyes_shut and bool(plan.guests)
            if GUESTS_LAP not in journal.notes:
                settings.night = plan.night
        settings.eyes_free, settings.earphone = plan.eyes_free, settings.earphone or plan.earphone
        if "language" not in self._wishes.telling and plan.language != self._stage.language.code:
            settings.language = plan.language
        settings.cards, settings.phones = plan.by_cards, setup.phones is not None or phones_next_time
        yield from setup.equip()
        yield from earphone_check.prove(setup)
        if plan.secrets not in ("cards", "aloud") and plan.secrets != setup.secrets:
            all_on_phones = len(journal.notes.get(SEATS, ())) == len(plan.people) - len(plan.guests)
            if not all_on_phones and (setup.secrets == "cards" or plan.secrets == "earphone"):
                yield from self._stage.speak(setup.words(f"setup.resume-needs-{plan.secrets}"))
                return False
            journal.plan = replace(plan, secrets=setup.secrets)
        lineup.read_aloud |= bool(journal.notes.get(READ_ALOUD))
        if plan.eyes_shut and served_at and not self._wishes.no_sound and LAPS_FROM not in journal.notes:
            until = self._stage.now + _SECONDS_FOR_A_PAGE_TO_RETURN
            while not lineup.heard and self._stage.now < until:
                self._stage.note((yield until))
        if plan.eyes_shut and not lineup.heard and LAPS_FROM not in journal.notes:
            yield from self._stage.errand(lambda: journal.note(LAPS_FROM, len(journal.moves)))
            setup.report(setup.words("setup.no-sound"), setup.words("setup.see-partners"))
        if LAPS_FROM in journal.notes:  # for good, or a seat might be given a second finding in one night
            journal.plan = replace(journal.plan, night="lap")
        return True

    def _finish(self) -> Routine[bool]:
        """Returns whether the evening is over. A machine that will not switch off goes on narrating."""
        setup = self._setup
        yield from setup.remember()
        leaders, phones = company.leaders(setup, of_the_season=True), setup.phones
        setup.evening.record(Ended())
        if phones:
            phones.good_night = (setup.words("setup.goodbye"), *leaders)
        last_words = setup.words("setup.goodbye" if setup.host.has_keyboard else "setup.shutting-down")
        yield from self._stage.speak(*leaders, last_words)
        try:
            if not setup.host.has_keyboard:
                yield from self._stage.errand(setup.host.power_off)
        except NarratorError as error:
            setup.evening.record(Ended(False))
            if phones:
                phones.good_night = ()
            yield from self._stage.speak(error.text)
            return False
        return True


def _put_away(journal: Journal) -> None:
    journal.close()
    if journal.path and journal.ending:
        saves.note_game(journal.path, ended=True)


def _reopen(games: Iterable[Journal]) -> Journal | None:
    """The first that is not another table's game, and going on."""
    for path in filter(None, (saved.path for saved in games)):
        with suppress(JournalInUse):
            return Journal.reopen(path)
    return None


def _kind_of_game(plan: Plan) -> str:
    """Games of one kind are explained in the same words. history.json keeps these."""
    night = "alone" if plan.alone else f"{plan.night} with guests" if plan.guests else plan.night
    return f"{plan.script.id} {'phones' if plan.phones else plan.secrets} {night}"


def _people(names: Sequence[str], guests: Container[int]) -> list[str]:
    """The same command may bring other guests."""
    return ["" if seat in guests else name for seat, name in enumerate(names, 1)]


def _familiarity(plan: Plan, just_played: Plan | None, played: Container[str]) -> Familiarity:
    """How much of this game its table has heard before, so that the narrator is long once and short after."""
    if _kind_of_game(plan) not in played:
        return "new"
    return "rematch" if just_played and _table(plan) == _table(just_played) else "played"


def _table(plan: Plan) -> tuple[object, ...]:
    return _kind_of_game(plan), plan.names, plan.decks, plan.options, plan.eyes_free
