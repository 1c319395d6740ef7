"""The set-up questions on who is playing what. All of them work from a number pad."""

from narrator.dialogue import options
from narrator.dialogue.asking import ask
from narrator.dialogue.menus import pick, yes_or_no
from narrator.dialogue.prompt import Prompt
from narrator.dialogue.stage import Routine
from narrator.errors import NarratorError
from narrator.game.script import MAX_SEATS
from narrator.ports.hearing import Heard, LearnName, Listen
from narrator.ports.inputs import Key
from narrator.setup.arrangements import Setup
from narrator.storage.roster import Player, load_roster, parse_players, saved_rosters
from narrator.storage.scripts import load_script, script_names
from narrator.telling.words import Words

TYPED = -1  # the answer was text, and has been dealt with
KEEP = 0
_MOST_ROSTERS = 9
_SECONDS_TO_SAY_A_NAME = 8


def game(setup: Setup) -> Routine[None]:
    lineup, scripts = setup.lineup, (yield from setup.readable(script_names, load_script))
    rating = setup.settings.rating
    labels = [f"{script.titles[rating]}. {script.about[rating]}" for script in scripts.values()]
    current = list(scripts).index(lineup.script.id) + 1 if lineup.script.id in scripts else 1
    chosen = yield from pick(setup.stage, setup.words("setup.game"), labels, default=current)
    if chosen:
        lineup.choose_script(list(scripts.values())[chosen - 1])
    setup.settings.game = lineup.script.id
    yield from setup.apply()


def players(setup: Setup) -> Routine[None]:
    words, lineup = setup.words, setup.lineup
    least = lineup.script.min_players
    typed: list[Player] = []

    def read(text: str) -> int:
        typed[:] = parse_players(text)
        if len(typed) == 1 and " " in typed[0].name:
            raise NarratorError(words("setup.one-name"))
        if len(typed) < least:
            raise NarratorError(words("setup.too-few", title=words.title, count=least))
        return TYPED

    question = words("setup.players" if setup.host.has_keyboard else "setup.players-pad")
    prompt = Prompt("players", question, options.numbers(range(least, MAX_SEATS + 1)), read=read)
    if len(lineup.players) >= least:
        prompt.question += " " + words("setup.players-same", text=_group(words, lineup.players))
        prompt.default = KEEP
    if (count := (yield from ask(setup.stage, prompt)) or KEEP) != KEEP:
        yield from setup.seat(typed if count == TYPED else [Player("")] * count)


def roster(setup: Setup) -> Routine[None]:
    saved = yield from setup.readable(lambda: [str(path) for path in saved_rosters()[:_MOST_ROSTERS]], load_roster)
    rosters = list(saved.values())
    if not rosters:
        yield from setup.stage.speak(setup.words("setup.no-rosters"))
    elif chosen := (
        yield from pick(setup.stage, setup.words("setup.rosters"), [_group(setup.words, group) for group in rosters])
    ):
        yield from setup.seat(rosters[chosen - 1])


def warn_of_names(setup: Setup) -> Routine[None]:
    if setup.settings.listen:
        pairs = yield from setup.stage.errand(lambda: setup.host.sound_alikes(setup.lineup.names))
        yield from setup.stage.speak(*(setup.words("setup.sound-alike", name=one, other=other) for one, other in pairs))


def night(setup: Setup) -> Routine[None]:
    if not setup.host.has_sound:
        setup.settings.night = "lap"
        yield from setup.stage.speak(setup.words("setup.no-sound"))
        return
    called = yield from yes_or_no(setup.stage, setup.words("setup.night"), default=setup.settings.night == "called")
    setup.settings.night = "called" if called else "lap"
    yield from setup.stage.speak(setup.words(f"setup.night-{setup.settings.night}"))


def roll_call(setup: Setup) -> Routine[None]:
    """Each player says their name, so that the recogniser learns how it comes out. A key skips a player."""
    stage, words = setup.stage, setup.words
    for player in filter(lambda player: player.name, setup.lineup.players):
        yield from stage.speak(words("setup.say-name", name=player.name), steady=True)
        end = stage.now + _SECONDS_TO_SAY_A_NAME
        stage.emit(LearnName(stage.new_stamp(), player.name))
        happening = None
        while stage.now < end and not isinstance(happening, Heard | Key):
            happening = yield end
        stage.emit(Listen(0))
        learnt = isinstance(happening, Heard) and happening.meaning
        yield from stage.speak(words("check.good" if learnt else "setup.not-learnt"), steady=True)


def _group(words: Words, players: list[Player]) -> str:
    names = [player.name for player in players if player.name]
    if len(names) < len(players):
        return words("setup.players-count", count=len(players))
    return (
        words("setup.roster-more", names=", ".join(names[:3]), count=len(names) - 3)
        if len(names) > 4
        else words.listed(names)
    )
