"""Whom the table suspects, reasoned from public facts alone. A rule of thumb, not a full inference."""

from random import Random

from narrator.bots.common_knowledge import Claim, CommonKnowledge

STRONG_CASE = 0.65  # suspicion that no longer rests on a hunch


class Opinion:
    def __init__(self, common: CommonKnowledge, rng: Random) -> None:
        self._common = common
        self._rng = rng
        self._tamer_roles = common.script.roles_whose(lambda trait: trait.tells_of_neighbours, common.deck)
        self._hunches: list[float] = []
        self._round = self._news = -1
        self.trust: dict[int, float] = {}  # claimant -> the chance that they tell the truth
        self.suspicion: dict[int, float] = {}  # living seat -> the chance that they are in the Mafia
        self.ranking: list[int] = []  # the living, most suspected first
        self.members_left = 0.0

    def refresh(self) -> None:
        common = self._common
        if (self._round, self._news) == (common.round, common.news):
            return
        if self._round != common.round:
            # The drift of the day's talk, which is what settles a table with no evidence.
            self._hunches = [0.85 + 0.3 * self._rng.random() for _ in range(common.players + 1)]
        self._round, self._news = common.round, common.news
        self.trust = self._weigh_claims() if common.claims else {}
        self.members_left = self._count_members()
        base = min(self.members_left / max(len(common.living), 1), 0.5)
        suspicion = {seat: base * self._hunches[seat] for seat in common.living}
        for seat in common.today.antics.intersection(suspicion):
            suspicion[seat] = min(suspicion[seat] * 1.05, 0.6)
        for claimant, trust in self.trust.items():
            if claimant in suspicion:
                suspicion[claimant] = (1 - trust) * (0.85 + self._hunches[claimant] / 10)
        for claimant, trust in self.trust.items():
            for seat, guilty in common.claims[claimant].findings.items():
                if seat in suspicion and not (guilty and seat in self.trust and suspicion[seat] > 0.3):
                    suspicion[seat] += trust * (guilty - suspicion[seat])
        for tamer, trust in self._tamers():
            self._heed_the_bear(suspicion, tamer, trust)
        for seat, guilty in common.guilt.items():
            if seat in suspicion:
                suspicion[seat] = guilty
        self.suspicion = suspicion
        self.ranking = sorted(suspicion, key=suspicion.__getitem__, reverse=True)

    def _tamers(self) -> list[tuple[int, float]]:
        """Those who are known to keep a bear, or say that they do, and how far each is believed."""
        common = self._common
        if not self._tamer_roles:
            return []
        claimed = {seat: trust for seat, trust in self.trust.items() if common.claims[seat].role in self._tamer_roles}
        return [*(claimed | {seat: 1.0 for seat, role in common.roles.items() if role in self._tamer_roles}).items()]

    def _heed_the_bear(self, suspicion: dict[int, float], tamer: int, trust: float) -> None:
        guilt, mornings = self._common.guilt, dict.fromkeys((frozenset(a), b) for a, b in self._common.beside(tamer))
        cleared = {seat for neighbours, growled in mornings if not growled for seat in neighbours}
        for seat in cleared.intersection(suspicion):
            suspicion[seat] *= 1 - trust
        for neighbours, growled in mornings:
            if growled and not any(map(guilt.get, neighbours)):
                suspects = neighbours - cleared - guilt.keys()
                for seat in suspects.intersection(suspicion):
                    suspicion[seat] += trust * (1 - suspicion[seat]) * 0.9 / len(suspects)

    def _count_members(self) -> float:
        common = self._common
        left = float(common.members)
        for seat, cause in common.causes.items():
            if seat in common.guilt:
                left -= common.guilt[seat]
            elif cause != "night":
                named_by = [trust for by, trust in self.trust.items() if common.claims[by].findings.get(seat)]
                left -= max(named_by, default=common.members / common.players)
        return max(left, 1)

    def _weigh_claims(self) -> dict[int, float]:
        common = self._common
        claims = common.claims.values()
        weights = {claim.seat: self._weight(claim) for claim in claims}
        # The more who have died unseen, the likelier that a role's true holder is not there to object.
        unopposed_lie = 0.1 + len(common.causes.keys() - common.roles.keys()) / common.players / 2
        trust = {}
        for claim in claims:
            others = [other for other in claims if other is not claim and other.role == claim.role]
            if sum(other.seat not in common.roles for other in others) < common.cards_unseen(claim.role):
                others = [other for other in others if other.findings.get(claim.seat) or claim.findings.get(other.seat)]
            against = unopposed_lie + sum(weights[other.seat] for other in others)
            trust[claim.seat] = weights[claim.seat] / (weights[claim.seat] + against)
        return trust

    def _weight(self, claim: Claim) -> float:
        common = self._common
        if claim.seat in common.roles:
            return 1000 if common.roles[claim.seat] == claim.role else 0
        if common.cards_unseen(claim.role) <= 0:
            return 0
        weight = 5.0 if common.causes.get(claim.seat) == "night" else 1.0
        for seat, guilty in claim.findings.items():
            if seat in common.guilt:
                # Not 0: an honest finding goes stale when a player changes sides.
                weight *= 0.02 if common.guilt[seat] != guilty else 3 if guilty else 1
            elif guilty and common.causes.get(seat) == "night":
                weight *= 0.3
        for witness in common.claims.values():
            if witness.role != claim.role:
                for seat in witness.findings.keys() & claim.findings.keys():
                    weight *= 1.5 if witness.findings[seat] == claim.findings[seat] else 0.3
        return weight
