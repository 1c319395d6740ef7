"""One small file per ability. A script may name any that a file in this folder defines."""

from importlib import import_module
from pkgutil import iter_modules
from typing import TypeVar

from narrator.game.roles.ability import NightAbility, Trait

_Kind = TypeVar("_Kind", NightAbility, Trait)


def defined_here(kind: type[_Kind]) -> dict[str, type[_Kind]]:
    modules = (import_module(found.name) for found in iter_modules(__path__, f"{__name__}."))
    classes = (it for module in modules for it in vars(module).values() if isinstance(it, type))
    return {it.name: it for it in classes if issubclass(it, kind) and "name" in vars(it)}


NIGHT_ABILITIES, TRAITS = defined_here(NightAbility), defined_here(Trait)
