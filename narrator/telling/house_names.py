"""Stories' templates call roles by their usual names. A house script may call them something else."""

import re

from narrator.language import Language
from narrator.telling.words import Words
from narrator.text import capitalised


def in_house_names(language: Language, words: Words, occasion: str, template: str) -> str:
    template = language.in_own_words(template, words.style._replace(town=""))  # in a story a town is a place
    rules = language.settings.get("stories", {})
    usual, names = rules.get("roles", {}).get(occasion), {words.role(role) for role in _roles_behind(words, occasion)}
    if not usual or len(names) != 1:
        return template  # of several, the table has not been told which it was
    [name] = names
    forms = {pattern.replace("ROLE", f"(?:{'|'.join(usual)})"): form for pattern, form in rules["role-forms"]}

    def renamed(found: re.Match[str]) -> str:
        text = language.form(name, next(form for pattern, form in forms.items() if re.fullmatch(pattern, found[0])))
        return capitalised(text) if found[0][0].isupper() and not found[0].startswith(tuple(usual)) else text

    return re.sub(rf"\b(?:{'|'.join(forms)})\b", renamed, template)


def _roles_behind(words: Words, occasion: str) -> list[str]:
    roles, turns = words.script.roles.values(), words.script.turns.values()
    match occasion:
        case "save":
            return [role for turn in turns if turn.ability.names_the_saved for role in turn.held_by]
        case "stump":
            return words.script.roles_whose(lambda trait: trait.owns_up)
        case "ending-idiots":
            return [role.id for role in roles if role.side == "idiots" and (role.paired_with or role.several)]
        case "ending-jester":
            return [role.id for role in roles if role.side == "idiots" and not role.paired_with]
    return []
