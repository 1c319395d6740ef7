"""Teams that wake to see each other, and players who are chosen to. Called nights and laps share this."""

from collections.abc import Sequence

from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Option, Prompt
from narrator.dialogue.stage import Routine
from narrator.game.forms import PASS, YES
from narrator.game.questions import Call, Meeting, Move, NightChoice, TurnCall
from narrator.messages import Text, listed, sentences
from narrator.play import padding
from narrator.play.live import LiveGame
from narrator.play.night import counting, secrets
from narrator.play.night.results import PrivateNews, lovers_rules_aloud

_PACES_TO_WALK_ROUND = 3


def meet(live: LiveGame, question: TurnCall, wake: Text, purpose: Text = "", seconds: float = 0) -> Routine[None]:
    """Leaves a team time to look at each other, or with a `purpose`, to agree on something."""
    keypad, line = live.channels.keypad, purpose or live.words.meet(question)
    shown = live.plan.script.turns[question.turn].ability.mafia_presence == "shown"
    show, secret = keypad.line("show-the-mafia") if shown else "", secrets.on_meeting(live, question, line)
    yield from live.stage.shut_eyes()
    with live.stage.calling(show, wake):
        yield from live.stage.speak(show, steady=True)
        yield from keypad.keep_awake(wake, line, secret, seconds or live.pace, to_agree=bool(purpose))
    yield from live.stage.speak(keypad.line("mafia-shown") if shown else "", steady=True)


def is_settled_by_sight(live: LiveGame, call: TurnCall) -> bool:
    seconds = live.plan.script.turns[call.turn].ability.seconds_by_sight
    return bool(seconds) and live.channels.goes_by_sight(with_guests=bool(live.guests))


def settle_by_sight(live: LiveGame, question: NightChoice, recorded: Sequence[Move]) -> Routine[None]:
    """A meeting takes the place of the turn's choices, at any kind of night. A record's own choices stand."""
    stage, words, ability = live.stage, live.words, live.plan.script.turns[question.turn].ability
    call, seconds = words.call(question.turn), live.pace if live.from_record else ability.seconds_by_sight
    if not (_goes_by_counting(live) or live.unheard):
        yield from stage.speak(*explain_newcomers(live, question))
        purpose = words(f"ask.{ability.name}-by-sight", text=words.duration(seconds))
        yield from meet(live, question, words("night.wake", call=call), purpose, seconds)
        yield from stage.speak(words("night.sleep", call=call), steady=True)
        live.channels.keypad.clear()
        if not live.plan.eyes_shut:
            yield from stage.open_eyes()
    if _goes_by_counting(live):
        yield from counting.meet(live, question, words(f"ask.{ability.name}-counting"))
    for part in range(question.parts - question.part):
        live.commit(recorded[part] if recorded else Move(PASS))
    if not live.night_goes_on:
        live.end_night()


def _goes_by_counting(live: LiveGame) -> bool:
    """Ask again after a spoken meeting, since its sound may have gone. A called night has someone to read it aloud."""
    return live.stage.by_captions and not live.plan.eyes_shut


def explain_newcomers(live: LiveGame, question: TurnCall) -> list[Text]:
    """What a turn's holders must work out for themselves, having only their eyes to go by."""
    words, script, lines = live.words, live.plan.script, []
    turn = script.turns[question.turn]
    call = words.call(turn.id)
    members = [words.the_role(role) for role in turn.held_by if role in live.public.deck and words.role(role) != call]
    in_turn = isinstance(question, NightChoice) and question.blind
    if turn.whole_mafia and members and not in_turn and len(set(turn.held_by) & set(live.public.deck)) > 1:
        lines += live.channels.keypad.teach("night.explain-includes", call=call, text=listed(members))
    if turn.ability.changes_when == "chosen" and (joined := script.turns_of(turn.ability.changes_into)):
        team = words.the_turn(joined[0].id)
        lines += live.channels.keypad.teach("night.explain-defect", call=call, text=team)
    for other in script.turns.values():
        role = other.ability.changes_into
        may_have_turned = role in turn.held_by and other.ability.changes_when == "model-dies"
        if may_have_turned and live.public.might_be_promoted_to(role) and live.public.most_holders(other):
            key = "night.explain-turned-cursed" if live.public.cursed else "night.explain-turned"
            lines.append(words(key, call=words.call(other.id), text=words.the_turn(turn.id)))
    for role in turn.held_by:
        heirs = [heir for heir in live.public.heirs_of(role) if heir in turn.held_by]
        if heirs and live.public.might_be_promoted_to(role):
            heir = words.role(heirs[0], "team")
            lines += live.channels.keypad.explain("heir-in-a-team", role=words.the_role(role), other=heir)
    return lines


def wakes_the_chosen(live: LiveGame, call: Call) -> bool:
    return isinstance(call, Meeting) and live.plan.script.turns[call.turn].ability.wakes_the_chosen


def of_love(live: LiveGame, call: Call) -> bool:
    return isinstance(call, Meeting) and live.plan.script.turns[call.turn].ability.binds_lovers


def meet_the_chosen(live: LiveGame, question: Meeting, *, asleep: bool) -> Routine[None]:
    """They do not know that they are to wake. `asleep`: it is a called night, whose next call shuts any open eyes."""
    return live.channels.keypad.choose(in_private=_tell_each, in_public=_by_touch)(live, question, asleep)


def _tell_each(live: LiveGame, question: Meeting, asleep: bool) -> Routine[None]:
    """Meetings that follow each other share one round of the keypad, but for the lovers', which has its own words."""
    words, lovers, waiting = live.words, of_love(live, question), live.tonight("untold")
    turns = [question.turn] if lovers else [*dict.fromkeys([*(waiting.value or ()), question.turn])]
    following = live.game.rest_of_the_night()[1:2] if asleep and not lovers else []
    if any(wakes_the_chosen(live, call) and not of_love(live, call) for call in following):
        waiting.keep(turns)
        return
    nothing = words("news.not-chosen" if lovers else "news.nothing")
    heading = "news.chosen" if lovers else words.part_key("news.chosen", question.turn, 0)
    if asleep:
        yield from live.stage.open_eyes()
    rules = lovers_rules_aloud(live) if lovers else []
    yield from live.stage.speak(words("night.results-round" if turns[1:] else heading), *rules)
    notices = sentences(*(padding.longest_notice(live, words.script.turns[turn]) for turn in turns))

    def told(seat: int) -> list[Text]:
        return [line for turn in turns for line in live.confidant(seat).tonight(turn)] or [nothing]

    note, longest = live.tonight(question.turn, "told"), padding.longest(live, [nothing, notices])
    yield from live.channels.ask(PrivateNews(live, note, "", told, longest, of_love=lovers))


def _by_touch(live: LiveGame, question: Meeting, asleep: bool) -> Routine[None]:
    if not _goes_by_counting(live):
        yield from _touch_when_called(live, question, asleep)
    if _goes_by_counting(live):
        yield from counting.touch(live, question)


def _touch_when_called(live: LiveGame, question: Meeting, asleep: bool) -> Routine[None]:
    stage, words = live.stage, live.words
    chooser, call = words.role(words.script.turns[question.turn].held_by[0]), words.call(question.turn)
    asked, keys = words("news.touch-question", call=chooser), {YES: Option(words("go-on"))}
    lines = [words("news.touch", call=chooser)]
    someone_left = len(live.living) < len(words.players)  # and may be the one who is waited for
    clock = live.channels.keypad.turn_clock(_PACES_TO_WALK_ROUND * live.pace) if someone_left else None
    prompt = Prompt("touch", asked, keys, lines, default=YES, hushed=True, countdown=clock)
    yield from stage.shut_eyes()
    with stage.calling():
        yield from ask(stage, prompt)
    yield from stage.speak(words("news.touched", call=chooser), steady=True)
    yield from meet(live, question, words("night.wake", call=call))
    yield from stage.speak(words("night.sleep", call=call), steady=True)
    if not asleep:
        yield from stage.open_eyes()
