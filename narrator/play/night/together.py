"""A lap on which every seat is asked at the same moment, and all get their results together."""

from narrator.dialogue.stage import Routine
from narrator.game.questions import NightChoice
from narrator.play import padding
from narrator.play.live import LiveGame
from narrator.play.night import lovers
from narrator.play.night.lap_sheet import LapSheet
from narrator.play.night.tidings import Tidings


def choose(live: LiveGame, sheet: LapSheet, *, calling_the_roles: bool) -> Routine[None]:
    """Nobody waits for the speaker: the calls are for the mood, and go on while the table chooses."""
    stage, words = live.stage, live.words
    turns = dict.fromkeys(question.turn for question in sheet.turns if calling_the_roles)
    lines = live.channels.main.teach("together.explain")
    lines += [words("together.call", call=words.call(turn)) for turn in turns]
    stage.prepare([*lines, words("together.results")])
    stage.say(*lines)
    yield from live.channels.ask(sheet)
    while stage.backlog:
        stage.note((yield None))


def give_results(live: LiveGame, sheet: LapSheet) -> Routine[None]:
    """Only on a night that might have some."""
    words, turns = live.words, live.plan.script.turns
    meetings = [call for call in sheet.night if lovers.wakes_the_chosen(live, call)]
    choices = [question for question in sheet.turns if question.results]
    if not meetings and not choices:
        return

    def told(seat: int) -> list[str]:
        lines = [line for call in meetings for line in live.confidant(seat).tonight(call.turn)]
        own = [question for question in choices if seat in question.team.holders]
        lines += [line for question in own if (line := _result(live, seat, question, named=len(own) > 1))]
        return lines or [words("tidings.nothing")]

    # What a holder of two turns hears is the longest.
    call = padding.longest(live, (words.call(question.turn) for question in choices))
    partly = words("secret.blocked-partly", names=padding.longest_list(live, live.public.most_told_blocks()))
    result = padding.longest(live, [partly, padding.longest_finding(live, (turns[each.turn] for each in choices))])
    longest = [words("secret.whose", name=call, text=result) if sheet.entries > 1 else result] * sheet.entries
    longest += [padding.longest_notice(live, turns[meeting.turn]) for meeting in meetings]
    live.stage.say(heading := words("together.results"))
    yield from live.channels.ask(Tidings(live, sheet.note("results"), heading, told, " ".join(longest)))


def _result(live: LiveGame, seat: int, question: NightChoice, *, named: bool) -> str:
    words, mind = live.words, live.confidant(seat)
    if not (outcome := mind.outcome(question.turn)):
        return ""
    notice = live.plan.script.turns[question.turn].ability.notices and outcome == "partly"
    text = words("secret.was-blocked") if outcome == "blocked" else mind.tonight(question.turn)[0 if notice else -1]
    return words("secret.whose", name=words.call(question.turn), text=text) if named else text
