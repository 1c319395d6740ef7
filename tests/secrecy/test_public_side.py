"""Rule 2: given the same public events and key timings, nothing that the table can notice depends on a secret."""

from dataclasses import replace

import pytest

from narrator.play.autopilot import Autopilot
from narrator.play.night import eyes_shut, lap_sheet, messages
from tests.support.games import SCRIPTS
from tests.support.twins import FidgetingPilot, StoryRoom, noticed, pairs_of

GAMES = (*SCRIPTS, "everything-duel")


def differences(name, night, secrets, *, listening=False):
    for number, pair in enumerate(pairs_of(name, night)):
        fidgets = number % 2 == 0
        rooms = [
            StoryRoom(
                story, secrets, night, pilot=FidgetingPilot if fidgets else Autopilot, seed=seed, listening=listening
            )
            for seed, story in enumerate(pair)
        ]
        one, other = (noticed(room, private_too=fidgets or night == "lap") for room in rooms)
        assert len(one) > 100
        yield from ((a, b) for a, b in zip([*one, None], [*other, None], strict=False) if a != b)


@pytest.mark.parametrize("secrets", ["screen", "earphone", "cards"])
@pytest.mark.parametrize("night", ["called", "lap"])
@pytest.mark.parametrize("name", GAMES)
def test_games_that_differ_only_in_secrets_look_and_sound_the_same(name, night, secrets):
    assert next(differences(name, night, secrets), None) is None


@pytest.mark.parametrize(("night", "secrets"), [("called", "screen"), ("lap", "earphone")])
@pytest.mark.parametrize("name", GAMES)
def test_a_microphone_changes_nothing_in_that(name, night, secrets):
    assert next(differences(name, night, secrets, listening=True), None) is None


def test_the_twins_differ_in_the_ways_that_matter():
    ways = set()
    for name in GAMES:
        for pair in pairs_of(name, "called"):
            one, other = (story.game() for story in pair)
            assert pair[0].roles != pair[1].roles
            for kind in ("blocked", "deed", "new-role"):
                if (
                    len(
                        {
                            tuple(
                                (getattr(e, "turn", ""), getattr(e, "role", ""))
                                for e in game.world.events
                                if e.kind == kind
                            )
                            for game in (one, other)
                        }
                    )
                    > 1
                ):
                    ways.add(kind)
            if len({tuple(sorted(game.world.roles[seat] for seat in game.world.dead)) for game in (one, other)}) > 1:
                ways.add("dead holder")
    assert ways == {"blocked", "deed", "new-role", "dead holder"}


def caught(night, secrets):
    return any(next(differences(name, night, secrets), None) for name in GAMES)


def test_a_turn_that_is_a_moment_shorter_when_nobody_holds_it_is_caught(monkeypatch):
    hold = eyes_shut._Choosing.hold

    def leaky(turn, wake):
        yield from hold(turn, wake)
        yield from turn._stage.rest(0.01 if turn._question.team.holders else 0)

    monkeypatch.setattr(eyes_shut._Choosing, "hold", leaky)
    assert caught("called", "screen")


def test_a_whisper_that_is_only_as_long_as_its_words_is_caught(monkeypatch):
    keyed = lap_sheet.LapSheet.keyed

    def leaky(sheet, seat, index):
        entry = keyed(sheet, seat, index)
        seconds = sheet._live.stage.whisper_seconds(entry.secret.speech)
        return entry._replace(secret=replace(entry.secret, seconds=seconds))

    monkeypatch.setattr(lap_sheet.LapSheet, "keyed", leaky)
    assert caught("lap", "earphone")


def test_speech_that_is_prepared_only_for_a_living_holder_is_caught(monkeypatch):
    on_waking = messages.on_waking

    def leaky(live, question, line, **manner):
        live.stage.prepare([line] if question.team.holders else [])
        return on_waking(live, question, line, **manner)

    monkeypatch.setattr(messages, "on_waking", leaky)
    assert caught("called", "cards")
