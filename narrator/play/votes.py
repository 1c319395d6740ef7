"""Counts a vote: by a show of hands, or by each voter on their own channel."""

from collections import Counter
from dataclasses import replace
from functools import reduce

from narrator.channels.requests import Offer, Voting
from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.menus import also_said
from narrator.dialogue.prompt import Option, Prompt
from narrator.dialogue.stage import Routine
from narrator.game.day_questions import CastingVote, Vote
from narrator.game.questions import PASS, YES
from narrator.messages import Text, sentences
from narrator.play import hands, interrupted_votes
from narrator.play.briefing import without_keys
from narrator.play.live import LiveGame

_EVERYONE_NAMES_A_PLAYER = ("poll", "run-off", "elect")
_FEW = 3


def count(live: LiveGame, question: Vote) -> Routine[tuple[int, ...]]:
    plan, stage, words = live.plan, live.stage, live.words
    by_phone = live.phones.seats if live.phones else {}
    again = interrupted_votes.take_up(live.interrupted_votes, question, live.this_step(), by_phone)
    yield from stage.speak(words("vote.afresh") if again else "", *_explanations(live, question))
    if live.channels.counts_hands and not plan.options.secret_ballot and question.topic not in _EVERYONE_NAMES_A_PLAYER:
        return (yield from hands.count(live, question))
    ready = live.channels.main.line("ready-to-vote")
    if question.topic in hands.AFTER_A_PLEA and ready and not live.this_step().children():
        choices = options.ready(words)
        choices[YES] = also_said(choices[YES], words, "lets-vote", "done")
        prompt = Prompt("ready", ready, choices, default=YES, discussion=True)
        prompt.explanation = sentences(words("explain.ready"), hands.how_to_show(words, question))
        yield from ask(stage, prompt)
    totals: Counter[int] = Counter()
    for candidate in (0,) if question.one_vote_each else question.candidates:
        for voter, vote in (yield from _one_by_one(live, question, candidate)).items():
            totals[candidate or vote] += question.weight(voter) if vote else 0
    named = [seat for seat in question.candidates if totals[seat] or len(question.candidates) <= _FEW]
    lines = [
        words("vote.total", name=words.name(seat), count=totals[seat]) for seat in sorted(named, key=totals.__getitem__)
    ]
    live.announce_next = lines or [words("vote.no-votes")]
    return tuple(totals[seat] for seat in question.candidates)


def casting_vote(live: LiveGame, question: CastingVote) -> Routine[int]:
    """The Mayor settles a tie."""
    words, mayor = live.words, question.mayor
    choices = {
        seat: replace(
            option, read_back=words("read-back.decide" if seat else "read-back.decide-none", name=option.label)
        )
        for seat, option in (options.players(words, question.targets, "decide") | options.nobody(words)).items()
    }
    line = words("vote.decide", name=words.name(mayor), text=_by_seat(live, question.targets))
    prompt = Prompt("answer", line, choices, seat=mayor, by_phone=True, on_phone=words("vote.decide-on-phone"))
    prompt.refusals = options.refusals(words, question.barred)
    chosen = (yield from ask(live.stage, prompt)) or PASS
    live.announce_next = [words("acknowledge")]
    return chosen


def _explanations(live: LiveGame, question: Vote) -> list[Text]:
    words = live.words
    if question.topic == "elect":
        return [words("vote.explain-elect")]
    may_slip = live.plan.familiarity == "new" and question.topic == "trial"
    lines = words.once("day.explain-wrong-player") if may_slip else []
    lines += words.once("day.explain-show") if "show" in question.interruptions else []
    if question.mayor in question.voters:
        return [*lines, words("vote.mayor-counts-twice", name=words.name(question.mayor))]
    several = question.topic == "evening-vote" and len(question.candidates) > 1
    return lines + (words.once("day.explain-evening-vote") if several else [])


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
        after_a_plea=question.topic in hands.AFTER_A_PLEA,
        read_back=not secret and not live.from_record,
        explanation=live.words("explain.ballot"),
    )
    return live.channels.take_votes(voting, live.in_lap_order(question.voters))


def _ballot_paper(live: LiveGame, question: Vote, candidate: int) -> tuple[Text, dict[int, Option]]:
    words = live.words
    if candidate:
        key = f"vote.yes-no-{question.topic}"
        choices = options.yes_or_no(words)
        if key not in words:  # guilty or innocent is no answer to whether someone should stand trial
            key = "vote.yes-no"
            choices = {
                YES: also_said(choices[YES], words, "ballot-yes"),
                PASS: also_said(choices[PASS], words, "ballot-no"),
            }
        return words(key, name=words.name(candidate)), choices
    verb = "elect" if question.topic == "elect" else "vote"
    choices = options.players(words, question.candidates, verb) | options.nobody(words, "vote.abstain")
    if question.topic in ("poll", "elect"):
        return words("vote.pick" if verb == "vote" else "vote.pick-mayor"), choices
    return words("vote.pick-among", text=_by_seat(live, question.candidates)), choices


def _by_seat(live: LiveGame, seats: tuple[int, ...]) -> Text:
    words = live.words
    each = [words("vote.candidate", name=words.name(seat), count=seat) for seat in seats]
    return reduce(lambda earlier, next_one: words("vote.either", text=earlier, other=next_one), each)
