"""A night for all at once: every seat is asked at one moment, under a lap's rulings, and results come together."""

from narrator.dialogue.stage import Routine
from narrator.game.questions import PASS, Call, Move, News, NightChoice
from narrator.messages import Text, sentences
from narrator.play import padding
from narrator.play.live import LiveGame
from narrator.play.night import lovers
from narrator.play.night.lap_sheet import LapSheet
from narrator.play.night.tidings import Tidings


def hold(live: LiveGame, question: Call) -> Routine[None]:
    if isinstance(question, News):
        live.commit(Move(PASS))  # an heir is told with their question
        return
    sheet = LapSheet(live)
    results = _results(live, sheet)  # now, while its length cannot rest on who dies
    if not live.unheard:
        yield from _choose(live, sheet)
    sheet.play()
    if results:
        live.stage.say(results.heading)
        yield from live.channels.ask(results)


def _choose(live: LiveGame, sheet: LapSheet) -> Routine[None]:
    """Nobody waits for the speaker: the calls are for the mood, and go on while the table chooses."""
    stage, words = live.stage, live.words
    lines = [words("together.again")] if sheet.starts_again() else live.channels.main.teach("together.explain")
    turns = dict.fromkeys(question.turn for question in sheet.turns)
    lines += [words("together.call", call=words.call(turn)) for turn in turns]
    stage.prepare([*lines, words("together.results")])
    stage.say(*lines)
    yield from live.channels.ask(sheet)
    while stage.backlog:
        stage.note((yield None))


def _results(live: LiveGame, sheet: LapSheet) -> Tidings | None:
    """Only on a night that might have some."""
    words, turns = live.words, live.plan.script.turns
    meetings = [call for call in sheet.night if lovers.wakes_the_chosen(live, call)]
    choices = [question for question in sheet.turns if question.results]
    if not meetings and not choices:
        return None

    def told(seat: int) -> list[Text]:
        lines = [line for call in meetings for line in live.confidant(seat).tonight(call.turn)]
        own = [question for question in choices if seat in question.team.holders]
        lines += [line for question in own if (line := _result(live, seat, question, named=len(own) > 1))]
        return lines or [words("tidings.nothing")]

    # What a holder of two turns hears is the longest.
    call = padding.longest(live, (words.call(question.turn) for question in choices))
    partly = words("secret.blocked-partly", names=padding.longest_list(live, live.public.most_told_blocks()))
    result = padding.longest(live, [partly, padding.longest_finding(live, (turns[each.turn] for each in choices))])
    most = max((sum(role in turns[each.turn].held_by for each in choices) for role in words.script.roles), default=0)
    longest = [words("secret.whose", name=call, text=result) if most > 1 else result] * most
    longest += [padding.longest_notice(live, turns[meeting.turn]) for meeting in meetings]
    at_most = padding.longest(live, [sentences(*longest), words("tidings.nothing")])
    return Tidings(live, sheet.note("results"), words("together.results"), told, at_most)


def _result(live: LiveGame, seat: int, question: NightChoice, *, named: bool) -> Text:
    words, mind = live.words, live.confidant(seat)
    if not (outcome := mind.outcome(question.turn)):
        return ""
    text = (
        words("secret.was-blocked")
        if outcome == "blocked"
        else mind.tonight(question.turn)[0 if outcome == "partly" else -1]
    )
    return words("secret.whose", name=words.call(question.turn), text=text) if named else text
