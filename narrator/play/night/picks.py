"""Tells a team whom its members have chosen so far."""

from collections import Counter
from collections.abc import Mapping

from narrator.game.questions import Call, NightTarget
from narrator.messages import Text
from narrator.telling.words import Words


def in_full(words: Words, question: Call, choices: Mapping[int, int]) -> list[Text]:
    if not isinstance(question, NightTarget):
        return []
    chosen = {seat: target for seat, target in choices.items() if seat in question.team.holders}
    lines = [words("lap.picked", name=words.name(seat), other=words.name(target)) for seat, target in chosen.items()]
    return [*lines, words("lap.to-agree", count=_leading(question, chosen))] if chosen else []


def briefly(words: Words, question: Call, choices: Mapping[int, int], *, spelt_out: bool) -> Text:
    """For an earphone, where every seat waits as long as this could take: only the pick that leads."""
    if not choices or not isinstance(question, NightTarget):
        return ""
    leading = _leading(question, choices)
    return so_far(words, words.name(leading) if leading else "", spelt_out=spelt_out)


def so_far(words: Words, name: Text, *, spelt_out: bool) -> Text:
    """With no name, that the team is passing."""
    return words(("lap.so-far" if name else "lap.passing") + ("" if spelt_out else "-short"), name=name)


def _leading(question: NightTarget, choices: Mapping[int, int]) -> int:
    return choices.get(question.team.last_word, Counter(choices.values()).most_common(1)[0][0])


def as_they_change(
    words: Words, question: Call, seat: int, choices: Mapping[int, int], leanings: Mapping[int, int]
) -> tuple[Text, ...]:
    """For a team that chooses at the same moment."""
    mates = [mate for mate in question.team.holders if mate != seat]
    if not isinstance(question, NightTarget) or not mates:
        return ()
    picks: dict[tuple[str, int], list[int]] = {}
    for mate in mates:
        if mate in choices:
            picks.setdefault(("phone.chose", choices[mate]), []).append(mate)
        elif mate in leanings:
            picks.setdefault(("phone.leaning", leanings[mate]), []).append(mate)
    lines = (
        words(key, names=words.names(seats), other=words.name(target), count=len(seats))
        for (key, target), seats in picks.items()
    )
    return tuple(lines) or (words("phone.agree"),)
