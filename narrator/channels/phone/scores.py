"""Who has won how many of the evening's games."""

from collections.abc import Iterable
from dataclasses import replace

from narrator.ports.phones import Score, Unmasked
from narrator.text import fold


class Scores:
    def __init__(self, table: Iterable[Score] = ()) -> None:
        self.table = tuple(table)  # the leader first

    def add(self, cast: Iterable[Unmasked]) -> None:
        scores = {fold(score.name): score for score in self.table}
        for player in cast:
            before = scores.get(fold(player.name), Score(player.name, 0, 0))
            scores[fold(player.name)] = Score(player.name, before.wins + player.won, before.games + 1)
        self.table = tuple(sorted(scores.values(), key=lambda score: (-score.wins, score.games)))

    def rename(self, old: str, new: str) -> None:
        """One who takes a name that has a score already has come back to it."""
        if fold(old) == fold(new) or all(fold(score.name) != fold(new) for score in self.table):
            self.table = tuple(replace(score, name=new) if score.name == old else score for score in self.table)
