"""What is being played, as plain data. Menus edit it through these methods, which raise NarratorError to refuse."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from random import Random, SystemRandom
from typing import Any

from narrator.channels.seating import check_carried
from narrator.errors import NarratorError
from narrator.game.decks import check_deck, default_deck, parse_deck
from narrator.game.options import Options
from narrator.game.script import Script
from narrator.game.script_reader import options_from_flags
from narrator.storage.plan import Plan, Secrets
from narrator.storage.roster import Player
from narrator.storage.settings import Settings
from narrator.telling.phrasebook import Phrasebook
from narrator.telling.stories import Person, theme_names


@dataclass
class Lineup:
    script: Script
    options: Options
    players: list[Player] = field(default_factory=list)
    chosen_deck: list[str] = field(default_factory=list)
    assigned: bool = False  # the chosen deck is in seat order
    seed: int | None = None
    games: int = 0

    @property
    def deck(self) -> list[str]:
        return self.chosen_deck or default_deck(self.script, len(self.players))

    @property
    def names(self) -> list[str]:
        return [player.name or Phrasebook()("player", count=seat) for seat, player in enumerate(self.players, 1)]

    def choose_script(self, script: Script) -> None:
        if script.id != self.script.id:
            self.script, self.options, self.chosen_deck, self.assigned = script, script.options, [], False

    def seat(self, players: list[Player]) -> None:
        """A chosen deck lasts while it fits."""
        if len(players) != len(self.chosen_deck):
            self.chosen_deck, self.assigned = [], False
        self.players = players

    def choose_deck(self, text: str, rating: str) -> None:
        self.chosen_deck = parse_deck(self.script, text, len(self.players) or None, rating=rating)
        self.assigned = False
        self.players = self.players or [Player("")] * len(self.chosen_deck)

    def set_count(self, role: str, count: int, rating: str) -> None:
        """The plain role fills whatever seats are left."""
        counts, plain = Counter(self.deck), self.script.deck.plain
        counts[role] = counts[self.script.roles[role].paired_with or role] = count
        self.choose_deck(",".join(f"{each}={n}" for each, n in counts.items() if n and each != plain) or plain, rating)

    def set_deck(self, roles: list[str], rating: str, *, assigned: bool = False) -> None:
        check_deck(self.script, roles, len(self.players) or len(roles), rating=rating)
        self.chosen_deck, self.assigned = roles, assigned
        self.players = self.players or [Player("")] * len(roles)

    def assign(self, text: str, rating: str) -> None:
        roles: list[str] = []
        for word in filter(str.strip, text.split(",")):
            if not (named := self.script.roles_named(word)):
                parse_deck(self.script, word.partition("=")[0], rating=rating)  # words the refusal of an unknown role
                raise NarratorError(
                    f'"{word.strip()}" is not one role. Give a role for each seat, with commas between.'
                )
            roles.append(next((role for role in named if role not in roles), named[0]))
        self.set_deck(roles, rating, assigned=True)

    def set_option(self, name: str, value: Any) -> None:
        self.options = replace(self.options, **{name: value})

    def follow(self, plan: Plan) -> None:
        """Takes on a saved game's table, for the rematch."""
        self.script, self.options, self.chosen_deck = plan.script, plan.options, sorted(plan.roles)
        self.players = [Player(person.name, person.pronouns) for person in plan.people]

    def set_options(self, written: Iterable[str]) -> None:
        self.options = options_from_flags(self.script, written)

    def chance(self, purpose: str) -> Random:
        """A stream of its own for each purpose, so that the stories cannot depend on the deal."""
        return SystemRandom() if self.seed is None else Random(f"{self.seed} {self.games} {purpose}")

    def plan(self, settings: Settings, secrets: Secrets, *, phones: bool = False, told: Iterable[str] = ()) -> Plan:
        self.games += 1
        roles = list(self.deck)
        if not self.assigned:
            self.chance("deal").shuffle(roles)
        stories = self.chance("stories")
        plan = Plan(
            script=self.script,
            options=self.options,
            people=tuple(Person(name, player.pronouns) for name, player in zip(self.names, self.players, strict=True)),
            roles=tuple(roles),
            theme=settings.theme or stories.choice(theme_names()),
            story_seed=stories.getrandbits(32),
            night="called" if phones else "lap" if settings.eyes_free else settings.night,
            secrets=secrets,
            earphone=settings.earphone if secrets == "earphone" else "",
            phones=phones,
            eyes_free=settings.eyes_free,
            pace=settings.pace,
            rating=settings.rating,
            voice=settings.voice,
            assigned=self.assigned,
            stories_told=tuple(sorted(told)),
        )
        check_carried(plan)
        return plan


def respeller(names: Iterable[str], pronounce: Callable[[str], str]) -> Callable[[str], str]:
    """Turns a caption into what the speech engine should be given."""
    spoken = {name: sound for name in names if (sound := pronounce(name)) != name}
    if not spoken:
        return str
    pattern = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, sorted(spoken, key=len, reverse=True)))})(?!\w)")
    return lambda text: pattern.sub(lambda name: spoken[name[0]], text)
