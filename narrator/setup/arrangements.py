"""The set-up questions on who is playing what. All of them work from a number pad."""

from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.levels import set_levels
from narrator.dialogue.menus import pick, yes_or_no
from narrator.dialogue.private import Secrets, private_output
from narrator.dialogue.prompt import Prompt
from narrator.dialogue.stage import Routine, Stage
from narrator.errors import NarratorError
from narrator.game.script import MAX_SEATS
from narrator.ports.effects import LearnName, Levels, Listen, SeatTag, View
from narrator.ports.inputs import Heard, Key
from narrator.setup.host import Host
from narrator.setup.lineup import Lineup, respeller
from narrator.storage.roster import Player, load_roster, parse_players, save_roster, saved_rosters
from narrator.storage.scripts import load_script, script_names
from narrator.storage.settings import Settings
from narrator.telling.persona import DEFAULT_PERSONA, load_persona
from narrator.telling.words import Words

TYPED = -1  # the answer was text, and has been dealt with
KEEP = 0
_MOST_ROSTERS = 9
_SECONDS_TO_SAY_A_NAME = 8


class Setup:
    def __init__(self, stage: Stage, host: Host, settings: Settings, lineup: Lineup, *, cards: bool = False) -> None:
        self.stage, self.host, self.settings, self.lineup = stage, host, settings, lineup
        self._cards = cards
        self.words = Words(lineup.script)

    @property
    def secrets(self) -> Secrets:
        if self.settings.earphone and not self._cards:
            return "earphone"
        return "screen" if self.host.has_screen and not self._cards else "cards"

    def apply(self) -> None:
        """Makes the stage match the settings and the players."""
        stage, settings, lineup = self.stage, self.settings, self.lineup
        try:
            persona = load_persona(settings.voice)
        except NarratorError as error:
            stage.notices.append(self.words("setup.fallback", text=error))
            persona = load_persona(DEFAULT_PERSONA)
            settings.voice = persona.id
        stage.words = self.words = Words(lineup.script, lineup.names, settings.rating, persona.lines)
        stage.names, stage.listening = tuple(lineup.names), settings.listen
        stage.pronounce = respeller(lineup.names, self.host.pronounce)
        stage.private = private_output(self.secrets, stage)
        view = View(self.words("phase.setup"), seats=tuple(SeatTag(*each) for each in enumerate(lineup.names, 1)))
        roll = ". ".join(self.words("menu.seat", count=tag.seat, name=tag.name) for tag in view.seats)
        stage.backdrop, stage.who_is_in = lambda: view, lambda: self.words("menu.living", text=roll) if roll else ""
        set_levels(stage, Levels(persona.voice, settings.speed, settings.voice_volume, settings.ambience_volume))

    def keep_levels(self) -> None:
        """Speed and volume are changed on the stage, from any menu."""
        settings, levels = self.settings, self.stage.levels
        settings.speed, settings.voice_volume = levels.speed, levels.voice_volume
        settings.ambience_volume = levels.ambience_volume

    def equip(self) -> None:
        self.stage.notices += self.host.equip(self.settings)
        self.apply()

    def game(self) -> Routine[None]:
        lineup, scripts = self.lineup, {}
        for name in script_names():
            try:
                scripts[name] = load_script(name)
            except NarratorError as error:
                self.stage.notices.append(str(error))
        rating = self.settings.rating
        labels = [f"{script.titles[rating]}. {script.about[rating]}" for script in scripts.values()]
        current = list(scripts).index(lineup.script.id) + 1 if lineup.script.id in scripts else 1
        chosen = yield from pick(self.stage, self.words("setup.game"), labels, default=current)
        if chosen and (script := list(scripts.values())[chosen - 1]).id != lineup.script.id:
            lineup.script, lineup.options, lineup.chosen_deck, lineup.assigned = script, script.options, [], False
        self.settings.game = lineup.script.id
        self.apply()

    def players(self) -> Routine[None]:
        words, lineup = self.words, self.lineup
        least = lineup.script.min_players

        def read(text: str) -> int:
            players = parse_players(text)
            if len(players) == 1 and " " in players[0].name:
                raise NarratorError(words("setup.one-name"))
            if len(players) < least:
                raise NarratorError(words("setup.too-few", title=words.title, count=least))
            self.seat(players)
            return TYPED

        question = words("setup.players" if self.host.has_keyboard else "setup.players-pad")
        prompt = Prompt("players", question, options.numbers(range(least, MAX_SEATS + 1)), read=read)
        if len(lineup.players) >= least:
            prompt.question += " " + words("setup.players-same", text=self._group(lineup.players))
            prompt.default = KEEP
        if (count := (yield from ask(self.stage, prompt)) or KEEP) > 0:
            self.seat([Player("")] * count)

    def roster(self) -> Routine[None]:
        rosters = []
        for path in saved_rosters()[:_MOST_ROSTERS]:
            try:
                rosters.append(load_roster(str(path)))
            except NarratorError as error:
                self.stage.notices.append(str(error))
        if not rosters:
            yield from self.stage.speak(self.words("setup.no-rosters"))
        elif chosen := (yield from pick(self.stage, self.words("setup.rosters"), [*map(self._group, rosters)])):
            self.seat(rosters[chosen - 1])

    def seat(self, players: list[Player]) -> None:
        for player in players:
            if player.sounds_like:
                self.host.set_sounds_like(player.name, player.sounds_like)
        self.lineup.seat(players)
        self.settings.seats = len(players)
        self.settings.roster = save_roster(players) if players and all(player.name for player in players) else ""
        self.apply()

    def warn_of_names(self) -> Routine[None]:
        if self.settings.listen:
            pairs = self.host.sound_alikes(self.lineup.names)
            yield from self.stage.speak(
                *(self.words("setup.sound-alike", name=one, other=other) for one, other in pairs)
            )

    def night(self) -> Routine[None]:
        if not self.host.has_sound:
            self.settings.night = "lap"
            yield from self.stage.speak(self.words("setup.no-sound"))
            return
        called = yield from yes_or_no(self.stage, self.words("setup.night"), default=self.settings.night == "called")
        self.settings.night = "called" if called else "lap"
        yield from self.stage.speak(self.words(f"setup.night-{self.settings.night}"))

    def roll_call(self) -> Routine[None]:
        """Each player says their name, so that the recogniser learns how it comes out. A key skips a player."""
        stage, words = self.stage, self.words
        for player in filter(lambda player: player.name, self.lineup.players):
            yield from stage.speak(words("setup.say-name", name=player.name), steady=True)
            stage.stamp, end = stage.serial(), stage.now + _SECONDS_TO_SAY_A_NAME
            stage.emit(LearnName(stage.stamp, player.name))
            happening = None
            while stage.now < end and not isinstance(happening, Heard | Key):
                happening = yield end
            stage.emit(Listen(0))
            learnt = isinstance(happening, Heard) and happening.meaning
            yield from stage.speak(words("check.good" if learnt else "setup.not-learnt"), steady=True)

    def _group(self, players: list[Player]) -> str:
        names = [player.name for player in players if player.name]
        if len(names) < len(players):
            return self.words("setup.players-count", count=len(players))
        return (
            self.words("setup.roster-more", names=", ".join(names[:3]), count=len(names) - 3)
            if len(names) > 4
            else self.words.listed(names)
        )
