"""The plus menu between games: everything that an evening needs, from a number pad."""

from collections.abc import Callable, Sequence
from random import SystemRandom

from narrator.dialogue import levels
from narrator.dialogue.menus import confirm, number, pick
from narrator.dialogue.prompt import Prompt
from narrator.dialogue.stage import ANY_KEY, Routine
from narrator.setup import practice, rule_questions, table_questions
from narrator.setup.arrangements import Setup
from narrator.setup.leaving import Changed, Leave
from narrator.telling.persona import load_persona, persona_names
from narrator.telling.rating import RATINGS
from narrator.telling.rules import describe_game, describe_role
from narrator.telling.stories import load_theme, theme_names

# An item keeps its number whatever else is on offer, so that it can be keyed from memory.
NUMBERS = {
    "finish": 99,  # first, since a table that wants it has no patience left
    "game": 1,
    "players": 2,
    "deck": 3,
    "options": 4,
    "night": 5,
    "pace": 6,
    "sound": 9,
    "voice": 10,
    "rating": 11,
    "theme": 12,
    "listen": 13,
    "earphone": 14,
    "eyes-free": 15,
    "natural": 16,
    "roster": 17,
    "roll-call": 18,
    "assign": 19,
    "rules": 20,
    "check": 21,
    "practice": 22,
    "resume": 23,
}
_PACES = range(3, 61)


class SetupMenu:
    def __init__(self, setup: Setup, can_resume: Callable[[], bool]) -> None:
        self._setup, self._stage, self._settings = setup, setup.stage, setup.settings
        self._can_resume = can_resume

    def commands(self) -> dict[str, tuple[str, ...]]:
        return {"menu": self._setup.words.every("say.menu")}

    def run(self, meaning: str, interrupted: Prompt | None, *, confirmed: bool = False) -> Routine[None]:
        setup, stage, words = self._setup, self._stage, self._setup.words
        offered = yield from stage.errand(lambda: {NUMBERS[item]: item for item in NUMBERS if self._offers(item)})
        leaving = "finish" if setup.host.has_keyboard else "shut-down"
        labels = {key: words(f"setup.menu.{leaving if item == 'finish' else item}") for key, item in offered.items()}
        item = offered.get((yield from pick(stage, words("menu.title"), labels, same_stamp=True)))
        if item == "resume" or (item == "finish" and (yield from confirm(stage, labels[NUMBERS[item]].capitalize()))):
            raise Leave(item)
        actions: dict[str | None, Callable[[], Routine[None]]] = {
            "game": lambda: table_questions.game(setup),
            "players": lambda: table_questions.players(setup),
            "roster": lambda: table_questions.roster(setup),
            "night": lambda: table_questions.night(setup),
            "roll-call": lambda: table_questions.roll_call(setup),
            "deck": lambda: rule_questions.choose_deck(setup),
            "options": lambda: rule_questions.house_rules(setup),
            "assign": lambda: rule_questions.assign_roles(setup),
            "sound": lambda: levels.adjust(stage),
            "check": lambda: practice.sound_check(stage, SystemRandom()),
            "practice": self.practise,
            "pace": self._pace,
            "voice": self._voice,
            "rating": self._rating,
            "theme": self._theme,
            "listen": self._listen,
            "earphone": self._earphone,
            "eyes-free": self._eyes_free,
            "natural": lambda: self._switch("natural"),
            "rules": self._rules,
        }
        if item in actions:
            yield from actions[item]()
            raise Changed

    def practise(self) -> Routine[None]:
        lap = self._settings.night == "lap" or self._settings.eyes_free
        yield from practice.practice_night(self._stage, self._setup.words, lap=lap)

    def _offers(self, item: str) -> bool:
        setup = self._setup
        seated = len(setup.lineup.players) >= setup.lineup.script.min_players
        conditions: dict[str, Callable[[], bool]] = {
            "resume": self._can_resume,
            "natural": setup.host.has_natural_voice,
            "roll-call": lambda: self._settings.listen and any(player.name for player in setup.lineup.players),
        }
        return (
            conditions[item]() if item in conditions else seated or item not in ("deck", "assign", "practice", "rules")
        )

    def _pace(self) -> Routine[None]:
        self._settings.pace = yield from number(self._stage, self._setup.words("setup.pace"), _PACES)

    def _one_of(self, setting: str, values: Sequence[str], labels: Sequence[str]) -> Routine[None]:
        if chosen := (yield from pick(self._stage, self._setup.words("setup.choose"), labels)):
            setattr(self._settings, setting, values[chosen - 1])
            yield from self._setup.equip()
            if getattr(self._settings, setting) == values[chosen - 1]:
                yield from self._stage.speak(self._setup.words("setup.set", text=labels[chosen - 1]))

    def _voice(self) -> Routine[None]:
        voices = yield from self._setup.readable(persona_names, lambda name: load_persona(name).name)
        yield from self._one_of("voice", [*voices], [*voices.values()])

    def _theme(self) -> Routine[None]:
        themes = yield from self._setup.readable(theme_names, lambda name: load_theme(name).title)
        themes[""] = self._setup.words("setup.any-theme")
        yield from self._one_of("theme", [*themes], [*themes.values()])

    def _rating(self) -> Routine[None]:
        yield from self._one_of("rating", RATINGS, [self._setup.words(f"setup.value.{rating}") for rating in RATINGS])

    def _listen(self) -> Routine[None]:
        if self._settings.listen or (yield from self._stage.errand(self._setup.host.has_microphone)):
            yield from self._switch("listen")
        else:
            yield from self._stage.speak(self._setup.words("setup.no-microphone"))

    def _earphone(self) -> Routine[None]:
        words, found = self._setup.words, (yield from self._stage.errand(self._setup.host.earphones))
        if found or self._settings.earphone:
            yield from self._one_of("earphone", [*found, ""], [*found, words("setup.no-earphone-wanted")])
        else:
            yield from self._stage.speak(words("setup.no-earphone"))

    def _eyes_free(self) -> Routine[None]:
        if not self._settings.eyes_free and not self._settings.earphone and not self._setup.phones:
            yield from self._stage.speak(self._setup.words("setup.needs-earphone"))
            yield from self._earphone()
        if self._settings.eyes_free or self._settings.earphone or self._setup.phones:
            yield from self._switch("eyes_free")

    def _switch(self, setting: str) -> Routine[None]:
        setattr(self._settings, setting, not getattr(self._settings, setting))
        yield from self._setup.equip()
        words = self._setup.words
        label = words(f"setup.menu.{setting.replace('_', '-')}").capitalize()
        yield from self._stage.speak(words("setup.on" if getattr(self._settings, setting) else "setup.off", text=label))

    def _rules(self) -> Routine[None]:
        words, lineup = self._setup.words, self._setup.lineup
        roles = [describe_role(words, role) for role in lineup.script.roles if role in lineup.deck]
        yield from self._stage.speak(*describe_game(words, lineup.options), *roles, skip_keys=ANY_KEY)
