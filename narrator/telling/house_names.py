"""Stories call roles by their usual names. A house script may call them something else."""

import re

from narrator.game.roles.confess import Confess
from narrator.game.roles.save import Save
from narrator.language import Language
from narrator.telling.words import Words
from narrator.text import capitalised

_USUAL = {
    "save": ("Doctor",),
    "stump": ("Tree Stump",),
    "ending-idiots": ("Village Idiot", "Jester"),
    "ending-jester": ("Jester",),
}


def in_house_names(language: Language, words: Words, occasion: str, story: str) -> str:
    story = language.in_own_words(story, words.style._replace(town=""))  # in a story a town is a place
    names = {words.role(role) for role in _roles_behind(words, occasion)}
    if len(names) != 1:
        return story  # of several, the table has not been told which it was
    [name] = names

    def renamed(found: re.Match[str]) -> str:
        before = (found["article"] or "").strip()
        form = "plural" if found["many"] else {"": "", "the": "the"}.get(before.lower(), "a")
        text = language.form(name, form)
        text = f"{before} {text}".strip() if found["many"] else text
        return capitalised(text) if before.istitle() else text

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
