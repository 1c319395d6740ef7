"""The longest that a secret could be, for all that the table knows. An earphone takes that long over the real one.

What a turn might tell is read from its ability's declarations, so a new ability needs nothing here.
"""

from collections.abc import Iterable, Iterator

from narrator.game.forms import Found
from narrator.game.machine import Game
from narrator.game.questions import NightChoice
from narrator.game.script import Turn
from narrator.messages import Text, listed, sentences
from narrator.play.live import LiveGame
from narrator.telling.confidant import Confidant
from narrator.telling.rules import brief, small_print
from narrator.telling.words import Words


def longest(live: LiveGame, texts: Iterable[Text]) -> Text:
    return max(texts, key=live.stage.whisper_seconds, default="")


def longest_names(live: LiveGame, count: int) -> list[Text]:
    """As players, and not as bare words, since a language may inflect them."""
    names = map(live.words.name, range(1, len(live.words.players) + 1))
    return sorted(names, key=live.stage.whisper_seconds, reverse=True)[: max(count, 0)]


def longest_list(live: LiveGame, count: int) -> Text:
    return listed(longest_names(live, count))


def every_card(live: LiveGame, **manner: bool) -> Iterator[Text]:
    """Deals the public deck in a fixed order to players who all have the longest name."""
    plan = live.plan
    words = Words(
        plan.script, [max(live.words.players, key=live.stage.whisper_seconds)] * len(plan.decks[0]), plan.rating
    )
    for deck in plan.decks:
        game = Game(plan.script, deck, plan.options)
        for seat in range(1, len(deck) + 1):
            yield sentences(*Confidant(words, game.view(seat)).card(**manner))


def longest_notice(live: LiveGame, turn: Turn) -> Text:
    words, ability, name = live.words, turn.ability, longest_list(live, 1)
    most = live.public.most_holders(turn) if ability.wakes_the_chosen else len(words.players)
    card = longest(live, map(words.the_role, live.public.deck)) if ability.shows_cards else ""
    lines = (
        words(f"secret.{key}", name=name, names=longest_list(live, min(count, most)), role=card, other=card)
        for key, count in ability.notices.items()
    )
    return longest(live, lines)


def longest_finding(live: LiveGame, turns: Iterable[Turn], *, may_be_blocked: bool = True) -> Text:
    words, name = live.words, longest_list(live, 1)
    extremes = (
        found
        for turn in turns
        for found in turn.ability.findings.extremes(
            words.script.roles, tuple(range(1, live.public.most_found(turn) + 1))
        )
    )
    lines = (
        words(
            f"secret.finding-{answer}",
            name=name,
            role=role and words.the_role(role),
            others=longest_list(live, len(players)),
        )
        for answer, role, players in (*[Found("blocked")] * may_be_blocked, *extremes)
    )
    return longest(live, lines)


def longest_promotion(live: LiveGame, role: str) -> Text:
    words = live.words
    return words("secret.new-role", role=words.the_role(role)) if live.public.might_be_promoted_to(role) else ""


def longest_on_waking(live: LiveGame, turn: Turn) -> Text:
    words = live.words
    promotions = (
        longest_promotion(live, role) for role in turn.held_by for _ in range(live.public.most_promotions(role))
    )
    parts = [words("secret.whose", name=longest_list(live, 1), text=text) for text in promotions]
    blocks = live.public.most_told_blocks(before=turn.id)
    if blocks and turn.stopped_by_block_on != "nobody":
        several = live.public.most_holders(turn) > 1
        partly = words("secret.blocked-partly", names=longest_list(live, blocks)) if several else ""
        parts.append(longest(live, [words("secret.blocked-blocked"), partly]))
    return sentences(*parts, longest_notice(live, turn))


def longest_suggestion(live: LiveGame, question: NightChoice) -> Text:
    words, form, count = live.words, question.form, question.most_holders - 1
    answer = longest(live, [words(form.lines.decline), *(form.label(words, each) for each in form.offered)])
    return words("seats.suggests", names=longest_list(live, count), count=1, other=answer)


def longest_news(live: LiveGame, role: str) -> Text:
    """What Confidant.news might have for a holder of this role."""
    words, public, team = live.words, live.public, []
    for turn in live.plan.script.turns_of(role):
        others = public.most_holders(turn) - 1
        if others > 0 and turn.ability.chooses and not turn.ability.decides_alone:
            arrivals = {held: public.most_arrivals(turn, held) for held in turn.held_by}
            if arrivals[role]:
                team.append(words("secret.team", names=listed(longest_names(live, others), "hurried")))
            if count := min(sum(arrivals.values()) + public.cards_taken_lately(), others):
                team.append(words("secret.joins", names=listed(longest_names(live, count), "hurried"), count=count))
    return sentences(longest_promotion(live, role), longest(live, team))


def longest_account(live: LiveGame) -> Text:
    """A seat's role, with a result for every night so far."""
    words, public = live.words, live.public
    company = words("secret.shown-mafia", names=longest_list(live, public.most_mafia + 1))
    cards = (
        sentences(words("deal.role", role=words.role(role)), company, brief(words, role), small_print(words, role))
        for role in public.roles_in_play
    )
    result = words("secret.on-night", count=9, text=longest_finding(live, words.script.turns.values()))
    turns = {turn.id: turn for role in public.roles_in_play for turn in words.script.turns_of(role)}.values()
    chosen = [longest_notice(live, turn) for turn in turns if turn.ability.wakes_the_chosen]
    return sentences(longest(live, cards), *chosen, *[result] * live.board.round)
