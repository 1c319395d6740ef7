"""An evening's line-up and settings, with the stage and the devices kept to match."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, TypeVar, cast

from narrator.channels.phone.handsets import Phones
from narrator.channels.seating import KEYPADS
from narrator.dialogue.stage import Routine, Stage, Surroundings
from narrator.errors import NarratorError
from narrator.files import noting_guesses
from narrator.game.script import Script
from narrator.language_choice import languages, usual_language
from narrator.messages import RATINGS, Name, Text, sentences
from narrator.play.live import LiveGame
from narrator.ports.effects import Backdrop, Levels, SeatTag
from narrator.ports.phones import Score
from narrator.setup import catalogue
from narrator.setup.catalogue import Choice
from narrator.setup.host import Host
from narrator.setup.lineup import Lineup
from narrator.setup.spoken_names import respeller
from narrator.storage.evening import SavedEvening
from narrator.storage.gathering import Chose
from narrator.storage.house_games import save_game
from narrator.storage.plan import NightKind, Plan, Secrets
from narrator.storage.roster import Player, save_roster
from narrator.storage.scripts import example_names, script_names
from narrator.storage.seasons import Season, season_of
from narrator.storage.settings import Settings, save_settings
from narrator.telling.persona import Persona, persona_names
from narrator.telling.stories import theme_names, theme_titles
from narrator.telling.words import Words

Choosable = Literal["game", "voice", "rating", "theme", "night", "hosting", "language"]
_Read = TypeVar("_Read")

TOLD_SO = (
    "night",
    "voice",
    "rating",
    "theme",
    "hosting",
    "language",
)  # the settings that are part of an evening's set-up
_MOST_TURNS_TO_CALL = 3


class Setup:
    def __init__(
        self,
        stage: Stage,
        host: Host,
        settings: Settings,
        lineup: Lineup,
        phones: Phones | None = None,
    ) -> None:
        self.stage, self.host, self.settings, self.lineup = stage, host, settings, lineup
        self.awaits_phones = False  # they are wanted, and cannot be served yet
        stage.play_by_captions(not host.has_sound)
        self.eyes_free_awaits_phones = False
        lineup.has_sound, lineup.language = lambda: not stage.by_captions, stage.language
        self.evening = SavedEvening()
        self.is_saved = self.is_recalled = False  # the evening is on disk, and its players came from there
        self.flags: dict[str, str] = {}  # what the command line settled, so that a restart can tell what is new
        self.first_players = list(lineup.players)
        self.seasons: list[Season] = []
        self._season: tuple[object, object, tuple[Score, ...]] = None, None, ()
        self.evening.watchers.append(lambda: stage.save(self.evening.write) if self.is_saved else None)
        lineup.belong_to(self.evening)
        self.phones: Phones | None = None
        if phones:
            self.take_phones(phones)
        self.words = Words(lineup.script)
        self.backdrop: Callable[[], Backdrop] | None = None  # shown in place of the list of seats
        self.is_piped = False  # the answers come from a file or another program
        self.remembers = False  # whether the settings are kept for another evening
        self.games = 0  # played this evening
        self.last_game: LiveGame | None = None
        self.aloud: bool | None = None  # whether someone who plays alone may be told secrets by the speaker
        self.newcomers = False  # the next game is to be explained in full
        self._new_table = not settings.introduced
        self.pairings: set[str] = set()  # those proved private tonight, in case the disk cannot keep them
        self.explained: set[str] = set()  # lines that are said once in an evening
        self._listings: dict[object, object] = {}
        self._personas: dict[str, Persona] = {}
        self._in_brief: dict[str, str] = {}  # by caption: a file's path and mistake are for reading, not for hearing
        self._reported: set[str] = set()

    def take_phones(self, phones: Phones) -> None:
        self.phones, phones.season = phones, self.season
        phones.belong_to(self.evening)

    def season(self) -> tuple[Score, ...]:
        """That of the group which is at the table. Phones ask at every tap."""
        seasons, now = self.seasons, self.evening.now
        if self._season[0] is not seasons or self._season[1] is not now:
            found = season_of(seasons, now.players, self.evening.id)
            self._season = seasons, now, tuple(Score(*row[:3]) for row in (found.standings() if found else ()))
        return self._season[2]

    def _note_choices(self) -> None:
        lineup, script = self.lineup, self.lineup.script
        choices = {
            "game": script.file or script.id,
            "options": lineup.house_rules,
            "deck": list(lineup.chosen_deck),
            "assigned": lineup.assigned,
            **{name: getattr(self.settings, name) for name in TOLD_SO},
        }
        if news := {name: value for name, value in choices.items() if value != self.evening.now.choices.get(name)}:
            self.evening.record(Chose(news))

    @property
    def secrets(self) -> Secrets:
        if self.aloud and self.lineup.alone and not self.phones:
            return "aloud"
        if self.settings.earphone and not self.settings.cards:
            return "earphone"
        return "screen" if self.host.has_screen and not self.settings.cards else "cards"

    @property
    def by_phone(self) -> bool:
        """Until somebody has a seat on one, the phones' server is only a big screen, for a game at the pad."""
        return self.phones is not None and bool(self.evening.now.seats)

    @property
    def night(self) -> NightKind:
        return self.lineup.night(self.settings, phones=self.phones is not None)

    @property
    def asks_about_children(self) -> bool:
        return self._new_table and not self.settings.rating_chosen and self.settings.rating == "standard"

    def explain_night(self, plan: Plan) -> None:
        """Says what guests, or having no sound, do to this game's nights."""
        if plan.night == "lap" and self.settings.night == "called" and not plan.eyes_free:
            if self.stage.by_captions:
                self.report(self.words("setup.no-sound"))
            elif plan.guests:
                self.report(self.words("setup.night-guests"))
        if plan.eyes_shut and self.stage.by_captions:
            self.report(self.words("setup.read-aloud"))

    def apply(self) -> Routine[None]:
        """Makes the stage match the settings and the players."""
        stage, settings, lineup = self.stage, self.settings, self.lineup
        self._note_choices()
        persona = yield from self.persona()
        stocked = yield from stage.errand(lambda: lineup.stocked)
        words = self.words = persona.words(stocked, lineup.names, settings.rating)
        host, names = self.host, lineup.names
        pronounce = yield from stage.errand(
            lambda: respeller(names, host.pronounce, host.said_the_same(names), stage.language)
        )
        stage.attune(lambda text: self._in_brief.get(text) or pronounce(text), listening=settings.listen)
        view = Backdrop(words("phase.setup"), seats=tuple(SeatTag(*each) for each in enumerate(lineup.names, 1)))
        who_is_in, keypad = self.roll(), KEYPADS[self.secrets](stage)
        stage.enter(Surroundings(words, keypad, lambda: self.backdrop() if self.backdrop else view, lambda: who_is_in))
        stage.set_levels(Levels(persona.voice, settings.speed, settings.voice_volume, settings.ambience_volume))

    def equip(self) -> Routine[None]:
        settings, was_eyes_free = self.settings, self.settings.eyes_free
        if settings.language not in ("", self.stage.language.code):
            language = yield from self.read(partial(usual_language, settings.language))
            settings.language = language.code
            self.lineup.language = language
            self.stage.speak_in(language)
        self.stage.mention(*(yield from self.stage.errand(lambda: self.host.equip(settings))))
        self.eyes_free_awaits_phones |= was_eyes_free and not settings.eyes_free and settings.phones
        yield from self.apply()

    def changed(self) -> Routine[None]:
        """Follows any edit of the line-up."""
        yield from self.apply()
        yield from self.remember()

    def remember(self) -> Routine[None]:
        settings, levels = self.settings, self.stage.levels
        self._note_choices()
        # Speed and volume are changed on the stage, from any menu.
        settings.speed, settings.voice_volume = levels.speed, levels.voice_volume
        settings.ambience_volume = levels.ambience_volume
        try:
            if self.remembers:
                yield from self.stage.errand(lambda: save_settings(settings))
        except NarratorError as error:
            self.remembers = False
            self.stage.mention(self.words("setup.cannot-remember", text=error.text))

    def seat(self, players: Sequence[Player]) -> Routine[None]:
        if self.phones and self.phones.seats and not any(player.name for player in players):
            self.lineup.resize(len(players), self.phones.seats)  # only a number was keyed
        else:
            self.lineup.seat(players)
        yield from self.keep_group()
        yield from self.apply()

    def keep_group(self) -> Routine[None]:
        """Saves who is playing, and how their names sound, for another evening."""
        lineup, stage = self.lineup, self.stage
        for player in lineup.players:
            if player.sounds_like:
                yield from self.set_sounds_like(player.name, player.sounds_like)
        group = lineup.people
        named = any(player.name for player in group)
        self.settings.roster = (yield from stage.errand(lambda: save_roster(group))) if named else ""
        self.settings.seats = len(group)

    def set_sounds_like(self, name: str, spelling: str) -> Routine[None]:
        try:
            yield from self.stage.errand(lambda: self.host.set_sounds_like(name, spelling))
        except NarratorError as error:
            self.report(error.text)

    def roll(self) -> Text:
        words, players = self.words, self.lineup.players
        if not any(player.name for player in players):
            return words("setup.seats", count=len(players))
        seats = (
            words("setup.seat", count=seat, name=player.name)
            if player.name
            else words("setup.unnamed-seat", name=words.name(seat))
            for seat, player in enumerate(players, 1)
        )
        return sentences(*seats)

    def persona(self) -> Routine[Persona]:
        if (name := self.settings.voice) not in self._personas:
            self.settings.voice, persona = yield from self.read(partial(catalogue.voice_or_default, name))
            self._personas[self.settings.voice] = persona
        return self._personas[self.settings.voice]

    def read(self, reader: Callable[[list[Text]], _Read]) -> Routine[_Read]:
        """Reads users' files. The reader lists the mistakes in those that it leaves out, and each is said once."""
        left_out: list[Text] = []

        def read() -> tuple[_Read, list[Text]]:
            with noting_guesses() as guesses:
                return reader(left_out), guesses

        found, guesses = yield from self.stage.errand(read)
        self.report(*guesses)
        for mistake in left_out:
            self.report(caption := self.words("setup.left-out", text=mistake))
            if file := catalogue.file_named_in(mistake):
                self._in_brief[self.stage.render(caption)] = self.stage.render(
                    self.words("setup.left-out-aloud", text=file)
                )
        return found

    def report(self, *troubles: Text) -> None:
        """Says each trouble once in an evening."""
        self.stage.mention(*filter(self.is_news, troubles))

    def is_news(self, trouble: Text) -> bool:
        """True once."""
        is_new = (said := self.stage.render(trouble)) not in self._reported
        self._reported.add(said)
        return is_new

    def tell_now(self, trouble: Text) -> Routine[None]:
        """Says a trouble that has been asked about, and spares it a later report."""
        self.is_news(trouble)
        return self.stage.speak(trouble)

    def scripts(self) -> Routine[dict[str, Script]]:
        return self._listing(script_names, catalogue.games)

    def examples(self) -> Routine[dict[str, Script]]:
        """The published set-ups, which are listed apart so that the list of games stays short."""
        return self._listing(example_names, catalogue.examples)

    def _every_game(self) -> Routine[dict[str, Script]]:
        return (yield from self.scripts()) | (yield from self.examples())

    def _listing(self, names: Callable[[], list[str]], reader: Callable[..., _Read], *more: object) -> Routine[_Read]:
        """A Pi takes seconds to read a folder of these, so it is read again only when a file comes or goes."""
        key = (reader, *more, *(yield from self.stage.errand(names)))
        if key not in self._listings:
            self._listings[key] = yield from self.read(lambda left_out: reader(left_out, *more))
        return cast(_Read, self._listings[key])

    def choices(self, what: Choosable) -> Routine[list[Choice]]:
        words = self.words
        match what:
            case "game":
                scripts = yield from self._every_game()
                return [
                    Choice(name, words.written(script.titles), words.written(script.about))
                    for name, script in scripts.items()
                ]
            case "voice":
                voices = yield from self._listing(persona_names, catalogue.voices)
                return [
                    Choice(name, Name(persona.name), persona.about and Name(persona.about))
                    for name, persona in voices.items()
                ]
            case "theme":
                language = self.stage.language
                themes = yield from self._listing(partial(theme_names, language), theme_titles, language)
                return [
                    *(Choice(name, Name(title)) for name, title in themes.items()),
                    Choice("", words("setup.any-theme")),
                ]
            case "language":
                found = yield from self.read(languages)
                return [Choice(code, language.name) for code, language in found.items()]
            case "rating":
                return [Choice(each, words(f"setup.value.{each}")) for each in RATINGS]
            case "hosting":
                return [Choice(each, words(f"setup.value.{each}")) for each in ("on", "off")]
        nights = ("called", "together" if self.phones else "lap")
        about = "setup.nights-by-phone" if self.phones else "setup.nights-about"
        return [Choice(each, words(f"setup.nights.{each}"), words(f"{about}.{each}")) for each in nights]

    def current(self, what: Choosable) -> str:
        settled = {"game": self.lineup.script.id, "night": self.night, "language": self.stage.language.code}
        return settled.get(what) or getattr(self.settings, what)

    def choose(self, what: Choosable, value: str) -> Routine[None]:
        if value not in [choice.value for choice in (yield from self.choices(what))]:
            raise NarratorError(self.words("setup.not-on-offer"))
        if what == "game":
            self.lineup.choose_script((yield from self._every_game())[value])
        setattr(self.settings, what, value)
        self.settings.rating_chosen |= what == "rating"
        before = self.stage.language
        yield from self.equip()
        if self.stage.language is not before:
            self.lineup.rename_guests(before)
            if self.settings.theme not in theme_names(self.stage.language):
                self.settings.theme = ""
            yield from self.apply()
        yield from self.remember()

    def save_game(self, name: str) -> Routine[None]:
        """Keeps the deck and the house rules as a game of that name, and makes it the one that is being played."""
        lineup = self.lineup
        played = lineup.script_to_play.as_written
        script = yield from self.stage.errand(lambda: save_game(name, played, lineup.deck, lineup.options))
        lineup.choose_script(script)
        self.settings.game = script.id
        yield from self.changed()

    def game_words(self, *more_roles: str) -> Words:
        """Unlike `words`, these know only the roles of the game as it will be played."""
        lineup = self.lineup
        return Words(lineup.script_with(*more_roles), lineup.names, self.settings.rating)

    def suggested_game(self) -> str:
        return catalogue.DEFAULT_GAME

    def suggested_night(self) -> NightKind:
        """With phones, a long roll of turns is better played all at once."""
        lineup = self.lineup
        if not self.phones or not lineup.ready:
            return self.night
        turns = {
            turn.id for role in lineup.cards_in_play for turn in lineup.stocked.turns_of(role) if turn.ability.chooses
        }
        return "together" if len(turns) > _MOST_TURNS_TO_CALL else "called"

    def value_label(self, value: object) -> Text:
        words = self.words
        if isinstance(value, bool | str):
            return words(f"setup.value.{str(value).lower()}")
        return words.duration(value * 60) if isinstance(value, int | float) and value else words("setup.none")


class Changed(Exception):
    """Something was changed from the menu, so the question that it interrupted is out of date."""


class Leave(Exception):
    """The table has chosen "resume" or "finish"."""

    def __init__(self, item: str) -> None:
        super().__init__(item)
        self.item = item
