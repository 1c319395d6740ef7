"""What abilities and days say about themselves, which anyone may read. A subclass's fields are what a script may set.

What they do to the world is in `roles/` and `days/`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal

from narrator.game.options import Options

ChoiceKind = Literal["player", "yes-no", "each-alone"]


@dataclass(frozen=True)
class TurnRules:
    """Padding, slots and filler are worked out from what a turn may tell, and the game lets it tell nothing else."""

    name: ClassVar[str]
    choices: ClassVar[tuple[ChoiceKind, ...]] = ("player",)  # asked in this order; none for a meeting
    choice_names: ClassVar[tuple[str, ...]] = ()  # what a record calls them, where they differ in kind
    notices: ClassVar[Mapping[str, int]] = {}  # what it may tell on waking -> the most players that this names
    # Its notice rests on tonight's earlier turns. Where that cannot be told, the holder answers without it.
    may_answer_unseeing: ClassVar[bool] = False
    # It wakes two players whom an earlier turn has chosen tonight, and who do not know it, in place of its holders.
    wakes_the_chosen: ClassVar[bool] = False
    finds_by_role: ClassVar[bool] = False  # its finding rests on the chosen player's role alone
    changes_when: ClassVar[Literal["chosen", "model-dies"]] = "chosen"  # for one that `changes_into` a role

    @property
    def findings(self) -> tuple[str, ...]:
        """What it may tell of the player who was chosen."""
        return ()

    @property
    def upsets_later_turns(self) -> bool:
        """Whether it can change what a later turn finds the same night."""
        return False

    @property
    def chooses(self) -> bool:
        return bool(self.choices)

    @property
    def decides_alone(self) -> bool:
        return "each-alone" in self.choices

    @property
    def changes_into(self) -> str:
        return ""

    @property
    def tells_of_blocks(self) -> bool:
        """Whether it blocks players, and they hear of it."""
        return False

    @property
    def kills_at_night(self) -> bool:
        return False

    @property
    def mafia_presence(self) -> str:
        """For a meeting: whether the Mafia is "absent", "shown" or "present"."""
        return "absent"


@dataclass(frozen=True)
class TraitRules:
    name: ClassVar[str]
    option: ClassVar[str] = ""  # the table's option that it obeys

    @property
    def changes_into(self) -> str:
        return ""

    @property
    def may_decline(self) -> bool:
        """Whether its holder may die without showing it, so that every hidden death needs the same pause."""
        return False

    @property
    def survives_taking(self) -> bool:
        """Whether a player who comes back from the dead with this card gets its role."""
        return True

    @property
    def outlasts_the_sides(self) -> bool:
        """Whether the game goes on for as long as its holder lives."""
        return False

    def heirs(self, options: Options) -> tuple[str, ...]:
        """The roles that its holder's death may promote."""
        return ()


@dataclass(frozen=True)
class DayRules:
    name: ClassVar[str]
    may_have_mayor: ClassVar[bool] = False

    def votes_needed(self, voters: int) -> int:
        """The hands that put a player out, or 0 where it is just the most."""
        return 0

    @property
    def option(self) -> str:
        """The table's option that it obeys."""
        return ""
