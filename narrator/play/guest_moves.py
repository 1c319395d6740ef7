"""What guests do with the game's questions: their night's entries, their votes, and answers that fall to them."""

from collections import Counter
from collections.abc import Mapping

from narrator.game.day_questions import AfterDeath, CardClaim, CastingVote, Election, Talk, Vote, YesOrNo
from narrator.game.forms import PASS
from narrator.game.questions import NightChoice, Question
from narrator.messages import Text
from narrator.play.live import LiveGame


def confer(question: NightChoice) -> bool:
    """Whether those who make this choice may know each other's."""
    return not (question.form.each_alone or question.blind)


def picks(live: LiveGame, question: NightChoice) -> dict[int, int]:
    """Those of the guests who make this choice, left to themselves. They stand as the rest of a lap is played."""

    def decide() -> list[tuple[int, int]]:
        team, made, minds = live.game.woken(question), dict[int, int](), live.conversation(live.guests)
        turns, earlier = live.plan.script.turns, [*question.differs_from]
        if question.form.seats and turns[question.turn].ability.beside_the_team:  # no use in one victim twice
            earlier += [turn.id for turn in turns.values() if turn.whole_mafia]
        for seat in sorted(set(team.asked) & set(live.guests), key=lambda seat: (seat not in team.last_word, seat)):
            taken = [dict(kept.under(step).value or ()).get(seat, PASS) for step in earlier]
            theirs = tuple(made.values()) if confer(question) else ()
            made[seat] = minds.mind(seat).choice(question, taken=tuple(filter(None, taken)), picks=theirs)
        return [*made.items()]

    if not live.guests:
        return {}
    # A leaver changes what there is to choose from. The note is kept for every turn, so the disk tells nothing.
    kept = live.tonight("guests", len(live.guests), "of", len(live.living))
    return dict(kept.under(question.step).drawn(decide))


def joining_in(live: LiveGame, question: NightChoice, entries: Mapping[int, int]) -> dict[int, int]:
    """People's entries, with the guests'. A guest's pick is a suggestion, until a person on its team has chosen."""
    own = picks(live, question)
    if own and confer(question):
        team = live.game.woken(question)
        if chosen := [entries[seat] for seat in live.people(team.asked) if seat in entries]:
            own = dict.fromkeys(own, Counter(chosen).most_common(1)[0][0])
    return {**entries, **own}


def suggestion(live: LiveGame, question: NightChoice) -> list[Text]:
    """For the people who wake with guests, and can neither see them nor watch them point."""
    own = picks(live, question) if confer(question) else {}
    if not own:
        return []
    answer = next(iter(own.values()))
    label = question.form.label(live.words, answer) if answer else live.words(question.form.lines.decline)
    return [live.words("seats.suggests", names=live.words.names(own), count=len(own), other=label)]


def votes(live: LiveGame, question: Vote, candidate: int) -> dict[int, int]:
    """Each guest's yes or no on one candidate, or with none, the candidate whom it names."""
    if not (guests := live.guests):
        return {}
    minds = live.conversation(guests)
    return {seat: minds.mind(seat).vote(question, candidate) for seat in question.voters if seat in guests}


def votes_aloud(live: LiveGame, question: Vote, cast: Mapping[int, int], candidate: int) -> list[Text]:
    words = live.words
    if not cast or live.plan.options.secret_ballot or live.hurried:
        return []
    voters = {vote: [seat for seat in cast if cast[seat] == vote] for vote in cast.values() if vote}
    key = "seats.vote-for" if isinstance(question, Election) else "seats.vote-against"
    whom = words.called(*question.named if question.on_all else [candidate])
    return [
        words(key, names=words.names(seats), count=len(seats), name=whom if candidate else words.called(vote))
        for vote, seats in voters.items()
    ] or [words("seats.none-against", name=whom) if candidate else words("seats.none-votes")]


def answer(live: LiveGame, question: Question) -> int | None:
    """None if it is for a person to give. That rests on who is a guest and who is out, so its speed hides nothing."""
    if isinstance(question, Talk) and question.is_a_pause and live.lacks_company:
        live.announce_next = [live.words(f"day.{question.topic}", name=live.words.called(question.speaker))]
        return PASS  # there is nobody to wait for
    if not isinstance(question, AfterDeath | CastingVote | YesOrNo):
        return None
    put_to = question.dead if isinstance(question, AfterDeath) else question.speaker
    if isinstance(question, CardClaim):
        return None if live.people(question.offered) else claimant(live, question)
    if not put_to and not live.people(live.living):
        put_to = live.living[0]
    if put_to not in live.guests:
        return None
    chosen = live.conversation(live.guests).mind(put_to).answer(question)
    if isinstance(question, CastingVote):
        key = "seats.decides" if chosen else "seats.decides-nobody"
        live.announce_next = [live.words(key, name=live.words.name(put_to), other=live.words.name(chosen))]
    return chosen


def claimant(live: LiveGame, question: CardClaim) -> int:
    guests = [seat for seat in question.targets if seat in live.guests]
    return next((seat for seat in guests if live.conversation(live.guests).mind(seat).answer(question)), PASS)
