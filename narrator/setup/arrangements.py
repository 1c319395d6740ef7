"""An evening's line-up and settings, with the stage and the devices kept to match."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from narrator.channels.phone.handsets import Phones
from narrator.channels.seating import KEYPADS
from narrator.dialogue.stage import Routine, Stage, Surroundings
from narrator.errors import NarratorError
from narrator.ports.effects import Levels, SeatTag, View
from narrator.setup.host import Host
from narrator.setup.lineup import Lineup, respeller
from narrator.storage.plan import Secrets
from narrator.storage.roster import Player, save_roster
from narrator.storage.settings import Settings
from narrator.telling.persona import DEFAULT_PERSONA, Persona, load_persona
from narrator.telling.words import Words

_Name = TypeVar("_Name")
_Read = TypeVar("_Read")


class Setup:
    def __init__(
        self,
        stage: Stage,
        host: Host,
        settings: Settings,
        lineup: Lineup,
        phones: Phones | None = None,
        *,
        cards: bool = False,
    ) -> None:
        self.stage, self.host, self.settings, self.lineup = stage, host, settings, lineup
        self.phones = phones
        self._cards = cards
        self.words = Words(lineup.script)

    @property
    def secrets(self) -> Secrets:
        if self.settings.earphone and not self._cards:
            return "earphone"
        return "screen" if self.host.has_screen and not self._cards else "cards"

    def apply(self) -> Routine[None]:
        """Makes the stage match the settings and the players."""
        stage, settings, lineup = self.stage, self.settings, self.lineup
        persona = yield from self.persona()
        self.words = Words(lineup.script, lineup.names, settings.rating, persona.lines)
        pronounce = yield from stage.errand(lambda: respeller(lineup.names, self.host.pronounce))
        stage.attune(pronounce, listening=settings.listen)
        view = View(self.words("phase.setup"), seats=tuple(SeatTag(*each) for each in enumerate(lineup.names, 1)))
        roll = ". ".join(self.words("menu.seat", count=tag.seat, name=tag.name) for tag in view.seats)
        who_is_in = self.words("menu.living", text=roll) if roll else ""
        stage.enter(Surroundings(self.words, KEYPADS[self.secrets](stage), lambda: view, lambda: who_is_in))
        stage.set_levels(Levels(persona.voice, settings.speed, settings.voice_volume, settings.ambience_volume))

    def persona(self) -> Routine[Persona]:
        try:
            return (yield from self.stage.errand(lambda: load_persona(self.settings.voice)))
        except NarratorError as error:
            self.stage.mention(self.words("setup.fallback", text=error))
        self.settings.voice = DEFAULT_PERSONA
        return (yield from self.stage.errand(lambda: load_persona(DEFAULT_PERSONA)))

    def keep_levels(self) -> None:
        """Speed and volume are changed on the stage, from any menu."""
        settings, levels = self.settings, self.stage.levels
        settings.speed, settings.voice_volume = levels.speed, levels.voice_volume
        settings.ambience_volume = levels.ambience_volume

    def equip(self) -> Routine[None]:
        self.stage.mention(*(yield from self.stage.errand(lambda: self.host.equip(self.settings))))
        yield from self.apply()

    def seat(self, players: list[Player]) -> Routine[None]:
        def store() -> str:
            for player in players:
                if player.sounds_like:
                    self.host.set_sounds_like(player.name, player.sounds_like)
            return save_roster(players) if players and all(player.name for player in players) else ""

        self.settings.roster, self.settings.seats = (yield from self.stage.errand(store)), len(players)
        self.lineup.seat(players)
        yield from self.apply()

    def readable(
        self, names: Callable[[], Iterable[_Name]], read: Callable[[_Name], _Read]
    ) -> Routine[dict[_Name, _Read]]:
        """Reads users' files for a list to choose from. One that is damaged is mentioned, and left out."""
        found = {}
        for name in (yield from self.stage.errand(names)):
            try:
                found[name] = yield from self.stage.errand(partial(read, name))
            except NarratorError as error:
                self.stage.mention(str(error))
        return found
