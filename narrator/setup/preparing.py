"""Gets a table ready for its next game, asking only what the command line and earlier evenings leave open."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import SystemRandom

from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.menus import yes_or_no
from narrator.dialogue.prompt import Option, Prompt
from narrator.dialogue.stage import Routine
from narrator.game.questions import PASS, YES
from narrator.setup import lobby, practice, rule_questions, table_questions
from narrator.setup.arrangements import Setup
from narrator.setup.setup_menu import Changed, Leave, SetupMenu
from narrator.storage.journal import Journal

_TAKE_THE_ADVICE = 2


@dataclass(frozen=True)
class Wishes:
    """What the command line has settled already."""

    game_given: bool = False
    players_given: bool = False
    night_given: bool = False
    save: Path | None = None
    resume: Journal | None = None  # carry on with this, without asking
    remember: bool = True  # false if the stored settings could not be read, so must not be written over

    @property
    def skips_questions(self) -> bool:
        return self.game_given and self.players_given


class Preparation:
    def __init__(self, setup: Setup, wishes: Wishes, can_resume: Callable[[], bool]) -> None:
        self._setup, self._stage, self._wishes = setup, setup.stage, wishes
        self._menu = SetupMenu(setup, can_resume)
        setup.remembers = wishes.remember and not wishes.skips_questions  # flags are for one evening
        self._games = 0
        self._summary: list[str] = []  # what was last said of the deck, which a rematch need not repeat

    def get_ready(self, *, interview: bool, confirm: bool) -> Routine[None]:
        """Raises Leave if the table would rather resume a game, or finish."""
        setup, stage, settings = self._setup, self._stage, self._setup.settings
        if interview:
            stage.say(setup.words("setup.hello"))
        # A table that is just switched on gets what it had last time.
        for question in self._questions() if interview and (setup.host.has_keyboard or not settings.introduced) else []:
            yield from self._with_menu(question)
        if setup.phones and hasattr(lobby, "hold"):
            fresh = [not self._games and not self._wishes.players_given]
            yield from self._with_menu(lambda: lobby.hold(setup, afresh=bool(fresh and fresh.pop())))
            return
        if setup.phones and not self._games:
            yield from lobby.gather(setup, afresh=not self._wishes.players_given)
        if confirm:
            yield from self._with_menu(self._confirm)
        if confirm and not settings.introduced and not self._games and not setup.phones:
            settings.introduced = True
            if (yield from yes_or_no(stage, setup.words("setup.practice"), default=False)):
                if setup.host.has_sound:
                    yield from practice.sound_check(stage, SystemRandom())
                yield from self._menu.practise()
        yield from table_questions.warn_of_names(setup)
        yield from self.remember()

    def after_a_game(self) -> Routine[None]:
        self._games += 1
        self._setup.games += 1
        self._summary, _ = yield from rule_questions.summary(self._setup)
        yield from self.remember()
        yield from self._setup.apply()

    def _questions(self) -> list[Callable[[], Routine[None]]]:
        setup, wishes = self._setup, self._wishes
        questions: list[Callable[[], Routine[None]]] = (
            [] if wishes.game_given else [partial(table_questions.game, setup)]
        )
        if not setup.phones:
            questions += [] if wishes.players_given else [partial(table_questions.players, setup)]
            questions += [self._offer_voice_input, self._offer_natural_voice]
            questions += (
                [] if wishes.night_given or setup.settings.eyes_free else [partial(table_questions.night, setup)]
            )
        return questions

    def _with_menu(self, question: Callable[[], Routine[None]]) -> Routine[None]:
        """Asks again after each change from the menu, since the change may bear on the question."""
        with self._stage.offering(self._menu):
            while True:
                try:
                    return (yield from question())
                except Changed:
                    yield from self.remember()

    def _offer_voice_input(self) -> Routine[None]:
        setup, settings = self._setup, self._setup.settings
        if (yield from self._stage.errand(setup.host.has_microphone)) and (settings.introduced or not settings.listen):
            settings.listen = yield from yes_or_no(self._stage, setup.words("setup.listen"), default=settings.listen)
            yield from setup.equip()

    def _offer_natural_voice(self) -> Routine[None]:
        setup, settings = self._setup, self._setup.settings
        if (
            not settings.introduced
            and not settings.natural
            and (yield from self._stage.errand(setup.host.has_natural_voice))
        ):
            settings.natural = yield from yes_or_no(self._stage, setup.words("setup.natural"), default=False)
            yield from setup.equip()

    def _confirm(self) -> Routine[None]:
        """Says what would be dealt, and waits for the one key that deals it."""
        setup, stage = self._setup, self._stage
        if len(setup.lineup.players) < setup.lineup.script.min_players:
            yield from table_questions.players(setup)
        yield from lobby.gather_if_changed(setup)
        words, may_finish = setup.words, bool(self._games) and setup.host.has_keyboard
        question = words("setup.again-or-leave" if may_finish else "setup.again" if self._games else "setup.start")
        keys = {YES: Option(words("go-on"), words.every("say.deal"))} | (
            options.nobody(words, "setup.menu.finish") if may_finish else {}
        )
        summary, fairer = yield from rule_questions.summary(setup)
        keys |= options.numbers([_TAKE_THE_ADVICE] if fairer else [])
        unchanged, self._summary = summary == self._summary, summary
        prompt = Prompt("start", " ".join([summary[0], question]), keys, [*([] if unchanged else summary), question])
        prompt.default, prompt.discussion = YES, True
        answer = yield from ask(stage, prompt)
        if answer == PASS:
            raise Leave("finish")
        if answer == _TAKE_THE_ADVICE:
            setup.lineup.set_deck(fairer, setup.settings.rating)
            raise Changed

    def remember(self) -> Routine[None]:
        yield from self._setup.remember()
