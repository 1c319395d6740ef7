"""An earphone's time is fixed by public facts, and yet is enough for whatever has to be said."""

from contextlib import closing

import pytest

from narrator.audio import sound
from narrator.audio.engines import Engine
from narrator.language_choice import language_called
from narrator.messages import message
from narrator.play.autopilot import Autopilot
from narrator.ports.effects import Whisper
from narrator.ports.inputs import ENTER, Key
from narrator.telling.voice import cast
from tests.support.crossings import crossed
from tests.support.games import SCRIPTS, SHELF, random_game
from tests.support.tables import NAMES
from tests.support.twins import StoryRoom, random_story

GAMES = (*SCRIPTS, SHELF, "everything-ballot")
OTHER_LANGUAGES = ("ru", "es", "fr", "de")
MOST_HURRY = 1.25
UNEVEN_NAMES = [
    "Al",
    "Oluwaseun Adeyemi",
    "Bo",
    "Maximiliana",
    "Cy",
    "Mary Jane",
    "Xiaoming",
    "Di",
    "Bartholomew",
    "Ed",
    "Siobhan",
    "Player 12",
    "Jo",
    "Alexandria",
]


def whispers(name, night, seed, code="en"):
    story, _ = random_story(name, seed, night_leavers=night == "called")
    names, rating = (UNEVEN_NAMES, "pg") if seed % 2 else (NAMES.split(), "standard")
    room = StoryRoom(story, "earphone", night, names=names, rating=rating, language=language_called(code))
    return room, {(whisper.speech, whisper.seconds) for whisper in room.effects(Whisper) if whisper.speech}


def seeds_for(name):
    """Those that deal a role for the first time with their list of names, and the rest."""
    met, fresh, rest = set(), [], []
    for seed in range(2 if name in ("classic", "original") else 10):
        dealt = {(role, seed % 2) for role in random_game(name, seed)[0].world.roles.values()}
        (rest if dealt <= met else fresh).append(seed)
        met |= dealt
    return fresh, rest


def check_the_hurry(name, night, seeds, code="en"):
    for seed in seeds:
        room, said = whispers(name, night, seed, code)
        assert said
        assert not [
            (text, seconds) for text, seconds in said if room.stage.whisper_seconds(text) > MOST_HURRY * seconds
        ]


@crossed(name=GAMES, night=["called", "lap"], pairs=False, quick=1)
@pytest.mark.daily(4)
def test_no_whisper_needs_hurrying_by_more_than_a_quarter(name, night):
    check_the_hurry(name, night, seeds_for(name)[0])


@pytest.mark.thorough
@pytest.mark.parametrize("night", ["called", "lap"])
def test_nor_in_more_games_with_the_same_roles(night):
    for name in GAMES:
        check_the_hurry(name, night, seeds_for(name)[1])


@crossed(code=OTHER_LANGUAGES, name=GAMES, night=["called", "lap"], pairs=False, quick=1)
@pytest.mark.daily(4)
def test_nor_in_another_language(code, name, night):
    check_the_hurry(name, night, seeds_for(name)[0][:2], code)


@pytest.mark.parametrize(("code", "name", "night"), [("ru", SHELF, "lap"), ("fr", "extended", "called")])
def test_an_inflected_name_and_the_line_for_nothing_to_tell_have_their_time(code, name, night):
    check_the_hurry(name, night, seeds_for(name)[0][:2], code)


class CuriousPilot(Autopilot):
    """Each day, one seat after another asks the menu for its role and results."""

    def __init__(self, live, *arguments):
        super().__init__(live, *arguments)
        self._asked, self._keys = set(), []

    def act(self):
        stage, board = self._live.stage, self._live.board
        waiting = [seat for seat in board.living if (board.round, seat) not in self._asked]
        if not self._keys and waiting and stage.prompt.purpose == "answer" and stage.prompt.discussion:
            self._asked.add((board.round, waiting[0]))
            self._keys = [["+"], ["3", ENTER], [*str(waiting[0]), ENTER]]
        if not self._keys or stage.confirming:
            return super().act()
        self.due = None
        return [Key(key, stage.stamp) for key in self._keys.pop(0)]


@pytest.mark.slow
@crossed(name=["seduction", "extended", "campus", "werewolf"], code=["en", *OTHER_LANGUAGES], pairs=False)
@pytest.mark.daily(2)
def test_a_seat_s_own_role_and_results_fit_too(name, code):
    said, language = [], language_called(code)
    first_night = language.render(message("secret.on-night", count=1, text="")).strip()
    for seed in range(8):
        room = StoryRoom(
            random_story(name, seed, reveal="all")[0], "earphone", "lap", pilot=CuriousPilot, language=language
        )
        said += [whisper for whisper in room.effects(Whisper) if whisper.speech]
        if seed >= 2 and any(first_night in whisper.speech for whisper in said):
            break
    assert any(first_night in whisper.speech for whisper in said)
    assert not [each for each in said if room.stage.whisper_seconds(each.speech) > MOST_HURRY * each.seconds]


@pytest.fixture
def engine():
    with closing(Engine.quick()) as engine:
        yield engine


@pytest.mark.slow
@crossed(name=["seduction", "extended", "campus"], code=["en", *OTHER_LANGUAGES], pairs=False)
def test_the_tightest_whispers_fit_when_they_are_really_spoken(name, code, engine):
    for seed in range(3 if code == "en" else 2):
        room, said = whispers(name, "lap", seed, code)
        for text, seconds in sorted(said, key=lambda each: each[1] / room.stage.whisper_seconds(each[0]))[:3]:
            voice = room.stage.levels.voice
            espeak = cast(voice, room.stage.language).espeak
            assert len(engine.speak(text, espeak, voice.rate)) / sound.RATE < MOST_HURRY * seconds, text
