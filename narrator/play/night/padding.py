"""How long an earphone takes over a secret: as long as the longest that it could be, for all that the table knows."""

from collections.abc import Iterable

from narrator.game.events import Event
from narrator.game.script import Turn
from narrator.play.handover import longest_names, longest_of
from narrator.play.live import LiveGame
from narrator.telling.confidant import in_one_breath

# Every seat waits for the longest message, which is seldom said. When it is, it is said this much faster.
HURRY_AT_NIGHT, HURRY_AT_THE_DEAL = 1.2, 1.12
_NEVER_HURRIED_SECONDS = 3.5


def window(live: LiveGame, messages: Iterable[str], hurry: float = HURRY_AT_NIGHT) -> float:
    if live.stage.private.kind != "earphone":
        return 0
    longest = longest_of(live, messages)
    return round(max(longest / hurry, min(longest, _NEVER_HURRIED_SECONDS)), 2)


def longest_list(live: LiveGame, count: int) -> str:
    return live.words.listed(longest_names(live, count))


def might_be_promoted_to(live: LiveGame, role: str) -> bool:
    """Whether a death since the previous night fell may have given someone this role."""
    world, roles = live.game.world, live.plan.script.roles
    dead = [seat for event in _lately(live) if event.kind == "died" for seat in event.seats]
    for source in world.known.deck:
        trait = roles[source].trait
        passes_on = trait and not trait.may_decline and role == (source if trait.heirs(world) else trait.changes_into)
        if passes_on and any(world.known.exposed.get(seat, source) == source for seat in dead):
            return True
    return False


def longest_promotion(live: LiveGame, role: str) -> str:
    words = live.words
    return words("secret.new-role", role=words.the_role(role)) if might_be_promoted_to(live, role) else ""


def longest_news(live: LiveGame, role: str) -> str:
    """What Confidant.news might have for a holder of this role."""
    words, known = live.words, live.game.world.known
    team = [""]
    for turn in live.plan.script.turns_of(role):
        others = min(sum(map(known.most_alive, turn.held_by)), len(live.living)) - 1
        if others > 0 and turn.ability.chooses and turn.ability.form != "volunteers":
            arrivals = {held: _arrivals(live, turn, held) for held in turn.held_by}
            takers = sum(event.kind in ("robbed", "returned") for event in _lately(live))
            if arrivals[role]:
                team.append(words("secret.team", names=in_one_breath(words, longest_names(live, others))))
            if count := min(sum(arrivals.values()) + takers, others):
                team.append(words("secret.joins", names=in_one_breath(words, longest_names(live, count)), count=count))
    return f"{longest_promotion(live, role)} {max(team, key=live.stage.whisper_seconds)}".strip()


def _arrivals(live: LiveGame, turn: Turn, role: str) -> int:
    """How many might have come into this role unannounced, and found others in its turn."""
    world, script = live.game.world, live.plan.script
    known = world.known
    defectors = [
        source for each in script.turns.values() if each.ability.changes_into == role for source in each.held_by
    ]
    count = sum(map(known.most_alive, defectors)) if live.board.round > 1 else 0
    if might_be_promoted_to(live, role):
        # An outsider inherits only when no heir is left in the team.
        heirs = world.heirs_of(role)
        count += not heirs or any(known.most_alive(held) for held in turn.held_by if held not in (role, *heirs))
    return count


def _lately(live: LiveGame) -> list[Event]:
    """What the table has heard since the previous night fell."""
    found = []
    for event in reversed(live.game.events):
        if event.kind == "night" and event.count < live.board.round:
            break
        if event.audience.includes(None):
            found.append(event)
    return found
