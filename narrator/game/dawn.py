"""The night's attacks land together."""

from narrator.game.events import HINDSIGHT, TABLE, Dawn, Foiled, NobodyDied, Struck, Withstood
from narrator.game.questions import Asking
from narrator.game.roles.ability import ability_of
from narrator.game.world import Deed, World


def land_attacks(world: World) -> Asking[None]:
    night = world.night
    for deed in night.deeds:
        yield from ability_of(deed.turn).at_dawn(world, deed)
    attacks = [attack for attack in night.attacks if attack.target in world.living]

    # A death can undo a save, which can add a death: repeat until nothing changes.
    dying: set[int] = set()
    hardy = {attack.target for attack in attacks if world.wounds[attack.target] < world.role(attack.target).survives}
    while True:
        unshielded = [attack for attack in attacks if not _shields(world, attack, dying)]
        landed = [attack for attack in unshielded if attack.target not in hardy or ability_of(attack.turn).unstoppable]
        victims = {attack.target for attack in landed}
        victims |= {deed.target for deed in night.deeds if ability_of(deed.turn).also_dies(world, deed, landed)}
        if victims == dying:
            break
        dying = victims

    world.tell(Dawn(TABLE, world.round))
    foiled = [attack for attack in attacks if attack not in unshielded]
    withstood = [attack for attack in unshielded if attack not in landed]
    world.wounds.update({attack.target for attack in withstood})
    for attack in withstood:
        world.tell(Withstood(HINDSIGHT, attack.target, attack.turn.id))
    for attack in landed:
        world.tell(Struck(HINDSIGHT, attack.target, attack.turn.id))
    for attack in foiled:
        shield = _shields(world, attack, dying)[0]
        world.tell(Foiled(HINDSIGHT, attack.target, attack.turn.id, shield.actors))
    for deed in night.deeds:
        ability_of(deed.turn).announce(world, deed, foiled, dying)
    world.kill(dying, "night")
    if not world.queue:
        world.tell(NobodyDied(TABLE))


def _shields(world: World, attack: Deed, dying: set[int]) -> list[Deed]:
    if ability_of(attack.turn).unstoppable:
        return []
    return [
        deed
        for deed in world.night.deeds
        if ability_of(deed.turn).guards(world, deed) == attack.target
        and ability_of(deed.turn).shields(world, deed, attack, dying)
    ]
