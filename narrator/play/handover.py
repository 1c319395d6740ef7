"""Gets the pad, with its screen or earphone, to one seat, and tells that seat a secret."""

from collections.abc import Iterable, Sequence

from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Option, Prompt, Secret
from narrator.dialogue.stage import Routine, Stage
from narrator.game.questions import YES
from narrator.play.live import LiveGame
from narrator.ports.inputs import Key


def in_lap_order(live: LiveGame, seats: Sequence[int]) -> list[int]:
    """From a first seat that moves on each round."""
    first = (live.board.round - 1) % len(live.plan.people) + 1
    return sorted(seats, key=lambda seat: (seat < first, seat))


def call_seat(live: LiveGame, seat: int) -> Routine[None]:
    """Names a seat, and waits until it has the private output to itself."""
    stage, words = live.stage, live.words
    name = words.name(seat)
    # The deal and the night have been explained. By day a name alone would not say what to do.
    lines = [words("lap.take" if live.board.phase == "day" else "lap.seat", name=name)]
    # By key alone: a voice from across the room does not show who is holding the screen.
    keys = {YES: Option(words("go-on"))}
    prompt = Prompt("take", words("lap.take", name=name), keys, lines, default=YES, seat=seat, patient=True)
    taken = None
    while taken is None:
        stage.private.clear()
        stage.cue("pass")
        taken = yield from _ask_while_held(stage, prompt)


def ask_holder(live: LiveGame, prompt: Prompt) -> Routine[int]:
    """Asks the seat that has taken the pad."""
    while (answer := (yield from _ask_while_held(live.stage, prompt))) is None:
        yield from call_seat(live, prompt.seat)
    return answer


def _ask_while_held(stage: Stage, prompt: Prompt) -> Routine[int | None]:
    """Gives up after the menu or a lost device, when the pad may be in other hands."""
    stage.whisper_cut = False
    prompt.until = lambda: stage.whisper_cut or stage.prompt is not prompt
    return (yield from ask(stage, prompt))


def confide(live: LiveGame, seat: int, lines: Sequence[str], longest: float) -> Routine[None]:
    """`longest` is the time that any seat's message could need in an earphone."""
    stage, words = live.stage, live.words
    told = False
    while not told:
        yield from call_seat(live, seat)
        if stage.private.kind == "screen":
            secret = Secret((seat,), (*lines, words("deal.hide")), longest)
            keys = {YES: Option(words("go-on"))}
            prompt = Prompt("hide", words("deal.hide"), keys, (), default=YES, seat=seat, hushed=True, secret=secret)
            yield from ask_holder(live, prompt)
            break
        secret = Secret((seat,), tuple(lines), longest)
        stage.private.tell(secret)
        while stage.whispering:
            happening = yield None
            if isinstance(happening, Key) and happening.key == "/":
                stage.private.tell(secret)
        told = not stage.whisper_cut
    stage.private.clear()


def longest_names(live: LiveGame, count: int) -> list[str]:
    return sorted(live.words.players, key=live.stage.whisper_seconds, reverse=True)[: max(count, 0)]


def longest_of(live: LiveGame, messages: Iterable[str]) -> float:
    return max(map(live.stage.whisper_seconds, messages))


def most_mafia(live: LiveGame) -> int:
    """How many Mafia members there might be, as far as the table knows."""
    known, roles = live.game.world.known, live.plan.script.roles
    return sum(known.most_alive(role.id) for role in roles.values() if role.side == "mafia")
