"""Stories about public events. Nothing here knows a role, so no story can give one away."""

from narrator.telling.stories.library import (
    check_theme,
    is_story_file,
    load_theme,
    sound_theme_names,
    theme_names,
    theme_titles,
    theme_warnings,
)
from narrator.telling.stories.occasions import OCCASIONS
from narrator.telling.stories.scene import Person
from narrator.telling.stories.story import Story
from narrator.telling.stories.teller import Storyteller
from narrator.telling.stories.theme import Theme

__all__ = [
    "OCCASIONS",
    "Person",
    "Story",
    "Storyteller",
    "Theme",
    "check_theme",
    "is_story_file",
    "load_theme",
    "sound_theme_names",
    "theme_names",
    "theme_titles",
    "theme_warnings",
]
