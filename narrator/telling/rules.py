"""The rules in words, made from a script's own abilities and parameters so that the two cannot drift."""

from dataclasses import fields
from typing import Any, get_args

from narrator.game.options import Options
from narrator.game.script import RoleId, Turn, TurnId
from narrator.telling.words import Words


def brief(words: Words, role: str) -> str:
    """The sentence or two that go with a role at the deal."""
    details = words.script.roles[role]
    abilities: list[Any] = [turn.ability for turn in words.script.turns_of(role)]
    sentences = [words(f"rules.brief-{details.side}")] if f"rules.brief-{details.side}" in words else []
    for ability in [*abilities, details.trait] if details.trait else abilities:
        key = f"rules.{ability.name}.brief"
        special = f"{key}-{getattr(ability, 'among', '')}"
        sentences.append(words(special if special in words else key, count=getattr(ability, "victims", 2)))
    return _joined([_joined(sentences) or words("rules.plain"), details.note[words.rating]])


def small_print(words: Words, role: str) -> str:
    """What a brief leaves out, and its player cannot do without: a side that is not obvious, and any limits."""
    details, turns = words.script.roles[role], words.script.turns_of(role)
    attacks = any(turn.ability.name in ("kill", "poison", "silence") for turn in turns)
    obvious = {"town": not attacks, "mafia": words.role(role).startswith("Mafi")}.get(details.side, False)
    sentences = [words(key)] if not obvious and (key := f"rules.card.side-{details.side}") in words else []
    for turn in turns:
        ability = turn.ability
        sentences += [words("rules.card.last-word")] if turn.last_word == role else []
        only_meets = getattr(ability, "mafia", "") == "absent" and not details.trait
        sentences += [words("rules.card.partner")] if only_meets else []
        sentences += _parameters(words, ability, f"card.{ability.name}-", "card.")
    return _joined(sentences)


def describe_role(words: Words, role: str) -> str:
    details = words.script.roles[role]
    sentences = [f"{words.role(role)}.", words(f"rules.side-{details.side}")]
    if details.paired_with:
        sentences.append(words("rules.pair"))
    for turn in words.script.turns_of(role):
        sentences += _describe_turn(words, turn)
    if details.trait:
        sentences += _describe(words, details.trait.name, details.trait)
    if not details.trait and not words.script.turns_of(role):
        sentences.append(words("rules.plain"))
    return _joined([*sentences, details.note[words.rating]])


def describe_game(words: Words, options: Options) -> list[str]:
    """Everything but the roles, a paragraph each."""
    script = words.script
    calls = ", ".join(words.call(turn) for turn in script.turns)
    chosen = []
    for name in script.option_names:
        value = getattr(options, name)
        key = f"rules.{name}-{str(value).lower()}"
        if key in words or (value and (key := f"rules.{name}") in words):
            chosen.append(words(key, text=words.duration(options.discussion * 60)))
    return [
        _joined([f"{words.title}.", script.about[words.rating], words("rules.players", count=script.min_players)]),
        _joined([words("rules.night", text=calls), words("rules.common")]),
        _joined([*_describe(words, script.day.name, script.day), *chosen]),
        _joined([words("rules.town-wins"), *_describe(words, "ending", script.ending)]),
    ]


def _describe_turn(words: Words, turn: Turn) -> list[str]:
    sentences = _describe(words, turn.ability.name, turn.ability)
    if turn.from_night > 1:
        sentences.append(words("rules.from-night", count=turn.from_night))
    if turn.last_word:
        sentences.append(words("rules.last-word", role=words.the_role(turn.last_word)))
    shared = len(turn.held_by) > 1 or words.script.roles[turn.held_by[0]].several
    if shared and "player" in turn.ability.choices:
        sentences.append(words(f"rules.team-{turn.team}"))
    if turn.stopped_by_block_on != "all":
        sentences.append(words(f"rules.stopped-by-{turn.stopped_by_block_on}"))
    return sentences


def _describe(words: Words, name: str, ability: Any) -> list[str]:
    return [words(f"rules.{name}.does"), *_parameters(words, ability, f"{name}.", "any.")]


def _parameters(words: Words, ability: Any, *prefixes: str) -> list[str]:
    sentences = []
    # A subclass's own parameters say what it does; the inherited limits come after.
    for field in sorted(fields(ability), key=lambda field: field.name not in type(ability).__annotations__):
        value = getattr(ability, field.name)
        keys = [f"rules.{prefix}{field.name}-{str(value).lower()}" for prefix in prefixes]
        keys += [f"rules.{prefix}{field.name}" for prefix in prefixes] if value else []
        if key := next((key for key in keys if key in words), None):
            count = value if type(value) is int else None
            sentences.append(words(key, count=count, text=_named(words, field.type, value)))
    return sentences


def _named(words: Words, kind: object, value: Any) -> str:
    if isinstance(value, tuple):
        return words.listed([_named(words, get_args(kind)[0], each) for each in value])
    return words.the_role(value) if kind is RoleId else words.the_turn(value) if kind is TurnId else str(value)


def _joined(sentences: list[str]) -> str:
    return " ".join(filter(None, sentences))
