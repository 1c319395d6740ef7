"""The names by which a script's tables may point at its roles and turns."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from narrator.errors import suggestion
from narrator.sections import Section, slug

WHOLE_MAFIA = "mafia-members"


@lru_cache(maxsize=2048)
def spellings(word: str) -> tuple[str, ...]:
    """What "The Postal Workers" might stand for, the most literal first."""
    bare = slug(word).removeprefix("the-")
    return slug(word), bare, bare.removesuffix("s"), bare.removesuffix("es")


class Finder:
    """Finds an id by any of its names. An id comes before a name, and an earlier name before a later one."""

    def __init__(self, kind: str, *names: Mapping[str, Sequence[str]]) -> None:
        self._kind, self._ids = kind, list(names[0])
        self._by_name = {key: key for key in self._ids}
        for group in names:
            for key, others in group.items():
                for name in filter(None, others):
                    self._by_name.setdefault(slug(name), key)

    def get(self, word: str) -> str | None:
        return next(filter(None, map(self._by_name.get, spellings(word))), None)

    def __call__(self, section: Section, key: str, word: str) -> str:
        if (found := self.get(word)) is None:
            section.fail(key, f'there is no {self._kind} "{word}". {suggestion(word, self._ids)}')
        return found


def finders(role_tables: Section, turn_tables: Section) -> tuple[Finder, Finder]:
    """For roles, and for turns. A turn also goes by the names of the roles that hold it."""
    roles = {role: role_tables.section(role) for role in role_tables.names()}
    own_names = {role: _own_names(section) for role, section in roles.items()}
    other_names = {role: section.texts("other_names", []) for role, section in roles.items()}
    find_role = Finder("role", own_names, other_names)
    members = [role for role, section in roles.items() if slug(section.text("side", "")) == "mafia"]

    def names_of(words: Sequence[str]) -> list[str]:
        held_by = [role for word in words for role in (members if slug(word) == WHOLE_MAFIA else [find_role.get(word)])]
        return [name for role in held_by if role for name in (role, *own_names[role], *other_names[role])]

    turns = turn_tables.names()
    namesakes = {turn: names_of([turn]) for turn in turns}
    holders = {turn: names_of(turn_tables.section(turn).texts("held_by", [])) for turn in turns}
    return find_role, Finder("turn", namesakes, holders)


def _own_names(role: Section) -> list[str]:
    if not isinstance(role.raw("name", ""), Mapping):
        return [role.text("name", "")]
    by_rating = role.section("name")
    return [by_rating.text(rating) for rating in by_rating.names()]
