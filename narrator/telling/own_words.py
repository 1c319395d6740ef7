"""Rewords the narrator's English for a script that names its own game and sides."""

import re
from functools import cache

from narrator.telling.english import article, plural

# The verbs that follow a side's name in a line, where the plural is not the singular less its s.
_PLURAL_VERBS = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go"}
_NOT_VERBS = ("as", "this", "his", "its", "unless", "always", "sometimes", "perhaps", "plus", "yes", "news")
_VERB = r"(?: (?P<adverb>(?:only|also|still|never|already|then|now|just) )?(?P<verb>[a-z]+s)\b)?"
_WHERE_THE_GAME_IS_MEANT = ("opening.welcome", "setup.hello")


class Rewording:
    """Every name but `game` may be empty, for one that stays as the narrator has it."""

    def __init__(self, game: str, mafia: str, member: str, town: str) -> None:
        self._game, self._mafia, self._member, self._town = game, mafia, member, town
        self.text = cache(self._text)

    def line(self, key: str, template: str) -> str:
        if key.startswith("say.") and "Mafia" not in template:
            return template  # a player may still call "innocent"
        if key.startswith(_WHERE_THE_GAME_IS_MEANT):
            template = re.sub(r"(?<![Tt]he )\bMafia\b", lambda _: self._game, template)
        return self.text(template)

    def _text(self, text: str) -> str:
        # One pass, so that a new name which holds an old one is left alone.
        patterns = [
            r"(?P<one>\b[Aa] Mafia member\b|(?:(?<=\bis )|(?<=\bwas )|(?<=ou are )|(?<=\bnot )|^(?=Mafia$))Mafia\b)",
            r"(?P<member>\bMafia member(?P<many>s)?\b)",
            r"(?P<its>\bits members\b)",
            r"(?P<innocent>(?:(?<=\bis )|(?<=\bwas )|^(?=innocent$))innocent\b)",
        ] * bool(self._mafia)
        sides = "|".join(["Mafia"] * bool(self._mafia) + ["town"] * bool(self._town))
        if not sides:
            return text
        patterns.append(
            rf"(?P<with>(?<=ou are ))?(?P<the>\b[Tt]he )?(?<![\w{{-])(?P<side>{sides})\b(?:(?P<owns>'s)|{_VERB})"
        )
        return re.sub("|".join(patterns), self._replacement, text)

    def _replacement(self, found: re.Match[str]) -> str:
        one = f"{article(self._member)} {self._member}"
        parts = found.groupdict()
        if parts.get("one"):
            return _capital(one) if found[0].startswith("A") else one
        if parts.get("member"):
            return _placed(found, plural(self._member) if found["many"] else self._member)
        if parts.get("its"):
            return "they" if _is_plural(self._mafia) else found[0]
        if parts.get("innocent"):
            return f"not {one}"
        name = self._mafia if found["side"] == "Mafia" else self._town
        several = _is_plural(name)
        if found["the"]:
            name = _capital(name) if found["the"][0] == "T" else name
        elif found["with"] is not None:
            name = f"with {name}"
        elif found["side"] == "Mafia":
            name = _placed(found, re.sub(r"(?i)^the ", "", name))
        if found["owns"]:
            return name + ("'" if name.endswith("s") else "'s")
        verb = found["verb"] or ""
        if several and found["the"] and verb not in _NOT_VERBS:
            verb = _PLURAL_VERBS.get(verb, verb.removesuffix("s"))
        return f"{name} {found['adverb'] or ''}{verb}" if verb else name


def _is_plural(name: str) -> bool:
    return bool(re.search(r"(?:[^su]s|men|people|folk)$", name.split(" of ")[0]))


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _placed(found: re.Match[str], name: str) -> str:
    """With a capital if it opens a sentence."""
    return _capital(name) if re.search(r"(?:^|[.?!] )$", found.string[: found.start()]) else name
