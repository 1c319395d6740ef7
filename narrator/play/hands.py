"""Counts a show of hands, reading back each count with what would come of it."""

from dataclasses import replace

from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.menus import also_said
from narrator.dialogue.prompt import Aside, Prompt
from narrator.dialogue.stage import Routine
from narrator.game.day_questions import Vote
from narrator.messages import Text, sentences
from narrator.play.live import LiveGame
from narrator.telling.words import Words

AFTER_A_PLEA = ("trial", "duel")  # which may be long, and is not to be interrupted


def count(live: LiveGame, question: Vote) -> Routine[tuple[int, ...]]:
    hands: list[int] = []
    for seat in question.candidates:
        note = live.this_step("hands", seat)
        if note.value is None:
            note.keep((yield from ask(live.stage, _prompt(live.words, question, hands))))
        hands.append(note.value)
    live.announce_next = [live.words("acknowledge")]
    return tuple(hands)


def how_to_show(words: Words, question: Vote) -> Text:
    return words("day.explain-show") if "show" in question.interruptions else ""


def _prompt(words: Words, question: Vote, so_far: list[int]) -> Prompt:
    seat, voters = question.candidates[len(so_far)], len(question.voters)
    most = voters - sum(so_far) if question.one_vote_each else voters
    choices = {
        hands: replace(option, read_back=_consequence(words, question, [*so_far, hands], option.label))
        for hands, option in options.hands(words, most).items()
    }
    choices[most] = also_said(choices[most], words, "everyone")
    line = words(f"vote.{question.topic}", name=words.name(seat), count=question.needed)
    return Prompt(
        "hands",
        line,
        choices,
        refusals=dict.fromkeys(range(most + 1, 100), words("vote.too-many", count=most)),
        about=seat,
        explanation=sentences(words("explain.hands"), how_to_show(words, question)),
        example=words("explain.hands-example", count=min(most, 3)),
        asides=[Aside((*words.ways("say.lets-vote"), *words.ways("say.ready")), line)],
        remind_after=0 if question.topic in AFTER_A_PLEA and not so_far else None,
    )


def _consequence(words: Words, question: Vote, hands: list[int], label: Text) -> Text:
    name = words.name(question.candidates[len(hands) - 1])
    if len(hands) < len(question.candidates):
        key = "read-back.so-far" if hands[-1] >= question.needed else "read-back.short"
        return words(key, text=label, name=name, count=hands[-1])
    leaders = question.leaders(hands)
    if len(hands) == 1:
        key = f"read-back.{'carried' if leaders else 'failed'}"
        key = f"{key}-{question.topic}" if f"{key}-{question.topic}" in words else key
        return words(key, text=label, name=name, count=hands[-1])
    if len(leaders) == 1:
        return words("read-back.most", text=label, name=name, other=words.name(leaders[0]))
    key = "none-enough" if not leaders else "tie-spares" if question.needed else "tie"
    return words(f"read-back.{key}", text=label, name=name)
