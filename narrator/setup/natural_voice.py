"""Offers a natural voice, waits for it, and keeps the table in the best voice that the machine can manage."""

from collections.abc import Iterator

from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.prompt import Countdown, Prompt
from narrator.dialogue.stage import Routine
from narrator.game.forms import YES
from narrator.messages import Text
from narrator.ports.effects import Backdrop
from narrator.ports.inputs import ENTER
from narrator.setup.state import Setup
from narrator.telling.words import Words

_SECONDS_TO_ANSWER = 60  # a Pi's table may have phones and no keys
_SECONDS_BETWEEN_LOOKS = 0.25
_SECONDS_BETWEEN_REPORTS = 20
_USUAL_QUESTIONS = ("setup.listen", "setup.players", "setup.children", "setup.night", "setup.practice", "setup.start")


def see_to(setup: Setup, *, may_ask: bool = False) -> Routine[None]:
    """Between games. It has nothing to say unless the voice, the language or the machine's speed is news."""
    stage, words = setup.stage, setup.words
    if not (yield from stage.errand(setup.host.has_natural_voice)):
        return
    voices = setup.host.voices
    changed = yield from stage.errand(lambda: voices.follow(stage.levels.voice, stage.language))
    stage.mention(words("natural.stepped-down") if changed < 0 else "")
    if megabytes := (yield from stage.errand(voices.offer)):
        if voices.was_asked_for or (setup.is_piped and setup.settings.natural):
            yield from stage.errand(lambda: voices.answer(True))
        elif may_ask and not setup.is_piped:
            yield from _ask(setup, megabytes)
    waited = yield from _install(setup)
    if changed or waited:
        stage.set_levels(stage.levels)
    lack = yield from stage.errand(voices.lack)
    if lack and setup.is_news(lack) and not waited:  # a download has given its own reason
        stage.mention(lack)
    is_news = voices.is_natural and not stage.looks_ahead
    stage.look_ahead(voices.is_natural)
    if is_news:
        stage.prepare([*first_words(words), *map(words, _USUAL_QUESTIONS)], "later")


def switch(setup: Setup) -> Routine[None]:
    stage, words, settings, voices = setup.stage, setup.words, setup.settings, setup.host.voices
    settings.natural = not voices.is_natural
    yield from setup.equip()
    if settings.natural:
        yield from stage.errand(voices.insist)
        yield from _install(setup)
        stage.set_levels(stage.levels)
    else:
        yield from stage.errand(voices.go_without)
    label = words("setup.menu.natural")
    yield from stage.speak(words("setup.on" if voices.is_natural else "setup.off", text=label))


def in_the_plain_voice(setup: Setup, routine: Routine[None]) -> Routine[None]:
    """For lines that change language one by one: a natural voice would be loaded afresh for each."""
    stage, host = setup.stage, setup.host
    if not (yield from stage.errand(host.has_natural_voice)):
        return (yield from routine)
    yield from stage.errand(lambda: host.voices.keep_plain(True))
    yield from routine
    yield from stage.errand(lambda: host.voices.keep_plain(False))
    stage.set_levels(stage.levels)


def first_words(words: Words) -> Iterator[Text]:
    """What a start may open with. These are kept ready, since a voice takes longer to load than a start may."""
    yield from (words("setup.hello"), words("setup.how", count=1), words("opening.welcome", title=words.title))


def _ask(setup: Setup, megabytes: int) -> Routine[None]:
    words = setup.words
    question, clock = words("setup.natural", count=megabytes), Countdown(_SECONDS_TO_ANSWER)
    prompt = Prompt("yes-no", question, options.yes_or_no(words), default=YES, harmless=True, countdown=clock)
    answer, voices = (yield from ask(setup.stage, prompt)), setup.host.voices
    yield from setup.stage.errand(lambda: voices.put_off() if answer is None else voices.answer(answer == YES))
    setup.settings.natural |= answer == YES


def _install(setup: Setup) -> Routine[bool]:
    """Returns whether there was anything to wait for. Enter leaves it to go on by itself."""
    stage, words, voices = setup.stage, setup.words, setup.host.voices
    if (megabytes := (yield from stage.errand(voices.start))) is None:
        return False

    def heading() -> Backdrop:
        percent = voices.percent
        return Backdrop(words("phase.setup") if percent is None else words("natural.heading", count=percent))

    before, setup.backdrop = setup.backdrop, heading
    stage.say(words("natural.fetching", count=megabytes) if megabytes else words("natural.measuring"))
    try:
        reported = stage.now
        while voices.is_busy:
            if stage.note((yield stage.now + _SECONDS_BETWEEN_LOOKS)) == ENTER:
                stage.hush()
                yield from stage.speak(words("natural.later"))
                return False
            if stage.now >= reported + _SECONDS_BETWEEN_REPORTS and not stage.backlog:
                reported, percent = stage.now, voices.percent
                stage.say(words("natural.measuring") if percent is None else words("natural.progress", count=percent))
    finally:
        setup.backdrop = before
    problems = yield from stage.errand(voices.finish)
    stage.hush()
    stage.set_levels(stage.levels)
    outcome = words("natural.ready" if voices.is_natural else "natural.too-slow") if megabytes else ""
    yield from stage.speak(*problems or [outcome])
    return True
