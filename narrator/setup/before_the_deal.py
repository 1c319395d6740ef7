"""Gets a table ready for its next game, asking only what the command line and earlier evenings leave open."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.menus import yes_or_no
from narrator.dialogue.prompt import Option, Prompt
from narrator.dialogue.stage import Routine
from narrator.game.forms import PASS, YES
from narrator.messages import Text, sentences
from narrator.play.live import LiveGame
from narrator.setup import (
    catalogue,
    company,
    deck_report,
    earphone_check,
    equipment_questions,
    guest_questions,
    lobby,
    name_questions,
    natural_voice,
    phone_switch,
    player_questions,
    practice,
    table_questions,
)
from narrator.setup.setup_menu import SetupMenu
from narrator.setup.state import Changed, Leave, Setup
from narrator.storage.journal import Journal

_TAKE_THE_ADVICE, _EXPLAIN_IN_FULL = 2, 3


@dataclass(frozen=True)
class Wishes:
    """What the command line has settled already."""

    game_given: bool = False
    players_given: bool = False
    night_given: bool = False
    save: Path | None = None
    resume: Journal | None = None  # carry on with this, without asking
    remember: bool = True  # false if the stored settings could not be read, so must not be written over
    way_given: bool = False  # phones, cards, an earphone or eyes-free play
    deck_given: bool = False  # a deck or house rules, which belong to the game that they were read for
    telling: tuple[str, ...] = ()  # which of the settings in TOLD_SO it names
    no_sound: bool = False
    offers_languages: bool = False  # there is no screen, and nothing has said which language the table speaks
    piped: bool = False  # the answers come from a file or another program

    @property
    def skips_questions(self) -> bool:
        return self.game_given and self.players_given


class Preparation:
    def __init__(self, setup: Setup, wishes: Wishes, can_resume: Callable[[], bool]) -> None:
        self._setup, self._stage, self._wishes = setup, setup.stage, wishes
        self._menu = SetupMenu(setup, can_resume)
        setup.remembers = wishes.remember and not wishes.skips_questions  # flags are for one evening
        # Last time's players are only a guess, which a first lobby does better without.
        self._guessed = None if wishes.players_given else list(setup.lineup.players)
        self._proposed: list[Text] = []  # what was last said of the deck, which a rematch need not repeat
        self._names_settled: set[str] = set()
        self._latecomers = False

    def get_ready(self, *, interview: bool, confirm: bool) -> Routine[None]:
        """Raises Leave if the table would rather resume a game, or finish."""
        setup, stage = self._setup, self._stage
        if interview:
            stage.say(setup.words("setup.hello"))
        # A table that is just switched on gets what it had last time.
        if interview and (setup.host.has_keyboard or not setup.settings.introduced):
            for question in self._questions():
                yield from self._with_menu(question)
            confirm &= not (setup.lineup.alone and setup.lineup.ready)  # nobody else has to agree
        yield from self._with_menu(partial(guest_questions.ask_about_secrets, setup))
        # An earphone that fails its check changes how the game would be played, so the table has its say again.
        confirm |= not (yield from earphone_check.prove(setup))
        too_many = len(setup.lineup.players) > setup.lineup.script.max_players
        if confirm or too_many or setup.phones or setup.awaits_phones:
            yield from self._with_menu(self._wait_for_the_deal)
            while not (yield from earphone_check.prove(setup)):
                yield from self._with_menu(self._wait_for_the_deal)
        else:
            stage.mention(deck_report.already_won(setup), *deck_report.table_rulings(setup))
        yield from name_questions.sort_out(setup, self._names_settled, asking=False)
        yield from setup.keep_group()
        yield from setup.remember()

    def after_a_game(self, live: LiveGame) -> Routine[None]:
        setup = self._setup
        self._guessed, self._latecomers = None, bool(live.latecomers)
        if not setup.phones:
            self._proposed = (yield from deck_report.report(setup)).lines
        if live.hosting != (live.plan.hosting == "on"):
            setup.settings.hosting = "on" if live.hosting else "off"
        yield from company.wind_up(setup, live.journal)
        if live.journal.ending == "finished":
            self._stage.mention(*company.leaders(setup, of_the_season=False))

    def _questions(self) -> Iterator[Callable[[], Routine[None]]]:
        """Once phones are on, the host's page asks the rest."""
        setup, wishes = self._setup, self._wishes
        if setup.phones:
            return
        # As in `cat names.txt | narrator play classic`, where the list must meet its question first.
        list_is_waiting = wishes.piped and wishes.game_given
        if list_is_waiting:
            yield self._ask_players
        elif not wishes.way_given and not (wishes.players_given and setup.lineup.alone):
            yield partial(equipment_questions.way_of_playing, setup)
        yield partial(self._unless_phones, partial(equipment_questions.offer_microphone, setup))
        if not (wishes.players_given or list_is_waiting or setup.lineup.alone):
            yield partial(self._unless_phones, self._ask_players)
        if setup.lineup.alone:
            return  # the rest is for a company, and is in the menu
        for question, wanted in (
            (self._sort_out_names, True),
            # A file of answers has no line for it.
            (partial(table_questions.children, setup), not wishes.piped),
            (self._ask_game, not wishes.game_given),
            (self._ask_night, not wishes.night_given),
            (self._offer_practice, True),
        ):
            if wanted:
                yield partial(self._unless_phones, question)
        setup.settings.introduced = True
        yield setup.remember

    def _with_menu(self, question: Callable[[], Routine[None]]) -> Routine[None]:
        """Asks again after each change from the menu, since the change may bear on the question."""
        with self._stage.offering(self._menu):
            while True:
                try:
                    yield from natural_voice.see_to(self._setup, may_ask=True)
                    return (yield from phone_switch.letting_phones_in(self._setup, question))
                except Changed:
                    yield from self._setup.remember()

    def _unless_phones(self, question: Callable[[], Routine[None]]) -> Routine[None]:
        if not self._setup.phones:
            yield from question()

    def _ask_game(self) -> Routine[None]:
        """Enter takes the suggestion, unless the table has a game already."""
        yield from table_questions.game(self._setup, suggest=not (self._setup.settings.game or self._wishes.deck_given))

    def _ask_players(self) -> Routine[None]:
        """Until the game is chosen, a table need only be big enough for the smallest."""
        setup, least = self._setup, 0
        if not self._wishes.game_given:
            least = min(script.min_players for script in (yield from setup.scripts()).values())
        yield from player_questions.players(setup, least)
        self._guessed = None

    def _sort_out_names(self) -> Routine[None]:
        yield from name_questions.sort_out(self._setup, self._names_settled, asking=self._setup.host.has_keyboard)

    def _ask_night(self) -> Routine[None]:
        if not self._setup.settings.eyes_free:
            yield from table_questions.night(self._setup)

    def _offer_practice(self) -> Routine[None]:
        setup = self._setup
        yield from self._seat_enough()
        if (yield from yes_or_no(self._stage, setup.words("setup.practice"), default=False)):
            if not self._stage.by_captions:
                yield from practice.sound_check(self._stage)
            yield from self._menu.practise()

    def _seat_enough(self) -> Routine[None]:
        setup, lineup = self._setup, self._setup.lineup
        if not lineup.ready:
            if len(lineup.players) > (most := lineup.script.max_players):
                self._stage.mention(setup.words("setup.needs-fewer", title=setup.words.title, count=most))
            elif lineup.players:
                self._stage.mention(
                    setup.words("setup.needs-more", title=setup.words.title, count=lineup.script.min_players)
                )
            yield from player_questions.players(setup)

    def _wait_for_the_deal(self) -> Routine[None]:
        setup = self._setup
        yield from self._reread_the_rules()
        if setup.phones:
            afresh, self._guessed = self._guessed == setup.lineup.players, None
            yield from lobby.hold(setup, afresh=afresh)
        else:
            yield from self._seat_enough()
            yield from self._sort_out_names()
            if setup.aloud is None:
                yield from guest_questions.ask_about_secrets(setup)
            if not (yield from earphone_check.prove(setup)):
                raise Changed
            yield from self._confirm()
        if (yield from self._reread_the_rules()):
            raise Changed

    def _reread_the_rules(self) -> Routine[bool]:
        """The game's file may have been edited since it was read, or since a resumed game was saved."""
        setup, lineup = self._setup, self._setup.lineup
        script = yield from setup.read(partial(catalogue.as_it_is_now, lineup.script))
        if script is None or not (yield from self._stage.errand(lambda: lineup.revise_script(script))):
            return False
        yield from setup.apply()
        self._stage.mention(setup.words("setup.rules-changed", title=setup.words.title))
        self._proposed = []
        return True

    def _confirm(self) -> Routine[None]:
        """Says what would be dealt, and waits for the one key that deals it."""
        setup, words = self._setup, self._setup.words
        may_finish = bool(setup.games) and setup.host.has_keyboard
        question = words("setup.again-or-leave" if may_finish else "setup.again" if setup.games else "setup.start")
        proposed = yield from deck_report.report(setup)
        keys = {YES: Option(words("go-on"), (*words.ways("say.deal"), *words.ways("say.ready")))}
        keys |= options.nobody(words, "setup.menu.finish") if may_finish else {}
        keys |= options.numbers([_TAKE_THE_ADVICE, _EXPLAIN_IN_FULL] if proposed.fairer else [_EXPLAIN_IN_FULL])
        lines = (
            []
            if proposed.lines == self._proposed
            else [*proposed.lines, words("setup.take-swap") if proposed.fairer else ""]
        )
        lines.append(words("setup.new-player") if self._latecomers and not setup.newcomers else "")
        self._proposed = proposed.lines
        whole, lines = sentences(proposed.deck, question), [*filter(None, lines), question]
        prompt = Prompt(
            "start", whole, keys, lines, default=YES, explanation=words("setup.start-more"), discussion=True
        )
        answer = yield from ask(self._stage, prompt)
        if answer == PASS:
            raise Leave("finish")
        if answer == _TAKE_THE_ADVICE:
            setup.lineup.set_deck(proposed.fairer, setup.settings.rating)
        elif answer == _EXPLAIN_IN_FULL:
            setup.newcomers = True
            yield from self._stage.speak(words("setup.in-full"))
        else:
            return
        raise Changed
