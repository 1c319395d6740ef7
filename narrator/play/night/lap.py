"""A night by lap: every living seat makes the same entries, and the turns are played afterwards."""

from narrator.channels import slots
from narrator.dialogue.stage import Routine
from narrator.game.questions import PASS, Call, Meeting, Move, News, NightChoice, NightTarget
from narrator.play.live import LiveGame
from narrator.play.night import meetings, messages, results
from narrator.play.night.lap_sheet import LapSheet


def hold(live: LiveGame, question: Call) -> Routine[None]:
    """Takes every choice, feeds them to the machine in night order, and reads the results by slot."""
    stage, words, channels = live.stage, live.words, live.channels
    if isinstance(question, News):
        if seats := [seat for seat in live.in_lap_order(live.living) if channels.of(seat) is channels.keypad]:
            yield from channels.keypad.news_before_a_lap(messages.promotion(live, question), seats)
        live.commit(Move(PASS))
        return
    sheet = LapSheet(live)
    if not live.unheard:
        if live.tonight("lap").drawn(lambda: len(sheet.seats)) != len(sheet.seats):
            live.tonight("lap").keep(len(sheet.seats))
            yield from stage.speak(words("lap.again"))
        stage.prepare(words("lap.seat", name=words.name(seat)) for seat in sheet.seats)
        for slot in sheet.slots:
            sheet.number(slot)  # now, so that no seat's turn is the one that writes it down
        if sheet.by_sight and not sheet.note("met").value:
            yield from _teams_meet(live, sheet)
            sheet.note("met").keep(True)
        yield from stage.speak(*channels.main.explain_lap(sheet))
        yield from channels.ask(sheet)
    while isinstance(call := live.game.question, Call):
        live.commit(Move(call.combine(sheet.choices(call)) if isinstance(call, NightChoice) else PASS))
    texts = {slot.question.turn: results.reading(live, slot).text(words, sheet.number(slot)) for slot in sheet.slots}
    yield from slots.read_out(stage, [slots.headed(words, words.call(turn), text) for turn, text in texts.items()])


def _teams_meet(live: LiveGame, sheet: LapSheet) -> Routine[None]:
    stage, words, night = live.stage, live.words, sheet.night
    teams = [t for t in night if isinstance(t, Meeting) or (isinstance(t, NightTarget) and t.most_holders > 1)]
    yield from stage.speak(*(line for turn in night for line in meetings.explain_newcomers(live, turn)))
    yield from stage.speak(words("night.eyes-shut") if teams else "")
    for question in teams:
        call, purpose = words.call(question.turn), ""
        if isinstance(question, NightTarget):
            purpose = words("night.agree-and-number" if sheet.slots_among([question]) else "night.agree")
        yield from meetings.meet(live, question, words("night.wake", call=call), purpose)
        yield from stage.speak(words("night.sleep", call=call), steady=True)
    yield from stage.speak(words("night.eyes-open") if teams else "")
