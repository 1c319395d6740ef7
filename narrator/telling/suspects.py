"""Whether the table can tell that only the Mafia kills at night."""

from collections import Counter
from collections.abc import Sequence

from narrator.game.events import Event, NightFalls, RoleKnown, Shown, TookCard
from narrator.game.script import Script


class OtherKillers:
    """Follows the cards outside the Mafia that can kill at night, from public events alone."""

    def __init__(self, script: Script, deck: Sequence[str]) -> None:
        killing = {role for turn in script.turns.values() if turn.ability.kills_at_night for role in turn.held_by}
        self._cards = Counter(role for role in deck if role in killing and script.roles[role].side != "mafia")
        self._known_dead: Counter[str] = Counter()
        self._card_taken = False
        self.ruled_out = not self._cards  # for the latest night

    def note(self, event: Event) -> None:
        if isinstance(event, RoleKnown) and not isinstance(event, Shown):
            self._known_dead[event.role] += 1
        elif isinstance(event, TookCard):
            self._card_taken = True
        elif isinstance(event, NightFalls) and self._cards:
            self.ruled_out = not self._card_taken and self._cards <= self._known_dead
