"""A night by lap: the pad goes round, and every living seat makes the same entries."""

from narrator.dialogue.stage import Routine
from narrator.game.questions import PASS, Move
from narrator.play.live import LiveGame
from narrator.play.night import slots
from narrator.play.night.lap_by_cards import LapByCards, tell_heir
from narrator.play.night.lap_in_private import LapInPrivate
from narrator.play.night.lap_sheet import LapSheet


def hold_lap(live: LiveGame) -> Routine[None]:
    """Takes every choice, feeds them to the machine in night order, and reads the results by slot."""
    stage, words = live.stage, live.words
    if live.question.topic == "news":
        # A private output tells the heir during the lap.
        if live.plan.by_cards:
            yield from tell_heir(live, live.question)
        live.commit(Move(PASS))
        return
    sheet = LapSheet(live)
    lap = LapByCards(live, sheet) if live.plan.by_cards else LapInPrivate(live, sheet)
    if not live.unheard:
        if live.drawn(live.tonight("lap"), lambda: len(sheet.seats)) != len(sheet.seats):
            live.remember(live.tonight("lap"), len(sheet.seats))
            yield from stage.speak(words("lap.again"))
        stage.prepare(words("lap.seat", name=words.name(seat)) for seat in sheet.seats)
        yield from lap.go_round()
    while live.game.state == "turn":
        question = live.question
        live.commit(Move(question.combine(sheet.choices(question.turn)) if question.topic == "turn" else PASS))
    readings = {slot.question.turn: slots.result_reading(live, slot, lap.number(slot)) for slot in sheet.slots}
    yield from slots.read_out(live, [slots.headed(live, words.call(turn), readings[turn]) for turn in readings])
