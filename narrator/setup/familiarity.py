"""How much of a game its table has heard before, so that the narrator is long once and short after."""

from collections.abc import Container

from narrator.storage.plan import Familiarity, Plan


def kind_of_game(plan: Plan) -> str:
    """Games of one kind are explained in the same words. history.json keeps these."""
    return f"{plan.script.id} {'phones' if plan.phones else plan.secrets} {plan.night}"


def familiarity(plan: Plan, just_played: Plan | None, played: Container[str]) -> Familiarity:
    if kind_of_game(plan) not in played:
        return "new"
    return "rematch" if just_played and _table(plan) == _table(just_played) else "played"


def _table(plan: Plan) -> tuple[object, ...]:
    return kind_of_game(plan), plan.names, sorted(plan.roles), plan.options, plan.eyes_free
