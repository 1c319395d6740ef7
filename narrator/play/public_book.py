"""What anyone may look up about a game. It is drawn from the deck, and from what the table has been told."""

from collections.abc import Callable, Sequence

from narrator.game.events import Died, Event, Hands, NightFalls, OfRole, OfRound, Over, RoleKnown
from narrator.play.live import LiveGame
from narrator.ports.phones import Book, Chapter, RoleCard, Unmasked
from narrator.telling.hindsight import last_roles
from narrator.telling.rules import describe_role
from narrator.telling.words import Words

Voters = Callable[[int, int], Sequence[int] | None]  # given how many events came before a vote, and its candidate


def role_card(words: Words, role: str, count: int, *, most: int = 0, step: int = 1) -> RoleCard:
    name, side = words.role(role), words.script.roles[role].side
    about = describe_role(words, role).removeprefix(f"{name}.").strip()
    return RoleCard(role, name, side, words.side(side), about, count, most, step)


def write_book(live: LiveGame, voters: Voters, needed: str) -> Book:
    words, public, told = live.words, live.public, live.board.told
    roles = tuple(role_card(words, role, public.deck.get(role, 0)) for role in public.roles_in_play)
    about, story = words.script.about[words.rating], _story(words, told, voters)
    over = next((event for event in told[-3:] if isinstance(event, Over)), None)
    if over is None:
        return Book(words.title, about, roles, story, needed)
    cast = tuple(
        Unmasked(
            words.name(seat), words.role(role), words.script.roles[role].side, seat in over.seats, seat in live.living
        )
        for seat, role in sorted(last_roles(live.game.hindsight()).items())
    )
    key = f"phone.winner.{over.result}"
    winner = words(key if key in words else "phone.winner.other", names=words.names(over.seats), count=len(over.seats))
    return Book(words.title, about, roles, story, "", winner, cast)


def _story(words: Words, told: Sequence[Event], voters: Voters) -> tuple[Chapter, ...]:
    chapters: dict[str, list[str]] = {}
    title, vote_began = words("phase.deal"), 0
    for place, event in enumerate(told):
        if isinstance(event, OfRound):
            if event.kind in ("night", "day"):
                title = words("phase.night" if isinstance(event, NightFalls) else "phase.day", count=event.round)
        elif isinstance(event, Hands):
            if named := voters(vote_began, event.seat):
                line = words(
                    "phone.story.votes-from", name=words.name(event.seat), count=event.hands, names=words.names(named)
                )
            else:
                line = words("phone.story.votes", name=words.name(event.seat), count=event.hands)
            alone = vote_began == place and not any(isinstance(other, Hands) for other in told[place + 1 : place + 2])
            chapters.setdefault(title, []).extend([line] if event.hands or alone else [])
            continue
        elif line := _line(words, event):
            chapters.setdefault(title, []).append(line)
        vote_began = place + 1
    return tuple(Chapter(title, tuple(lines)) for title, lines in chapters.items() if lines)


def _line(words: Words, event: Event) -> str:
    kind = "revealed" if isinstance(event, RoleKnown) else event.kind
    if isinstance(event, Died) and f"phone.story.died-{event.cause}" in words:
        kind = f"died-{event.cause}"
    if (key := f"phone.story.{kind}") not in words:
        return ""
    name, other, *_ = (*map(words.name, event.named), "", "")
    role = words.the_role(event.role) if isinstance(event, OfRole) else ""
    return words(key, name=name, other=other, names=words.names(event.named), role=role, count=len(event.named))
