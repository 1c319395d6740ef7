"""What the holders of a called turn are told in private. An empty turn lights the screen all the same."""

from collections.abc import Iterable
from itertools import takewhile

from narrator.dialogue.prompt import Secret
from narrator.game.questions import Question
from narrator.game.roles.ambush import Ambush
from narrator.game.roles.block import Block
from narrator.play.live import LiveGame
from narrator.play.night.padding import longest_list, longest_promotion, window


def on_meeting(live: LiveGame, question: Question, line: str) -> Secret:
    words, holders, known = live.words, question.team.holders, live.game.world.known
    script, turn = live.plan.script, live.plan.script.turns[question.turn]
    mafia = getattr(turn.ability, "mafia", "absent")
    members = sum(cards for role, cards in known.deck.items() if script.roles[role].side == "mafia")
    own = [seat for seat in holders if live.confidant(seat).role in turn.held_by]
    told = [words("secret.awake", names=words.names(holders))] if len(holders) > 1 else []
    longest = [words("secret.awake", names=longest_list(live, question.count + members * (mafia == "present")))]
    if mafia == "present":
        role = words.role(turn.held_by[0])
        told += [words("secret.whose", name=role, text=f"{words.names(own)}.")] if own else []
        longest.append(words("secret.whose", name=role, text=longest_list(live, question.count)))
    elif mafia == "shown":
        told += live.confidant(holders[0]).company()[-1:] if holders else []
        longest[: question.count == 1] = [words("secret.shown-mafia", names=longest_list(live, members))]
    return _secret(live, holders, told, line, " ".join(longest))


def on_waking(live: LiveGame, question: Question, line: str) -> Secret:
    words, holders = live.words, question.team.holders
    told = [
        words("secret.whose", name=words.name(seat), text=text)
        for seat in holders
        for text in live.confidant(seat).unforeseen_role()
    ]
    told += live.confidant(holders[0]).tonight(question.turn) if holders else []
    longest = _longest_notice(live, question) if live.stage.private.kind == "earphone" else ""
    # Something is whispered whenever anything might be, and twice if that costs no time, for a slow hand.
    speech, times = " ".join(told) or words("secret.no-news"), 1 if question.certain else 2
    # Those who are awake can see each other, so the earphone spends no time on it.
    awake = [words("secret.awake", names=words.names(holders))] if len(holders) > 1 else []
    return _secret(
        live, holders, [*awake, *told], line, " ".join([longest] * times).strip(), " ".join([speech] * times)
    )


def on_choosing(live: LiveGame, question: Question) -> Secret:
    """A finding; or a block once more, for someone who was slow to reach the earphone."""
    words, holders = live.words, question.team.holders
    told = words("night.noted")
    if holders and not question.team.asked:
        told = words("secret.was-blocked")
    elif holders and live.plan.script.turns[question.turn].ability.findings:
        mind = live.confidant(holders[0])
        told = mind.tonight(question.turn)[-1] if mind.outcome(question.turn) not in ("", "partly") else told
    longest = [words("secret.finding-blocked"), words("secret.finding-innocent", name=longest_list(live, 1))]
    return Secret(holders, (told, words("night.put-down")), window(live, longest), told)


def of_promotion(live: LiveGame, question: Question, heir_to: str) -> Secret:
    words, holders = live.words, question.team.holders
    wakes = [words("night.wake-with", text=words.the_turn(turn.id)) for turn in words.script.turns_of(heir_to)[:1]]
    promoted = [seat for seat in holders if live.confidant(seat).role != question.role]

    def news(name: str) -> str:
        text = words("secret.new-role", role=words.the_role(heir_to))
        return " ".join([words("secret.whose", name=name, text=text), *wakes])

    told = [news(words.name(seat)) for seat in promoted] or [words("secret.no-change")]
    return _secret(live, holders, told, "", news(longest_list(live, 1)))


def blockers(live: LiveGame, among: Iterable[str]) -> int:
    """How many of these turns might block someone and tell them so."""
    turns, known = map(live.plan.script.turns.__getitem__, among), live.game.world.known
    held = (turn.ability for turn in turns if any(map(known.most_alive, turn.held_by)))
    return sum(isinstance(ability, Block) and ability.told for ability in held)


def _secret(
    live: LiveGame, holders: tuple[int, ...], told: list[str], line: str, longest: str, speech: str = ""
) -> Secret:
    """Always two lines, so that the screen glows alike whatever they say."""
    lines = (" ".join(told) or live.words("secret.no-news"), line)
    if not longest:
        return Secret(holders, lines, 0, "")
    return Secret(holders, lines, window(live, [longest]), speech or lines[0])


def _longest_notice(live: LiveGame, question: Question) -> str:
    words, turns = live.words, live.plan.script.turns
    turn = turns[question.turn]
    promotions = filter(None, (longest_promotion(live, role) for role in turn.held_by))
    parts = [words("secret.whose", name=longest_list(live, 1), text=text) for text in promotions]
    blocks = blockers(live, takewhile(lambda earlier: earlier != turn.id, turns))
    if blocks and turn.stopped_by_block_on != "nobody":
        partly = words("secret.blocked-partly", names=longest_list(live, blocks)) if question.count > 1 else ""
        parts.append(max(words("secret.blocked-blocked"), partly, key=live.stage.whisper_seconds))
    if isinstance(turn.ability, Ambush):
        parts.append(max(words("secret.visitors"), words("secret.no-visitors"), key=len))
    return " ".join(parts)
