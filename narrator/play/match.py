"""Plays one game from its first word to its last: tells what has happened, then puts the machine's next question."""

from collections.abc import Sequence
from contextlib import suppress

from narrator.dialogue.private import private_output
from narrator.dialogue.stage import ANY_KEY, Routine
from narrator.game.questions import Move, Question
from narrator.play import daytime, deal, dying, phone_calls, votes
from narrator.play.live import Abandon, LiveGame, Restart
from narrator.play.menu import GameMenu
from narrator.play.night import called, lap
from narrator.ports.effects import Ambience
from narrator.telling.hindsight import retell
from narrator.telling.line import Line

_OPEN_A_MOVE = ("on-the-stand", "accused", "suspects", "pre-failed", "post-failed")


def play(live: LiveGame, *, resumed: bool = False, record: Sequence[Move] | None = None) -> Routine[None]:
    """`record` is a game being retold: its lots and leavers stand, and the game stops where it does."""
    stage, journal = live.stage, live.journal
    menu = GameMenu(live)
    stage.words, stage.names, stage.desk = live.words, live.plan.names, menu
    stage.private = private_output(live.plan.secrets, stage)
    stage.backdrop, stage.who_is_in = live.backdrop, lambda: live.board.who_is_in()
    phone_calls.begin_game(live, menu.buttons)
    if resumed:
        journal.mark_resumed()
    live.check_disk()
    try:
        if resumed:
            with suppress(Restart):  # an undo
                yield from _recap(live)
        if journal.narrated is None:
            if not live.recall("opened"):
                yield from deal.open_game(live)
                live.remember("opened", True)
            yield from deal.deal(live)
        yield from _play_rounds(live, record)
        if live.game.question is None:
            journal.end("finished")
            stage.desk = None
            yield from _close(live)
    except Abandon:
        journal.end("set aside")
    finally:
        stage.desk = None
        stage.private.clear()
        stage.emit(Ambience(False))
        if stage.phones:
            stage.phones.end_game()


def _play_rounds(live: LiveGame, record: Sequence[Move] | None) -> Routine[None]:
    while True:
        last = record is not None and live.played == len(record)
        try:
            yield from _narrate(live, before_nightfall=last)
        except Restart:
            continue  # the move that was being told of has been undone
        if live.game.question is None or last:
            return
        live.journal.mark_narrated(live.played)
        phone_calls.refresh_secrets(live)
        # What was asked for while the last turn ran comes now, before anyone else is woken.
        live.at_question = True
        try:
            yield from live.stage.serve()
            if move := _unasked_move(live, record):
                live.commit(move)
            else:
                yield from _put(live, live.question)
        except Restart:
            live.stage.private.clear()
        finally:
            live.at_question = False


def _unasked_move(live: LiveGame, record: Sequence[Move] | None) -> Move | None:
    """A move that nobody has to key: a player's leaving, or a lot."""
    question = live.question
    if live.unheard:
        return None
    if record and (record[live.played].interruption == "leave" or question.form == "lot"):
        return record[live.played]
    if leaving := [seat for seat in live.recall("leaving") or [] if seat in question.interruptions.get("leave", ())]:
        return Move(leaving[0], "leave")
    return Move(live.lots.choice(question.legal)) if question.form == "lot" else None


def _put(live: LiveGame, question: Question) -> Routine[None]:
    plan = live.plan
    if _night_goes_on(live):
        if plan.phones:
            yield from phone_calls.call(live, question)
        else:
            yield from lap.hold_lap(live) if plan.night == "lap" else called.call(live, question)
        if not _night_goes_on(live):
            live.end_night()
    elif question.form == "tally":
        live.commit(Move((yield from votes.count(live, question))))
    else:
        asker = dying if question.topic in dying.TOPICS else daytime
        live.commit(Move((yield from asker.answer(live, question))))


def _night_goes_on(live: LiveGame) -> bool:
    return live.game.state == "turn"


def _narrate(live: LiveGame, *, before_nightfall: bool) -> Routine[None]:
    stage = live.stage
    told = [(event, live.announcer.lines(event)) for event in live.untold()]
    live.events_told = len(live.game.events)
    first, live.announce_next = live.announce_next, []
    stage.prepare([*first, *(line.text for _, lines in told for line in lines)])
    # The menu would lack the very move that the table is being told of.
    opens_moves = bool(told) and told[-1][0].kind in _OPEN_A_MOVE
    yield from stage.speak(*first, hold_menu=opens_moves)
    for event, lines in told:
        if event.kind == "night" and before_nightfall:
            return
        # The screen changes with the phase, but names the dead only once the story has.
        if changes_phase := event.kind in ("night", "dawn"):
            stage.emit(Ambience(event.kind == "night"))
            live.board.note(event)
        yield from stage.speak(*lines, hold_menu=opens_moves)
        if not changes_phase:
            live.board.note(event)
        if event.kind in ("robbed", "returned") and live.game.question:
            yield from deal.deal_taken_card(live, event)


def _recap(live: LiveGame) -> Routine[None]:
    stage, words, board = live.stage, live.words, live.board
    yield from stage.speak(words("recap.resumed", title=live.plan.title))
    if board.round or live.recall("opened"):
        facts = board.recap() if board.round else []
        yield from stage.speak(*facts, board.who_is_in(), skip_keys="-")
    if board.phase == "night" and _night_goes_on(live):
        stage.emit(Ambience(True))
        if live.plan.eyes_shut:
            # Said whether or not anything was keyed, since that would show that the role is alive.
            yield from stage.speak(words("recap.key-the-same"), Line(words("night.eyes-shut"), pause=2))


def _close(live: LiveGame) -> Routine[None]:
    live.board.roles = dict(live.game.world.roles)
    lines = retell(live.words, live.game.events)
    yield from live.stage.speak(live.words("closing.intro"), *lines, skip_keys=ANY_KEY)
