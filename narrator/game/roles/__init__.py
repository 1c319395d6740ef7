"""One small file per ability. Listing a class here lets scripts name it."""

from narrator.game.roles.ability import NightAbility, Trait
from narrator.game.roles.ambush import Ambush
from narrator.game.roles.block import Block
from narrator.game.roles.bomb import Bomb
from narrator.game.roles.comeback import Comeback
from narrator.game.roles.confess import Confess
from narrator.game.roles.defect import Defect
from narrator.game.roles.defend import Defend
from narrator.game.roles.desert import Desert
from narrator.game.roles.famine import Famine
from narrator.game.roles.growl import Growl
from narrator.game.roles.heartbreak import Heartbreak
from narrator.game.roles.idolise import Idolise
from narrator.game.roles.investigate import Investigate
from narrator.game.roles.kill import Kill
from narrator.game.roles.last_shot import LastShot
from narrator.game.roles.martyr import Martyr
from narrator.game.roles.matchmake import LoversMeet, Matchmake
from narrator.game.roles.meet import Meet
from narrator.game.roles.outlast import Outlast
from narrator.game.roles.poison import Poison
from narrator.game.roles.potions import Potions
from narrator.game.roles.revenge import Revenge
from narrator.game.roles.rob import Rob
from narrator.game.roles.save import Save
from narrator.game.roles.silence import Silence
from narrator.game.roles.succession import Succession

NIGHT_ABILITIES: dict[str, type[NightAbility]] = {
    ability.name: ability
    for ability in (
        *(Ambush, Block, Defect, Defend, Idolise, Investigate, Kill),
        *(LoversMeet, Matchmake, Meet, Poison, Potions, Save, Silence),
    )
}
TRAITS: dict[str, type[Trait]] = {
    trait.name: trait
    for trait in (
        *(Bomb, Comeback, Confess, Desert, Famine, Growl, Heartbreak),
        *(LastShot, Martyr, Outlast, Revenge, Rob, Succession),
    )
}
