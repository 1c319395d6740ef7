"""Counts a vote: by a show of hands, or one voter at a time on the pad or on phones."""

from collections import Counter

from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Option, Prompt, Secret
from narrator.dialogue.stage import Routine
from narrator.game.questions import PASS, YES, Question
from narrator.play.handover import in_lap_order
from narrator.play.live import LiveGame
from narrator.play.phone_calls import vote_on_phones

_EVERYONE_NAMES_A_PLAYER = ("poll", "run-off")
_AFTER_A_PLEA = ("trial", "duel")


def count(live: LiveGame, question: Question) -> Routine[tuple[int, ...]]:
    plan, stage, words = live.plan, live.stage, live.words
    if question.topic == "evening-vote" and len(question.offered) > 1:
        yield from stage.speak(*live.announcer.once("day.explain-evening-vote"))
    if not (plan.phones or plan.eyes_free or plan.options.secret_ballot or question.topic in _EVERYONE_NAMES_A_PLAYER):
        return (yield from _by_hands(live, question))
    begun = any(key.startswith(live.this_step("")) for key in live.journal.notes)
    if question.topic in _AFTER_A_PLEA and not plan.phones and not begun:
        yield from ask(stage, Prompt("ready", words("vote.ready"), options.ready(words), default=YES, discussion=True))
    if question.one_vote_each:
        votes = yield from _one_by_one(live, question, 0)
        totals = Counter(votes.values())
        hands = tuple(totals[seat] for seat in question.offered)
    else:
        counts = []
        for seat in question.offered:
            counts.append(sum((yield from _one_by_one(live, question, seat)).values()))
        hands = tuple(counts)
    named = [(seat, total) for seat, total in zip(question.offered, hands, strict=True) if total or len(hands) <= 3]
    lines = [
        words("vote.total", name=words.name(seat), count=total)
        for seat, total in sorted(named, key=lambda each: each[1])
    ]
    live.announce_next = lines or [words("vote.no-votes")]
    return hands


def _by_hands(live: LiveGame, question: Question) -> Routine[tuple[int, ...]]:
    words, voters = live.words, len(question.voters)
    half = (voters + 1) // 2
    needed = {"trial": voters // 2 + 1, "pre-vote": half, "evening-vote": half}.get(question.topic, voters)
    hands: list[int] = []
    for seat in question.offered:
        key = live.this_step("hands", seat)
        if live.recall(key) is None:
            most = voters - sum(hands) if question.one_vote_each else voters
            prompt = Prompt(
                "hands",
                words(f"vote.{question.topic}", name=words.name(seat), count=needed),
                options.hands(words, most),
                refusals=dict.fromkeys(range(most + 1, 100), words("vote.too-many", count=most)),
                about=seat,
                discussion=not hands,
            )
            live.remember(key, (yield from ask(live.stage, prompt)))
        hands.append(live.recall(key))
    live.announce_next = [words("acknowledge")]
    return tuple(hands)


def _one_by_one(live: LiveGame, question: Question, candidate: int) -> Routine[dict[int, int]]:
    """Each voter's yes or no on one candidate, or with none, the candidate whom they name."""
    stage, words = live.stage, live.words
    secret = live.plan.options.secret_ballot
    key = live.this_step("vote", candidate)
    line, choices = _ballot_paper(live, question, candidate)
    by_phone = [seat for seat in question.voters if stage.phones and seat in stage.phones.seats]
    if by_phone:
        yield from vote_on_phones(live, key, by_phone, choices, candidate)
    on_the_pad = [seat for seat in in_lap_order(live, question.voters) if live.recall(f"{key}/{seat}") is None]
    if on_the_pad:
        stage.prepare(words("lap.seat", name=words.name(seat)) for seat in on_the_pad)
        yield from stage.speak(line, *live.announcer.once("vote.lap-secret" if secret else "vote.lap"))
    for seat in on_the_pad:
        name = words("lap.seat", name=words.name(seat))
        stage.cue("pass")
        prompt = Prompt("vote", f"{name} {line}", choices, [name], seat=seat, about=candidate)
        prompt.refusals = options.refusals(words, {seat: "dead" for seat in live.game.world.dead if not candidate})
        if secret:
            prompt.hushed, prompt.secret = True, Secret((seat,), (line,), 0, "")
            prompt.options = {value: Option(option.label, (), option.label) for value, option in choices.items()}
        vote = live.remember(f"{key}/{seat}", (yield from ask(stage, prompt)) or PASS)
        stage.private.clear()
        if not secret and not live.from_record:
            label = choices[vote].label
            yield from stage.speak(
                words("vote.cast" if vote and not candidate else "lap.seat", name=label, other=label)
            )
    votes = {seat: int(live.recall(f"{key}/{seat}")) for seat in question.voters}
    if by_phone and not secret:
        # A show of hands is public, so an open vote by phone is too.
        for value in dict.fromkeys(vote for vote in votes.values() if vote):
            voters = words.names(seat for seat, vote in votes.items() if vote == value)
            stage.say(words("vote.named", names=voters, other=choices[value].label))
    return votes


def _ballot_paper(live: LiveGame, question: Question, candidate: int) -> tuple[str, dict[int, Option]]:
    words = live.words
    if candidate:
        key = f"vote.yes-no-{question.topic}"
        return words(key if key in words else "vote.yes-no", name=words.name(candidate)), options.yes_or_no(words)
    choices = options.players(words, question.offered, "vote") | options.nobody(words, "vote.abstain")
    if question.topic == "poll":
        return words("vote.pick"), choices
    candidates = [words("vote.candidate", name=words.name(seat), count=seat) for seat in question.offered]
    return words("vote.pick-among", text=", or ".join(candidates)), choices
