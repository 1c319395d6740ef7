"""What a script may legally say, but surely did not mean."""

from collections.abc import Iterator

from narrator.errors import suggestion
from narrator.game.decks import default_deck
from narrator.game.roles.ability import Targeting, ability_of
from narrator.game.roles.ambush import Ambush
from narrator.game.roles.block import Block
from narrator.game.roles.defect import Defect
from narrator.game.roles.heartbreak import Heartbreak
from narrator.game.roles.kill import Kill
from narrator.game.roles.martyr import Martyr
from narrator.game.roles.meet import Meet
from narrator.game.roles.outlast import Outlast
from narrator.game.roles.potions import Potions
from narrator.game.roles.save import Save
from narrator.game.roles.succession import Succession
from narrator.game.script import MAX_SEATS, Role, Script, Turn
from narrator.sections import Section, slug

Oddity = tuple[tuple[str, ...], str]  # the place, as nested keys, and what is odd there


def oddities(script: Script) -> Iterator[Oddity]:
    turns = list(script.turns.values())
    members = {role.id for role in script.roles.values() if role.side == "mafia"}
    if not any(isinstance(turn.ability, Kill) and members & set(turn.held_by) for turn in turns):
        yield ("turns",), 'the Mafia never kills. Add a turn with held_by = "mafia members" and ability = "kill".'
    for place, turn in enumerate(turns):
        if isinstance(turn.ability, Potions) and not any(map(script.is_mafia_kill, turns[:place])):
            yield ("turns", turn.id, ""), 'there is no victim to heal yet. Move it after the Mafia\'s turn in "night".'
        if turn.ability.name == "matchmake" and not any(other.ability.wakes_the_chosen for other in turns[place:]):
            yield ("turns", turn.id, ""), 'the lovers are never told. Add a later turn with ability = "lovers-meet".'
        for key, problem in (*_of_protection(script, turn), *_of_turn(turn, turns[place + 1 :])):
            yield ("turns", turn.id, key), problem
    deck = Section(script.source, script.id).section("deck")
    for key in ("plain", "mafia", "always"):
        for word in deck.texts(key, []):
            if not script.roles_named(word):
                yield (
                    ("deck", key),
                    f'there is no role "{word}", so it is passed over. {suggestion(word, script.roles)}',
                )
    dealt = {role for players in range(script.min_players, MAX_SEATS + 1) for role in default_deck(script, players)}
    for role in script.roles.values():
        for key, problem in _of_role(script, role, dealt):
            yield ("roles", role.id, key), problem


def _of_protection(script: Script, turn: Turn) -> Iterator[tuple[str, str]]:
    ability = turn.ability
    if not isinstance(ability, Save | Block):
        return
    if isinstance(ability, Save) and not ability.stops:
        yield "", 'this save stops nothing. Add the attacks that it stops, like stops = ["mafia"].'
    for other in ability.stops:
        if ability_of(script.turns[other]).unstoppable:
            yield "stops", f'nothing stops "{other}". Take it out of this list.'
        elif not script.turns[other].ability.kills_at_night:
            yield "stops", f'"{other}" is not a night attack, so nothing is stopped. Name a turn that kills.'
    if isinstance(ability, Block) and ability.dies_with and not ability.stops:
        yield "dies_with", 'this applies only to the attacks in "stops", and there are none. Add one.'


def _of_turn(turn: Turn, later: list[Turn]) -> Iterator[tuple[str, str]]:
    ability = turn.ability
    visits = [other.id for other in later if isinstance(other.ability, Targeting)]
    if isinstance(ability, Block) and not ability.stops and not any(other.ability.chooses for other in later):
        yield "", 'a block stops only later turns, and none follows. Move it earlier in "night".'
    if isinstance(ability, Ambush) and visits:
        yield "", f'its holder is told of visitors before "{visits[0]}" has chosen. Move it to the end of "night".'
    if isinstance(ability, Meet) and turn.from_night > 1:
        yield "from_night", "meetings are held on night 1 alone, so this one never is. Remove this line."
    if isinstance(ability, Defect) and ability.becomes in turn.held_by:
        yield "becomes", "its holder has this role already. Name another."
    if turn.last_word and turn.last_word not in turn.held_by:
        yield "last_word", f'"{turn.last_word}" does not hold this turn. Add the role to "held_by".'


def _of_role(script: Script, role: Role, dealt: set[str]) -> Iterator[tuple[str, str]]:
    trait = role.trait
    if role.id not in dealt and role.id not in (script.deck.plain, script.deck.mafia, *script.deck.on_request):
        yield "", "no default deck deals this role. Put it in one under [deck.default], or choose it with --deck."
    if isinstance(trait, Heartbreak) and role.paired_with != role.id and not role.several:
        yield "ability", f'this takes two holders. Add paired_with = "{role.id}".'
    if isinstance(trait, Martyr) != (role.side == "idiots"):
        yield "side", 'side = "idiots" and ability = "martyr" win only together. Give the role both, or neither.'
    if isinstance(trait, Outlast) and role.side != "loner":
        yield "side", 'ability = "outlast" is for a role that plays alone. Write side = "loner".'
    if isinstance(trait, Succession) and not trait.line:
        yield "line", "nobody is next in line. Name a role."
    for other in script.roles.values():
        if other is role:
            break
        if role.card and slug(other.card) == slug(role.card):
            yield "card", f'"{other.id}" has the {role.card} too. For a deal with playing cards, give each its own.'
