"""One file per way of holding a day. A script may name any that is in this folder."""

from importlib import import_module
from pkgutil import iter_modules

from narrator.game.days.day import Day

DAYS: dict[str, type[Day]] = {
    found.name: found
    for module in iter_modules(__path__)
    for found in vars(import_module(f"{__name__}.{module.name}")).values()
    if isinstance(found, type) and issubclass(found, Day) and found is not Day
}
