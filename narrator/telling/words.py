"""The phrase book of one game, which knows its roles and turns by name."""

from collections.abc import Container, Mapping, Sequence

from narrator.game.script import Script
from narrator.telling.english import article, plural, takes_an_article
from narrator.telling.own_words import Rewording
from narrator.telling.phrasebook import Lines, Phrasebook, at_rating
from narrator.telling.rating import Rating


class Words(Phrasebook):
    def __init__(
        self,
        script: Script,
        names: Sequence[str] = (),
        rating: Rating = "standard",
        own_lines: Lines | None = None,
        seed: int = 0,
    ) -> None:
        super().__init__(rating, own_lines, seed, names)
        self.script = script
        own = script.words
        game = own.game[rating] or (self.title if own.own else "Mafia")
        self._rewording = Rewording(game, own.mafia[rating], own.member[rating], own.town[rating])
        self._story_rewording = Rewording(game, own.mafia[rating], own.member[rating], "")
        if game == self.title and "opening.welcome" not in (own_lines or {}):
            self._lines["opening.welcome"] = self._lines["opening.welcome-by-title"]

    def in_own_words(self, text: str, *, stories: bool = False) -> str:
        """With the sides called what this script calls them. In `stories` a town is a place, and stays one."""
        return (self._story_rewording if stories else self._rewording).text(text)

    def _variants(self, key: str, slots: Mapping[str, object]) -> tuple[str, ...]:
        # Templates are reworded before their slots are filled, so that a player called Mafia keeps the name.
        return tuple(
            [self._rewording.line(key, at_rating(each, self.rating)) for each in super()._variants(key, slots)]
        )

    @property
    def title(self) -> str:
        return self.script.titles[self.rating]

    def side(self, side: str) -> str:
        """As a heading: "Mafia", "Werewolves", "Village"."""
        name = self(f"side.{side}")
        bare = name[4:] if name.lower().startswith("the ") else name
        return bare[:1].upper() + bare[1:]

    def role(self, role: str) -> str:
        return self.script.roles[role].name[self.rating]

    def the_role(self, role: str) -> str:
        """With the article that a sentence needs: "the Doctor", "an Angel", "Mafia", "Lady Gaga"."""
        details, name = self.script.roles[role], self.role(role)
        if not takes_an_article(name):
            return name
        if details.several or details.paired_with == role:
            return f"{article(name)} {name}"
        return f"the {name}"

    def roles_with(self, trait: type, among: Container[str]) -> list[str]:
        return [role.id for role in self.script.roles.values() if role.id in among and isinstance(role.trait, trait)]

    def call(self, turn: str) -> str:
        details = self.script.turns[turn]
        call = details.call[self.rating]
        return self("night.with-mafia", role=call) if details.ability.mafia_presence == "present" else call

    def the_turn(self, turn: str) -> str:
        details = self.script.turns[turn]
        if details.whole_mafia or details.ability.wakes_the_chosen:
            side, call = self("the-mafia"), self.call(turn)
            return side if side.lower().endswith(call.lower()) else f"the {call}"
        return self.the_role(details.held_by[0])

    def part_key(self, section: str, turn: str, part: int) -> str:
        """A turn's second choice is worded under its ability's name and "-2"."""
        return f"{section}.{self.script.turns[turn].ability.name}" + f"-{part + 1}" * bool(part)

    def ask(self, turn: str, part: int = 0, *, on_lap: bool = False) -> str:
        """The question that follows a turn's call, or a later part of it."""
        details = self.script.turns[turn]
        key = self.part_key("ask", turn, part)
        if on_lap and f"{key}-lap" in self:
            return self(f"{key}-lap")
        special = f"{key}-{getattr(details.ability, 'mafia', '') or getattr(details.ability, 'among', '')}"
        return ("" if part else details.ask[self.rating]) or self(special if special in self else key)

    def meet(self, turn: str) -> str:
        """What is said to a meeting, which may be that of a turn with nothing to choose tonight."""
        return self("ask.only-meet") if self.script.turns[turn].ability.chooses else self.ask(turn)

    def cards(self, role: str, count: int) -> str:
        if count == 1 and not self.script.roles[role].several:
            return self.the_role(role)
        return f"{count} {self.role(role) if count == 1 else plural(self.role(role))}"

    def deck(self, roles: Sequence[str]) -> str:
        return self.listed([self.cards(role, roles.count(role)) for role in self.script.roles if role in roles])
