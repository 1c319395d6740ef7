"""Small themes, written to disk as an author would; and a town in which any one plot can be told."""

from dataclasses import replace

import tomli_w

from narrator.telling.stories import OCCASIONS, Storyteller
from narrator.telling.stories.theme import entry_key
from narrator.text import slug

BARE = {
    "version": 1,
    "title": "Bare",
    "openings": ["Once."],
    "trades": [{"name": "usher", "tool": "torch"}],
    "haunts": ["the inn"],
} | {occasion: ["Well."] for occasion, kind in OCCASIONS.items() if not kind.optional}


def write_theme(folder, **changes):
    """A whole theme. In the names of the changes, _ stands for -, and None leaves a key out."""
    data = BARE | {key.replace("_", "-"): value for key, value in changes.items()}
    folder.mkdir(parents=True, exist_ok=True)
    text = tomli_w.dumps({key: value for key, value in data.items() if value is not None})
    (folder / "theme.toml").write_text(text, encoding="utf-8")
    return folder


def about_to_tell(theme, occasion, plot, people, rating, seed, told, *, earlier, victim, executed, hands):
    """A teller with this plot alone, about seat 1, and every kind of callback ready: a night death and two votes."""
    trades = [trade for trade in theme.trades if entry_key(trade) == plot.trade]
    players = {slug(people[0].name): {"trade": trades[0]}} if trades else {}
    theme = replace(theme, plots={"night-death": [earlier]}, players=players)
    teller = Storyteller(theme, people, rating, seed, told)
    teller.tell("night-death", [victim])
    teller.case_at_dawn(len(people) - 1, len(people))
    teller.remember_vote(executed, hands, carried=True)
    teller.tell("execution", [executed])
    teller.new_round()
    teller.remember_vote(1, 3, carried=occasion in ("execution", "protected"))
    theme.plots = {occasion: [plot]}
    return teller
