"""What those who wake at the keypad are told in private. An empty turn lights the screen all the same."""

from narrator.channels.requests import Promotion
from narrator.channels.slots import Reading
from narrator.dialogue.prompt import Secret
from narrator.game.forms import Team
from narrator.game.questions import News, NightChoice, Report, TurnCall
from narrator.messages import Text, sentences
from narrator.play import guest_moves, padding
from narrator.play.live import LiveGame
from narrator.play.padding import longest_finding, longest_list, longest_on_waking, longest_suggestion


def on_meeting(live: LiveGame, question: TurnCall, line: Text) -> Secret:
    words, holders, turn = live.words, live.awake(question).holders, live.plan.script.turns[question.turn]
    mafia, members, most = turn.ability.mafia_presence, live.public.mafia_dealt, question.most_holders
    own = [seat for seat in holders if live.game.view(seat).role in turn.held_by]
    told = _awake(live, holders)
    longest = [words("secret.awake", names=longest_list(live, most + members * (mafia == "present")))]
    if mafia == "present":
        role = words.role(turn.held_by[0])
        told += [words("secret.holders", role=role, names=words.names(own))] if own else []
        longest.append(words("secret.whose", name=role, text=longest_list(live, most)))
    elif mafia == "shown":
        told += live.confidant(holders[0]).company()[-1:] if holders else []
        longest[: most == 1] = [words("secret.shown-mafia", names=longest_list(live, members))]
    if isinstance(question, Report):
        told, longest = _told_tonight(live, question)[-1:] or [words("news.nothing")], [longest_finding(live, [turn])]
    elif turn.ability.notices:
        told += _told_tonight(live, question)
        longest.append(longest_on_waking(live, turn))
    alone = words("secret.alone")
    return _secret(live, holders, told or [alone], line, _at_least(live, alone, sentences(*longest)))


def on_waking(live: LiveGame, question: NightChoice, line: Text, *, twice: bool) -> Secret:
    words, holders = live.words, live.awake(question).holders
    told = [
        words("secret.whose", name=words.name(seat), text=text)
        for seat in holders
        for text in live.confidant(seat).unforeseen_role()
    ]
    told += _told_tonight(live, question)
    longest = longest_on_waking(live, live.plan.script.turns[question.turn])
    if live.guests and question.most_holders > 1 and guest_moves.confer(question):
        told += guest_moves.suggestion(live, question) if holders else []
        longest = sentences(longest, longest_suggestion(live, question))
    # Something is whispered whenever anything might be, and twice if that costs no time, for a slow hand.
    choose, times = words("secret.choose"), 2 if twice else 1
    speech, longest = sentences(*told) or choose, _at_least(live, choose, longest)
    # Those who are awake can see each other, so the earphone spends no time on it.
    shown = [*_awake(live, holders), *told] or [words("slot.intro", call=words.call(question.turn))]
    return _secret(live, holders, shown, line, sentences(*[longest] * times), sentences(*[speech] * times))


def on_waking_alone(live: LiveGame, question: NightChoice, awake: tuple[int, ...], line: Text) -> Secret:
    """For one member of a team, or for a place in it that nobody holds."""
    words, turn = live.words, live.plan.script.turns[question.turn]
    told = [
        text
        for seat in awake
        for text in (*live.confidant(seat).unforeseen_role(), *live.confidant(seat).tonight(turn.id))
    ]
    choose = words("secret.choose")
    return _secret(live, awake, told or [choose], line, _at_least(live, choose, longest_on_waking(live, turn)))


def on_choosing(live: LiveGame, question: NightChoice, team: Team) -> Secret:
    """A finding; or a block once more, for someone who was slow to reach the earphone."""
    words, holders, turn = live.words, team.holders, live.plan.script.turns[question.turn]
    told = words("night.noted")
    if holders and not team.asked:
        told = words("secret.was-blocked")
    elif holders and turn.ability.findings:
        mind = live.confidant(holders[0])
        told = mind.tonight(turn.id)[-1] if mind.outcome(turn.id) not in ("", "partly") else told
    last = words("night.put-down") if question.part + 1 == question.parts else ""
    return Secret(holders, (told, last), live.channels.keypad.seconds_for([longest_finding(live, [turn])]), told)


def promotion(live: LiveGame, question: News) -> Promotion:
    words, heir_to = live.words, live.words.the_role(question.heir_to)
    holders = tuple(live.people(live.game.woken(question).holders))
    turns = words.script.turns_of(question.heir_to)
    wakes = [words("night.wake-with", text=words.the_turn(turn.id)) for turn in turns[:1]]
    promoted = [seat for seat in holders if live.game.view(seat).role != question.role]

    def news(name: Text) -> Text:
        return sentences(words("secret.whose", name=name, text=words("secret.new-role", role=heir_to)), *wakes)

    told = [news(words.name(seat)) for seat in promoted] or [words("secret.no-change")]
    note = live.tonight(question.role, "news", live.played)
    truth = "promoted" if promoted else "no-change" if holders else ""
    secret = _secret(live, holders, told, "", news(longest_list(live, 1)))
    reading = Reading(note.under("reading"), question.results, truth, live.lots)
    return Promotion(note, words.role(question.role), heir_to, holders, secret, reading)


def _at_least(live: LiveGame, filler: Text, longest: Text) -> Text:
    """The line for nothing to tell may be the longest of all."""
    return longest and padding.longest(live, [longest, filler])


def _awake(live: LiveGame, holders: tuple[int, ...]) -> list[Text]:
    return [live.words("secret.awake", names=live.words.names(holders))] if len(holders) > 1 else []


def _told_tonight(live: LiveGame, question: TurnCall) -> list[Text]:
    team = live.awake(question)
    seats = team.asked or team.holders
    return live.confidant(seats[0]).tonight(question.turn) if seats else []


def _secret(
    live: LiveGame, seats: tuple[int, ...], told: list[Text], line: Text, longest: Text, speech: Text = ""
) -> Secret:
    """Always two lines, so that the screen glows alike whatever they say."""
    lines = (sentences(*told), line)
    if not longest:
        return Secret(seats, lines, 0, "")
    return Secret(seats, lines, live.channels.keypad.seconds_for([longest]), speech or lines[0])
