"""A night by lap: every living seat makes the same entries, and the turns are played afterwards."""

from narrator.channels import slots
from narrator.dialogue.stage import Routine
from narrator.game.questions import PASS, Call, Meeting, Move, News, NightTarget
from narrator.messages import Text, sentences
from narrator.play.live import LiveGame
from narrator.play.night import lovers, meetings, messages, results, teaching
from narrator.play.night.lap_sheet import LapSheet


def hold(live: LiveGame, question: Call) -> Routine[None]:
    """Takes every choice, feeds them to the machine in night order, and reads the results that go by slot."""
    stage, words = live.stage, live.words
    if isinstance(question, News):
        seats = live.in_lap_order(live.living)
        yield from live.channels.keypad.news_before_a_lap(messages.promotion(live, question), seats)
        live.commit(Move(PASS))
        return
    sheet = LapSheet(live)
    if not live.unheard:
        yield from stage.speak(words("lap.again") if sheet.starts_again() else "")
        yield from _go_round(live, sheet)
    sheet.play()
    texts = {slot.question.turn: results.reading(live, slot).text(stage, sheet.number(slot)) for slot in sheet.slots}
    yield from slots.read_out(stage, [slots.headed(words, words.call(turn), text) for turn, text in texts.items()])
    for meeting in sheet.night:
        if isinstance(meeting, Meeting) and lovers.wakes_the_chosen(live, meeting):
            yield from lovers.meet(live, meeting, asleep=False)


def _go_round(live: LiveGame, sheet: LapSheet) -> Routine[None]:
    for slot in sheet.slots:
        sheet.number(slot)  # now, so that no seat's turn is the one that writes it down
    if sheet.by_sight and not sheet.note("met").value:
        yield from _teams_meet(live, sheet)
        sheet.note("met").keep(True)
    yield from live.stage.speak(*live.channels.keypad.explain_lap(sheet))
    yield from live.channels.ask(sheet)


def _teams_meet(live: LiveGame, sheet: LapSheet) -> Routine[None]:
    stage, words = live.stage, live.words
    night = [call for call in sheet.night if not lovers.wakes_the_chosen(live, call)]
    teams = [t for t in night if isinstance(t, Meeting) or (isinstance(t, NightTarget) and t.most_holders > 1)]
    yield from stage.speak(*(line for turn in night for line in meetings.explain_newcomers(live, turn)))
    for question in teams:
        call = words.call(question.turn)
        purpose: Text = ""
        if isinstance(question, NightTarget):
            purpose = live.channels.keypad.worded("night.agree", in_full=teaching.in_full(live))
            purpose = sentences(purpose, words("night.agree-number") if sheet.slots_among([question]) else "")
        yield from meetings.meet(live, question, words("night.wake", call=call), purpose)
        yield from stage.speak(words("night.sleep", call=call), steady=True)
    if teams:
        yield from stage.open_eyes()
