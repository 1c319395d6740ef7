"""Nights in which every living seat makes the same entries, in turn or all at once, and the turns are played after."""

from narrator.channels import slots
from narrator.dialogue.stage import Routine
from narrator.game.forms import PASS
from narrator.game.questions import Call, Meeting, Move, News, NightChoice
from narrator.messages import Text, sentences
from narrator.play.live import LiveGame
from narrator.play.night import counting, meetings, offers, results, secrets
from narrator.play.night.lap_sheet import LapSheet


def hold(live: LiveGame, question: Call) -> Routine[None]:
    """Takes every choice, feeds them to the machine in night order, and reads the results that go by slot."""
    stage, words = live.stage, live.words
    if isinstance(question, News):
        seats = live.people(live.in_lap_order(live.living))
        yield from live.channels.keypad.news_before_a_lap(secrets.promotion(live, question), seats)
        live.commit(Move(PASS))
        return
    sheet = LapSheet(live)
    lovers = live.channels.keypad.worded("news.lovers-round", in_full=live.plan.familiarity != "rematch")
    heading = lovers if any(meetings.of_love(live, call) for call in sheet.chosen) else words("night.results-round")
    news = results.afterwards(live, sheet.note("results"), heading, sheet.chosen, sheet.told_afterwards)
    if not live.unheard:
        yield from stage.speak(words("lap.again") if sheet.starts_again() else "", sheet.preface)
        yield from _go_round(live, sheet)
    sheet.play()
    texts = {
        slot.question.turn: results.reading(live, slot, sheet.teams, first=not place).text(stage, sheet.number(slot))
        for place, slot in enumerate(sheet.slots)
    }
    yield from slots.read_out(stage, [slots.headed(words, words.call(turn), text) for turn, text in texts.items()])
    yield from _tell(live, news)
    for meeting in sheet.night:
        if isinstance(meeting, Meeting) and meetings.wakes_the_chosen(live, meeting) and not sheet.chosen:
            yield from meetings.meet_the_chosen(live, meeting, asleep=False)


def hold_together(live: LiveGame, question: Call) -> Routine[None]:
    """Every seat is asked at one moment, under a lap's rulings, and the results come together.

    A healer's turn, and any after it, are left for a second step.
    """
    if isinstance(question, News):
        live.commit(Move(PASS))  # an heir is told with their question
        return
    sheet = LapSheet(live)
    chosen = [call for call in sheet.night if meetings.wakes_the_chosen(live, call)]
    news = results.afterwards(
        live, sheet.note("results"), live.words("together.results"), chosen, sheet.told_afterwards
    )
    if not live.unheard and sheet.is_needed:
        yield from _all_choose(live, sheet)
    sheet.play()
    yield from _tell(live, news)


def _all_choose(live: LiveGame, sheet: LapSheet) -> Routine[None]:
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


def _tell(live: LiveGame, news: results.PrivateNews | None) -> Routine[None]:
    if news:
        together = live.plan.night == "together"  # on a lap the heading gives the lovers' rules
        live.stage.say(*(results.lovers_rules_aloud(live) if news.of_love and together else ()), news.heading)
        yield from live.channels.ask(news)


def _go_round(live: LiveGame, sheet: LapSheet) -> Routine[None]:
    for slot in sheet.slots:
        sheet.number(slot)  # now, so that no seat's turn is the one that writes it down
    if live.channels.keypad.teams_agree_by_sight and not sheet.note("met").value:
        yield from _teams_meet(live, sheet)
        sheet.note("met").keep(True)
    if sheet.is_needed:
        yield from live.stage.speak(*live.channels.keypad.explain_lap(sheet))
        yield from live.channels.ask(sheet)


def _teams_meet(live: LiveGame, sheet: LapSheet) -> Routine[None]:
    stage, words = live.stage, live.words
    night = [call for call in sheet.night if not meetings.wakes_the_chosen(live, call)]
    teams = [t for t in night if isinstance(t, Meeting) or (isinstance(t, NightChoice) and t.needs_agreement)]
    teams = [t for t in teams if not (isinstance(t, NightChoice) and t.part)]  # a team meets once
    yield from stage.speak(*(line for turn in night for line in meetings.explain_newcomers(live, turn)))
    by_captions = stage.by_captions  # a page may take the sound meanwhile
    for question in teams:
        call = words.call(question.turn)
        purpose: Text = ""
        if isinstance(question, NightChoice):
            purpose = live.channels.keypad.worded("night.agree", in_full=offers.in_full(live))
            key = words.part_key("night.agree", question.turn, question.parts - 1)
            purpose = sentences(purpose, words(key) if key in words else "")
            purpose = sentences(purpose, words("night.agree-number") if sheet.slots_among([question]) else "")
        if not by_captions:
            yield from meetings.meet(live, question, words("night.wake", call=call), purpose)
            yield from stage.speak(words("night.sleep", call=call), steady=True)
            if by_captions := stage.by_captions:  # the sound went, so this team may never have woken
                yield from stage.open_eyes()
        if by_captions:
            yield from counting.meet(live, question, purpose)
    if teams and not by_captions:
        yield from stage.open_eyes()
