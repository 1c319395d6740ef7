"""What the whole table can tell about the cards. Who is called, and who is asked, rests on this alone."""

from collections import Counter
from collections.abc import Sequence

from narrator.game.options import Options
from narrator.game.script import Script


class Knowledge:
    def __init__(self, script: Script, roles: Sequence[str]) -> None:
        # In the script's order, since the order of the seats is a secret.
        self.deck = Counter({role: roles.count(role) for role in script.roles if role in roles})
        self.exposed: dict[int, str] = {}  # the dead whose role is public
        self.taken: set[int] = set()  # the dead whose card someone else plays on with
        self.taken_again = 0  # cards taken a second time, each of which might be of any role
        self.spent: Counter[str] = Counter()  # cards publicly given up for another
        self.heirs_to_call: list[str] = []  # roles that may have been promoted without knowing it
        self.gained: Counter[str] = Counter()  # roles that players might change into
        self._unsettled: set[str] = set()  # roles that a living holder might have given up
        for role, cards in self.deck.items():
            trait = script.roles[role].trait
            changes = [turn.ability.changes_into for turn in script.turns_of(role)]
            for new_role in (*changes, trait.changes_into if trait else ""):
                if new_role:
                    self.gained[new_role] += cards
                    self._unsettled.add(role)
            if trait:
                self._unsettled.update(trait.heirs(Options(full_succession=True)), [role] * trait.takes_cards)

    def least_alive(self, roles: Sequence[str], dead: Sequence[int]) -> int:
        """How many living players must hold one of these roles."""
        cards = sum(self.deck.get(role, 0) for role in roles if role not in self._unsettled)
        return max(cards - sum(seat not in self.exposed or self.exposed[seat] in roles for seat in dead), 0)

    def most_alive(self, role: str) -> int:
        """How many living players might hold this role."""
        cards = self.deck.get(role, 0) + self.gained.get(role, 0) - self.spent.get(role, 0)
        if role in self.deck or role in self.gained:
            cards += self.taken_again
        if cards > 0 and self.exposed:
            cards -= len([seat for seat, held in self.exposed.items() if held == role and seat not in self.taken])
        return max(cards, 0)
