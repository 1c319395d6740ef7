"""Finds script files, and fills in the roles that they borrow from each other."""

import tomllib
from collections.abc import Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any, get_args, get_origin

from narrator import folders
from narrator.errors import NarratorError, suggestion
from narrator.files import read_text
from narrator.game.naming import finders
from narrator.game.script import RoleId, Script
from narrator.game.script_reader import read_script
from narrator.sections import Section, parse_forgivingly
from narrator.text import slug

_SIMPLEST_FIRST = ("classic", "original", "seduction", "extended", "campus", "werewolf")
_MOST_LENDERS_IN_A_ROW = 5


def script_names() -> list[str]:
    names = folders.named_files("scripts")
    return [name for name in _SIMPLEST_FIRST if name in names] + sorted(set(names) - set(_SIMPLEST_FIRST))


def load_script(name_or_path: str, beside: Path = Path(), _borrowers: tuple[Path, ...] = ()) -> Script:
    """`beside` is the folder from which a relative path is read."""
    return load_script_file(_find(name_or_path, beside), _borrowers)


def load_script_file(path: Path, _borrowers: tuple[Path, ...] = ()) -> Script:
    text = read_text(path)
    if path.resolve() in _borrowers:
        raise NarratorError(f"{path} borrows from a script that borrows from it. Copy the role instead.")
    if len(_borrowers) > _MOST_LENDERS_IN_A_ROW:
        raise NarratorError(f"{path} is borrowed from through too many scripts. Borrow from it directly.")
    top = Section(data := parse_forgivingly(text, path), str(path), text=text)
    return read_script(slug(path.stem), _with_borrowed(data, top, path, _borrowers), str(path), text)


def inline_script(name: str, data: dict[str, Any], within: Path) -> Script:
    """A script that is written out inside another file."""
    source = f"{within}, script"
    return read_script(slug(name), _with_borrowed(data, Section(data, source), within, ()), source)


def is_shipped(script: Script) -> bool:
    """Whether its name alone stands for it, here and on any other machine."""
    path = folders.named_files("scripts").get(script.id)
    return path is not None and path.parent == folders.shipped("scripts") and load_script(script.id) == script


def themes_kept_for_other_games(script: Script) -> set[str]:
    """The themes that belong to another shipped game, and so are not drawn at random for this one."""
    games = (tomllib.loads(read_text(path)) for path in folders.shipped("scripts").glob("*.toml"))
    return {game["theme"] for game in games if "theme" in game} - {script.theme}


def _find(name_or_path: str, beside: Path) -> Path:
    known = folders.named_files("scripts")
    if slug(name_or_path) in known:
        return known[slug(name_or_path)]
    written = name_or_path.strip()
    if written.lower().endswith(".toml") or "/" in written or "\\" in written:
        return beside / written
    raise NarratorError(f'There is no game "{written[:60]}". {suggestion(written, script_names())}')


def _with_borrowed(data: dict[str, Any], top: Section, path: Path, borrowers: tuple[Path, ...]) -> dict[str, Any]:
    role_tables, turn_tables = top.section("roles"), top.section("turns")
    roles: dict[str, Any] = {}
    turns = {turn: turn_tables.raw(turn) for turn in turn_tables.names()}
    lenders: dict[str, Script] = {}
    lent_lists: list[tuple[dict[str, Any], str, object]] = []
    for written in role_tables.names():
        section = role_tables.section(written)
        if "borrow" not in section:
            roles[written] = role_tables.raw(written)
            continue
        if (lent_by := section.text("borrow")) not in lenders:
            lenders[lent_by] = _lender(section, path, borrowers)
        lender, lent = lenders[lent_by], _by_slug(lenders[lent_by].source)
        if len(named := lender.roles_named(written)) != 1:
            section.fail("borrow", f'{lender.id} has no role "{written}". {suggestion(written, lender.roles)}')
        role = lender.roles[named[0]]
        if role.id != written and (role.id in role_tables or role.id in roles):
            section.fail("borrow", f"this is the {role.id} of {lender.id}, and the script has a {role.id}. Remove one.")
        own = _by_slug(role_tables.raw(written))
        del own["borrow"]
        roles[role.id] = _by_slug(_by_slug(lent["roles"])[role.id]) | own
        lent_lists += _lists_in(roles[role.id], role.trait, own)
        for turn in lender.turns_of(role.id):
            if not turn.whole_mafia:
                turn_tables.section(turn.id)  # refuses an override that is not a table
                own = _by_slug(turn_tables.raw(turn.id, {}))
                turns[turn.id] = _by_slug(_by_slug(lent["turns"])[turn.id]) | own
                lent_lists += _lists_in(turns[turn.id], turn.ability, own)
    if not lenders:
        return data
    # A borrowed Doctor stops no gun in a game that has none.
    find_role, find_turn = finders(role_tables.like(roles), turn_tables.like(turns))
    for table, key, kind in lent_lists:
        words = table[key] if isinstance(table[key], list) else [table[key]]
        table[key] = list(filter((find_role if kind is RoleId else find_turn).get, words))
    return _by_slug(data) | {"roles": roles, "turns": turns}


def _lender(section: Section, path: Path, borrowers: tuple[Path, ...]) -> Script:
    name = section.text("borrow")
    # A house copy that keeps the name of a shipped game may still borrow from that game.
    shipped = folders.shipped("scripts") / f"{slug(name)}.toml"
    try:
        source = str(shipped) if slug(name) == slug(path.stem) and shipped.is_file() else name
        return load_script(source, path.parent, (*borrowers, path.resolve()))
    except NarratorError as error:
        section.fail("borrow", str(error))


def _lists_in(table: dict[str, Any], ability: Any, own: Mapping[str, Any]) -> list[tuple[dict[str, Any], str, object]]:
    """The lists of roles or turns that came with a borrowed ability, and what each is a list of."""
    lists = (
        {slug(field.name): field.type for field in fields(ability) if get_origin(field.type) is tuple}
        if ability
        else {}
    )
    return [(table, key, get_args(kind)[0]) for key, kind in lists.items() if key in table and key not in own]


def _by_slug(table: Mapping[str, Any]) -> dict[str, Any]:
    return {slug(key): value for key, value in table.items()}
