"""Changes the narrator's speed and volumes."""

from dataclasses import replace
from typing import Any

from narrator.dialogue.menus import pick
from narrator.dialogue.stage import Routine, Stage
from narrator.messages import sentences

# What each item changes, by how much, and between which limits. The voice never goes so low that the menu is lost.
_STEPS = {
    "faster": ("speed", 0.15, 0.6, 2.0),
    "slower": ("speed", -0.15, 0.6, 2.0),
    "louder": ("voice_volume", 0.1, 0.2, 1.0),
    "softer": ("voice_volume", -0.1, 0.2, 1.0),
    "more-ambience": ("ambience_volume", 0.15, 0.0, 1.0),
    "less-ambience": ("ambience_volume", -0.15, 0.0, 1.0),
}


def adjust(stage: Stage) -> Routine[None]:
    steps = list(_STEPS)
    heading = stage.words("menu.title")
    while number := (yield from pick(stage, heading, [stage.words(f"menu.{step}") for step in steps])):
        outcome = stage.words("menu.adjusted" if step(stage, steps[number - 1]) else "menu.at-limit")
        heading = sentences(outcome, stage.words("menu.more-or-back"))


def step_aloud(stage: Stage, name: str) -> Routine[None]:
    return stage.speak(stage.words("menu.adjusted" if step(stage, name) else "menu.at-limit"))


def step(stage: Stage, name: str) -> bool:
    """Returns whether there was any further to go."""
    setting, change, least, most = _STEPS[name]
    before = getattr(stage.levels, setting)
    after: Any = round(min(max(before + change, least), most), 2)
    stage.set_levels(replace(stage.levels, **{setting: after}))
    return bool(after != before)
