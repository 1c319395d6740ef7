"""Counts a vote: by a show of hands, or by each voter on their own channel."""

from collections import Counter

from narrator.channels.requests import Offer, Voting
from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Option, Prompt
from narrator.dialogue.stage import Routine
from narrator.game.questions import YES, Vote
from narrator.play.briefing import without_keys
from narrator.play.live import LiveGame

_EVERYONE_NAMES_A_PLAYER = ("poll", "run-off")
_AFTER_A_PLEA = ("trial", "duel")


def count(live: LiveGame, question: Vote) -> Routine[tuple[int, ...]]:
    plan, stage, words = live.plan, live.stage, live.words
    if question.topic == "evening-vote" and len(question.candidates) > 1:
        yield from stage.speak(*words.once("day.explain-evening-vote"))
    if live.channels.counts_hands and not plan.options.secret_ballot and question.topic not in _EVERYONE_NAMES_A_PLAYER:
        return (yield from _by_hands(live, question))
    ready = live.channels.main.line("ready-to-vote")
    if question.topic in _AFTER_A_PLEA and ready and not live.this_step().children():
        yield from ask(stage, Prompt("ready", ready, options.ready(words), default=YES, discussion=True))
    if question.one_vote_each:
        votes = yield from _one_by_one(live, question, 0)
        totals = Counter(votes.values())
        hands = tuple(totals[seat] for seat in question.candidates)
    else:
        counts = []
        for seat in question.candidates:
            counts.append(sum((yield from _one_by_one(live, question, seat)).values()))
        hands = tuple(counts)
    named = [(seat, total) for seat, total in zip(question.candidates, hands, strict=True) if total or len(hands) <= 3]
    lines = [
        words("vote.total", name=words.name(seat), count=total)
        for seat, total in sorted(named, key=lambda each: each[1])
    ]
    live.announce_next = lines or [words("vote.no-votes")]
    return hands


def _by_hands(live: LiveGame, question: Vote) -> Routine[tuple[int, ...]]:
    words, voters = live.words, len(question.voters)
    hands: list[int] = []
    for seat in question.candidates:
        note = live.this_step("hands", seat)
        if note.value is None:
            most = voters - sum(hands) if question.one_vote_each else voters
            prompt = Prompt(
                "hands",
                words(f"vote.{question.topic}", name=words.name(seat), count=question.needed),
                options.hands(words, most),
                refusals=dict.fromkeys(range(most + 1, 100), words("vote.too-many", count=most)),
                about=seat,
                discussion=not hands,
            )
            note.keep((yield from ask(live.stage, prompt)))
        hands.append(note.value)
    live.announce_next = [words("acknowledge")]
    return tuple(hands)


def _one_by_one(live: LiveGame, question: Vote, candidate: int) -> Routine[dict[int, int]]:
    """Each voter's yes or no on one candidate, or with none, the candidate whom they name."""
    secret, (line, choices) = live.plan.options.secret_ballot, _ballot_paper(live, question, candidate)
    refusals = options.refusals(live.words, dict.fromkeys(() if candidate else live.public.dead, "dead"))
    voting = Voting(
        live.this_step("vote", candidate),
        candidate,
        keyed=line,
        tapped=without_keys(live, candidate),
        offer=Offer(choices, refusals),
        secret=secret,
        after_a_plea=question.topic in _AFTER_A_PLEA,
        read_back=not secret and not live.from_record,
    )
    return live.channels.take_votes(voting, live.in_lap_order(question.voters))


def _ballot_paper(live: LiveGame, question: Vote, candidate: int) -> tuple[str, dict[int, Option]]:
    words = live.words
    if candidate:
        key = f"vote.yes-no-{question.topic}"
        return words(key if key in words else "vote.yes-no", name=words.name(candidate)), options.yes_or_no(words)
    choices = options.players(words, question.candidates, "vote") | options.nobody(words, "vote.abstain")
    if question.topic == "poll":
        return words("vote.pick"), choices
    candidates = [words("vote.candidate", name=words.name(seat), count=seat) for seat in question.candidates]
    return words("vote.pick-among", text=", or ".join(candidates)), choices
