"""Plays one game from its first word to its last: tells what has happened, then puts the machine's next question."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from narrator.dialogue.stage import ANY_KEY, Abandon, Routine, Surroundings
from narrator.game.day_questions import AfterDeath, CastingVote, Lot, Talk, Vote, YesOrNo
from narrator.game.days.day import LEAVE
from narrator.game.events import (
    Acquitted,
    AllSpared,
    Dawn,
    Died,
    Event,
    NightFalls,
    Protected,
    Sunset,
    TookCard,
)
from narrator.game.questions import Call, Move, NightChoice, Question
from narrator.play import (
    absence,
    daytime,
    deal,
    dying,
    foresight,
    guest_moves,
    guest_talk,
    hosting,
    lapses,
    verdict_pauses,
    votes,
)
from narrator.play.briefing import GameBriefing
from narrator.play.live import LiveGame, Restart
from narrator.play.menu import GameMenu
from narrator.play.night import NIGHTS, alone, meetings
from narrator.ports.effects import Ambience
from narrator.telling.hindsight import last_roles, retell
from narrator.telling.line import Line


def play(
    live: LiveGame,
    *,
    resumed: bool = False,
    record: Sequence[Move] | None = None,
    when_over: Callable[[], object] = bool,
) -> Routine[None]:
    """`record` is a game being retold: its lots and leavers stand, and the game stops where it does."""
    stage, journal = live.stage, live.journal
    menu = GameMenu(live)
    around = Surroundings(live.words, live.channels.keypad, live.backdrop, lambda: live.board.who_is_in())
    stage.enter(replace(around, in_a_game=True, shuts_eyes=live.plan.eyes_shut, alone=live.plan.alone))
    live.channels.begin(GameBriefing(live, menu.buttons, menu.host_commands))
    if resumed:
        journal.mark_resumed()
    live.save()  # says at once if the game cannot be
    foresight.the_round(live)
    try:
        with stage.offering(menu):
            if resumed:
                with suppress(Restart):  # an undo
                    yield from _recap(live)
            if journal.narrated is None:
                if not (opened := live.notes.under("opened")).value:
                    yield from deal.open_game(live)
                    opened.keep(True)
                yield from deal.deal(live)
            yield from _play_rounds(live, record)
        if live.game.question is None:
            when_over()
            journal.end("finished")
            stage.enter(around)
            yield from _close(live)
    except Abandon:
        journal.end("set aside")
        stage.enter(around)
    finally:
        stage.forget_commands()
        live.channels.end()
        stage.emit(Ambience(False))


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
        live.channels.refresh()
        # What was asked for while the last turn ran comes now, before anyone else is woken.
        live.at_question = True
        foresight.the_question(live)
        try:
            yield from live.stage.serve()
            yield from absence.ask_how_to_go_on(live)
            if move := _unasked_move(live, record):
                live.commit(move)
            elif isinstance(question := live.question, NightChoice) and meetings.is_settled_by_sight(live, question):
                yield from meetings.settle_by_sight(live, question, record[live.played :] if record else ())
            else:
                yield from _put(live, live.question)
        except Restart:
            live.channels.keypad.clear()
        finally:
            live.at_question = False


def _unasked_move(live: LiveGame, record: Sequence[Move] | None) -> Move | None:
    """A move that nobody has to key: a player's leaving, or a lot."""
    question = live.question
    if live.unheard:
        return None
    if record and (record[live.played].interruption == LEAVE.name or isinstance(question, Lot)):
        return record[live.played]
    if leaving := [seat for seat in live.leavers if seat in question.interruptions.get(LEAVE.name, ())]:
        return Move(leaving[0], LEAVE.name)
    return Move(live.lots.choice(question.legal)) if isinstance(question, Lot) else None


def _put(live: LiveGame, question: Question) -> Routine[None]:
    if isinstance(question, Call):
        yield from (alone.hold if live.lacks_company else NIGHTS[live.plan.night])(live, question)
        if not live.night_goes_on:
            live.end_night()
    elif (by_a_guest := guest_moves.answer(live, question)) is not None:
        live.commit(Move(by_a_guest))
    elif move := (yield from guest_talk.before(live, question)):
        live.commit(move)
    elif isinstance(question, Vote):
        live.commit(Move((yield from votes.count(live, question))))
    elif isinstance(question, CastingVote):
        live.commit(Move((yield from votes.casting_vote(live, question))))
    elif isinstance(question, AfterDeath):
        live.commit(Move((yield from dying.answer(live, question))))
    else:
        assert isinstance(question, Talk | YesOrNo)
        live.commit(Move((yield from daytime.answer(live, question))))


def _narrate(live: LiveGame, *, before_nightfall: bool) -> Routine[None]:
    stage = live.stage
    told = [(event, live.announcer.lines(event)) for event in live.take_untold()]
    first, live.announce_next = live.announce_next, []
    if live.hurried:
        told, first = [(event, [*absence.in_brief(event, lines)]) for event, lines in told], []
    # While a verdict can be undone, nothing that follows it is made, such as the role.
    verdict = next((place for place, (event, _) in enumerate(told, 1) if live.undisclosed and _condemned(event)), None)
    stage.prepare([*first, *(line for _, lines in told[:verdict] for line in lines)])
    if told and all(event.foreseeable for event, _ in told):
        foresight.the_question(live)
    # The menu would lack the very move that the table is being told of.
    opens_moves = bool(told) and told[-1][0].opens_moves
    yield from stage.speak(*first, hold_menu=opens_moves)
    news_to_take_in = not live.undisclosed
    for event, lines in told:
        begins_a_round = isinstance(event, NightFalls | Dawn) and event.round > live.board.round
        if begins_a_round and before_nightfall:
            return
        if condemned := _condemned(event):
            yield from verdict_pauses.before_an_execution(live, condemned)
            yield from guest_talk.last_words(live, condemned)
            stage.prepare(line for _, later in told[told.index((event, lines)) :] for line in later)
        elif live.undisclosed and not event.foreseeable and live.journal.moves[-1].interruption:
            yield from verdict_pauses.after_a_ruling(live)
        live.undisclosed &= event.foreseeable or isinstance(event, AllSpared)
        if begins_a_round and news_to_take_in and live.board.phase == "day":
            yield from verdict_pauses.before_night(live)
        yield from _tell(live, event, lines, hold_menu=opens_moves)
        yield from stage.speak(*hosting.turns(live, event), hold_menu=opens_moves)
        yield from guest_talk.react(live, event)
        news_to_take_in |= bool(lines)
        # Before whatever the end of the day discloses, so that a miscount can still be undone.
        if isinstance(event, Acquitted | AllSpared) and any(isinstance(each, Sunset) for each, _ in told):
            yield from verdict_pauses.before_night(live)
            news_to_take_in = False
    live.undisclosed = False


def _tell(live: LiveGame, event: Event, lines: Sequence[Line], *, hold_menu: bool) -> Routine[None]:
    # The screen changes with the phase, but names the dead only once the story has.
    if changes_phase := isinstance(event, NightFalls | Dawn):
        live.stage.emit(Ambience(isinstance(event, NightFalls)))
        live.board.note(event)
        if isinstance(event, NightFalls):
            foresight.the_round(live)
    if lines:
        live.stage.take_eyes_for_open()  # news, such as of a leaver, opens them
    if isinstance(event, NightFalls) and live.plan.eyes_shut and live.people(live.living):
        yield from live.stage.speak(*lines[:-1], hold_menu=hold_menu)
        yield from live.stage.shut_eyes(lines[-1])
    else:
        yield from live.stage.speak(*lines, hold_menu=hold_menu)
    if not changes_phase:
        live.board.note(event)
    if isinstance(event, TookCard) and live.game.question and event.seat not in live.guests:
        yield from deal.deal_taken_card(live, event)


def _condemned(event: Event) -> int:
    """The seat that a vote has fallen on, if this is what comes of it."""
    by_vote = isinstance(event, Protected) or (isinstance(event, Died) and event.cause == "execution")
    return event.named[0] if by_vote else 0


def _recap(live: LiveGame) -> Routine[None]:
    stage, words, board = live.stage, live.words, live.board
    yield from stage.speak(words("recap.resumed", title=words.title))
    if board.round or live.notes.under("opened").value:
        facts = board.recap() if board.round else []
        yield from stage.speak(*facts, board.who_is_in(), skip_keys="-")
    if board.phase == "night" and live.night_goes_on:
        stage.emit(Ambience(True))
        if live.plan.eyes_shut:
            # Said whether or not anything was keyed, since that would show that the role is alive.
            yield from stage.speak(words("recap.key-the-same"))


def _close(live: LiveGame) -> Routine[None]:
    live.board.roles = last_roles(live.game.hindsight())
    lines = retell(live.words, live.game.hindsight(), lapses.so_far(live.journal))
    yield from live.stage.speak(live.words("closing.intro"), *lines, *guest_talk.lies(live), skip_keys=ANY_KEY)
