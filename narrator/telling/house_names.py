"""Stories call roles by their usual names. A house script may call them something else."""

import re

from narrator.game.roles.confess import Confess
from narrator.game.roles.save import Save
from narrator.telling.english import article, plural, takes_an_article
from narrator.telling.words import Words

_USUAL = {
    "save": ("Doctor",),
    "stump": ("Tree Stump",),
    "ending-idiots": ("Village Idiot", "Jester"),
    "ending-jester": ("Jester",),
}


def in_house_names(words: Words, occasion: str, story: str) -> str:
    story = words.in_own_words(story, stories=True)
    names = {words.role(role) for role in _roles_behind(words, occasion)}
    if len(names) != 1:
        return story  # of several, the table has not been told which it was
    [name] = names

    def renamed(found: re.Match[str]) -> str:
        before, many = found["article"] or "", found["many"]
        if not takes_an_article(name):
            before = ""
        elif before.lower() in ("a ", "an "):
            before = f"{before[0]}{article(name)[1:]} "
        return before + (plural(name) if many else name)

    return re.sub(rf"\b(?P<article>[Tt]he |[Aa]n? )?(?:{'|'.join(_USUAL[occasion])})(?P<many>s)?\b", renamed, story)


def _roles_behind(words: Words, occasion: str) -> list[str]:
    roles, turns = words.script.roles.values(), words.script.turns.values()
    match occasion:
        case "save":
            told = (turn for turn in turns if isinstance(turn.ability, Save) and turn.ability.announced == "always")
            return [role for turn in told for role in turn.held_by]
        case "stump":
            return words.roles_with(Confess, words.script.roles)
        case "ending-idiots":
            return [role.id for role in roles if role.side == "idiots" and (role.paired_with or role.several)]
        case "ending-jester":
            return [role.id for role in roles if role.side == "idiots" and not role.paired_with]
    return []
