"""The set-up questions on which game is played, and how. All of them work from a number pad."""

from narrator.dialogue.menus import number, pick, yes_or_no
from narrator.dialogue.stage import Routine
from narrator.setup.state import Choosable, Setup
from narrator.storage.scripts import MORE_GAMES, example_number, game_numbers

TYPED = -1  # the answer was text, and has been dealt with
KEEP = 0
_NIGHTS = {"called": 1, "together": 2}
_PACES = range(3, 61)


def game(setup: Setup, *, suggest: bool = False) -> Routine[None]:
    """Enter keeps the game that is set, unless one is to be suggested in its place."""
    words, lineup = setup.words, setup.lineup
    usual_games, examples, seats = (yield from setup.scripts()), (yield from setup.examples()), len(lineup.players)
    scripts = usual_games | examples
    labels = [
        words(
            "setup.game-too-big"
            if 0 < seats < script.min_players
            else "setup.game-too-small"
            if seats > script.max_players
            else "setup.game-item",
            title=words.written(script.titles),
            text=words.written(script.about),
            count=min(max(seats, script.min_players), script.max_players),
        )
        for script in scripts.values()
    ]
    suggested = scripts.get(setup.suggested_game(), lineup.script) if seats else lineup.script
    usual = suggested if suggest or not lineup.ready else lineup.script
    key = "setup.game" if not seats else "setup.game-suggested" if usual.id == suggested.id else "setup.game-as-before"
    question = words(key, count=seats, title=words.written(usual.titles), other=words.written(suggested.titles))
    numbers = game_numbers(usual_games) | {name: example_number(name) for name in examples}
    numbered = dict(zip(numbers.values(), labels, strict=True))
    first, more = [numbers[name] for name in usual_games], [numbers[name] for name in examples]
    offered = {MORE_GAMES: words("setup.more-games")} | numbered
    chosen = yield from pick(
        setup.stage, question, offered, default=numbers.get(usual.id, 0), read_out=[*first, MORE_GAMES]
    )
    if chosen and chosen not in numbered:
        chosen = yield from pick(setup.stage, words("setup.which-example"), numbered, default=KEEP, read_out=more)
    if chosen:
        yield from setup.choose("game", next(name for name in numbers if numbers[name] == chosen))


def children(setup: Setup) -> Routine[None]:
    if setup.asks_about_children:
        words = setup.words
        playing = yield from yes_or_no(
            setup.stage, words("setup.children"), default=False, explanation=words("setup.children-more")
        )
        yield from setup.choose("rating", "pg" if playing else "standard")
        yield from setup.stage.speak(words("setup.children-yes") if playing else "")


def night(setup: Setup) -> Routine[None]:
    stage, words = setup.stage, setup.words
    if stage.by_captions and not setup.phones:
        setup.lineup.read_aloud = False  # the stored choice stands for an evening with sound
        yield from setup.tell_now(words("setup.no-sound"))
        return
    if setup.settings.eyes_free and not setup.phones:
        yield from stage.speak(words("setup.night-eyes-free"))
        return
    usual = setup.suggested_night()
    if setup.phones:
        nights = {_NIGHTS[choice.value]: choice for choice in (yield from setup.choices("night"))}
        labels = {
            key: words("setup.game-item", title=choice.label, text=choice.about) for key, choice in nights.items()
        }
        question = words("setup.night-by-phone", text=words(f"setup.nights.{usual}"))
        if chosen := (yield from pick(stage, question, labels, default=_NIGHTS[usual])):
            yield from setup.choose("night", nights[chosen].value)
            yield from stage.speak(words("setup.set-night", text=nights[chosen].label))
        return
    more = words("setup.night-more")
    called = yield from yes_or_no(stage, words("setup.night"), default=usual == "called", explanation=more)
    setup.settings.night = "called" if called else "lap"
    setup.lineup.calls_guests = called and bool(setup.lineup.guests) and not setup.lineup.alone
    yield from stage.speak(words(f"setup.night-{setup.settings.night}"))


def pace(setup: Setup) -> Routine[None]:
    words = setup.words
    setup.settings.pace = yield from number(setup.stage, words("setup.pace"), _PACES)
    yield from setup.stage.speak(words("setup.pace-set", text=words.duration(setup.settings.pace)))


def one_of(setup: Setup, what: Choosable) -> Routine[None]:
    choices = yield from setup.choices(what)
    if chosen := (yield from pick(setup.stage, setup.words(f"setup.which.{what}"), [each.label for each in choices])):
        yield from setup.choose(what, choices[chosen - 1].value)
        yield from setup.stage.speak(setup.words("setup.set", text=choices[chosen - 1].label))
