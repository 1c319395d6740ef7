"""Says whom a story is about in its first words, for a table that is listening with its eyes shut."""

import re
from dataclasses import replace

from narrator.messages import message
from narrator.telling.stories.occasions import OCCASIONS
from narrator.telling.stories.scene import Scene
from narrator.telling.stories.story import phrase

_OPENING_WORDS = 8
_VERDICTS = ("execution", "acquittal", "protected")  # the table has just voted, so it knows whom these are about


def introduced(draft: str, occasion: str, scene: Scene, *, as_written: bool) -> str:
    """Puts a headline before a plot that is slow to name its players, and a trade after a lone player's name.

    A plot that is to be told `as_written` may get the headline, but its own words are left alone.
    """
    language = scene.theme.language
    marks, story = language.settings["sentences"], phrase(language, draft)
    about = scene.cast[OCCASIONS[occasion].leaving] or scene.cast
    too_late = [*marks["ends"], *(scene.known[slot][()] for slot in ("earlier", "executed") if slot in scene.known)]
    if occasion in _VERDICTS:
        named = all(_names(story, player[()]) for player in about)
    else:
        named = all(_opens_with(story, player[()], too_late) for player in about)
    if not named:
        scene = replace(scene, cast=about)
        story = f"{phrase(language, scene.draft(scene.random.choice(scene.theme.headlines)))} {story}"
    elif as_written:
        return draft
    if len(scene.cast) != 1:
        return story
    player = scene.cast[0]
    before, name, after = story.partition(player[()])
    stops = re.match(f"[{marks['no-space-before']}]|$", after)
    known_as = message("story.known-as-last" if stops else "story.known-as", name=name, text=player["trade",])
    return before + language.render(known_as) + after


def _opens_with(story: str, name: str, too_late: list[str]) -> bool:
    """The name must come before any of `too_late`."""
    before = story.partition(name)[0]
    early = len(before.split()) < _OPENING_WORDS and not any(mark in before for mark in too_late)
    return early and _names(story, name)


def _names(story: str, name: str) -> bool:
    """An ending, as in "Ann's door", leaves no room for a trade."""
    _, found, after = story.partition(name)
    return bool(found) and not re.match(r"['\w]", after)
