"""A first start's download, from a hub on this machine."""

import os
import threading
from argparse import Namespace

import pytest

from narrator.audio import kokoro
from narrator.audio.choice import Choice, Record
from narrator.audio.installing import Installation
from narrator.cli.natural_voices import NaturalVoices, usual_engine
from narrator.language import english
from narrator.ports.effects import Levels, Prepare
from narrator.storage.settings import Settings, save_settings
from narrator.telling.voice import Voice, cast
from tests.support.evenings import FRIENDS, EveningRoom, Machine, pi
from tests.support.hub import local_hub
from tests.support.voices import pretend_voices

JOHN = Voice().piper


@pytest.fixture
def hub(tmp_path, monkeypatch):
    monkeypatch.setenv("NARRATOR_MODELS", str(tmp_path / "models"))
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with local_hub(monkeypatch) as hub:
        pretend_voices(hub, monkeypatch)
        yield hub


def evening(wanted="best", *game):
    return EveningRoom(Machine(voices=NaturalVoices(wanted)), *game)


def speaking(room):
    return room.machine.voices.choice.model_for(cast(Voice(), english()))


def downloaded(room):
    room.machine.voices._job[1].join(30)
    return room.settle()


def agree(room):
    room.settle().press("\n")
    return downloaded(room)


def test_a_first_start_says_how_big_the_download_is_and_the_next_asks_and_measures_nothing(hub):
    room = evening()
    assert room.settle().told_of().has("setup.natural", count=400)
    assert not hub.asked
    told = agree(room).told_of()
    assert all(key in told for key in ("natural.fetching", "natural.ready", "setup.how"))
    assert speaking(room) == "kokoro"
    assert any("Welcome to Mafia." in each.speeches for each in room.effects(Prepare) if each.when == "later")
    hub.asked.clear()
    again = evening().settle()
    assert "setup.natural" not in again.told_of()
    assert (speaking(again), hub.asked, hub.measured) == ("kokoro", [], [JOHN, "kokoro"])


def test_it_can_be_declined_for_good_and_had_later_from_the_menu(hub):
    assert "setup.how" in evening().key("0\n").told_of()
    room = evening().settle()
    assert "setup.natural" not in room.told_of() and not hub.asked
    room.key("+").press("16\n")
    assert speaking(downloaded(room)) == "kokoro"
    assert not room.menu(16).settings.natural


@pytest.mark.parametrize(("effort", "model", "line"), [(0.5, JOHN, "natural.ready"), (1.4, "", "natural.too-slow")])
def test_a_slow_machine_is_spared_the_large_download(hub, effort, model, line):
    hub.efforts["piper"] = effort
    room = agree(evening())
    assert line in room.told_of() and speaking(room) == model
    assert not [path for path in hub.asked if "Kokoro" in path]


def test_with_no_network_it_plays_at_once_and_asks_another_evening(hub):
    hub.stop()
    told = evening().settle().told_of()
    assert "setup.how" in told and "setup.natural" not in told
    assert Record.load().download is None


def test_piper_speaks_if_kokoro_cannot_be_had(hub):
    hub.refused.append("/voices/")
    room = agree(evening())
    told = room.told_of()
    assert "natural.next-best" in told and speaking(room) == JOHN
    assert "download.refused" not in told and "natural.ready" not in told
    assert not kokoro.model_path().with_name("model.onnx").exists()
    assert evening().settle().machine.voices._job is None


def test_what_the_hub_refuses_is_asked_for_again_only_from_the_menu_or_after_a_month(hub):
    hub.refused.append("/")
    assert "natural.unavailable" in agree(evening()).told_of()
    room = evening().settle()
    assert room.machine.voices._job is None and "natural.fetching" not in room.told_of()
    record = Record.load()
    record.refused[JOHN] -= 31 * 24 * 3600
    record.save()
    assert JOHN not in Record.load().refused
    hub.refused.clear()
    room.key("+").press("16\n")
    assert speaking(downloaded(room)) == "kokoro"


def test_the_other_piper_voice_is_fetched_for_one_that_is_refused(hub):
    hub.refused += ["john", "Kokoro"]
    assert speaking(agree(evening())) == "en_US-ljspeech-medium"


def test_languages_are_offered_in_the_plain_voice_and_nothing_is_fetched_meanwhile(hub):
    agree(evening())
    hub.asked.clear()
    room = EveningRoom(pi(voices=NaturalVoices("best")), offers_languages=True).settle()
    assert (room.stage.prompt.purpose, speaking(room), hub.asked) == ("language", "", [])
    assert speaking(room.key("\n")) == "kokoro"


def test_a_slow_download_reports_its_progress_and_need_not_be_waited_for(hub):
    go_on, reply = threading.Event(), hub.reply
    hub.reply = lambda path: reply(path) if "Kokoro" not in path or go_on.wait(30) else None
    room = evening("best", "classic", FRIENDS)
    room.settle().press("\n")
    room.machine.voices._job[0].arrived = 196_000_000
    assert room.wait(25).told_of().has("natural.progress", count=50)
    assert "50%" in room.view.title
    assert "natural.later" in room.press("\n").wait(10).told_of()
    go_on.set()
    room.machine.voices._job[1].join(30)
    assert speaking(room) == JOHN
    room.stop_game()
    assert speaking(room) == "kokoro"


def test_a_machine_that_fell_behind_says_so_before_the_next_game(hub):
    room = agree(evening("best", "classic", FRIENDS)).key("\n")
    room.machine.voices.choice.note("kokoro", 39, 30)
    assert speaking(room) == "kokoro"
    levels = len(room.effects(Levels))
    assert "natural.stepped-down" in room.stop_game().told_of()
    assert speaking(room) == JOHN and len(room.effects(Levels)) > levels


def test_the_robotic_voice_is_offered_nothing_and_a_flag_for_the_natural_one_needs_no_question(hub):
    assert "setup.natural" not in evening("plain").settle().told_of() and not hub.asked
    room = evening("natural").press("-")
    assert "setup.natural" not in downloaded(room).told_of() and speaking(room) == "kokoro"


def test_someone_who_had_the_plain_voice_before_is_asked_once(hub):
    save_settings(Settings(natural=False, introduced=True))
    assert agree(evening()).settings.natural


@pytest.mark.parametrize(("typed", "model"), [("\n", "kokoro"), ("0\n", ""), ("", "")])
def test_a_demo_asks_on_its_terminal(hub, monkeypatch, capsys, typed, model):
    monkeypatch.setattr(os, "isatty", lambda descriptor: True)
    monkeypatch.setattr("sys.stdin.readline", lambda: typed)
    voices = NaturalVoices("best")
    voices.get_on_a_terminal([Voice()], english())
    printed = capsys.readouterr()
    assert "400 MB" in printed.err and not printed.out
    assert voices.choice.model_for(cast(Voice(), english())) == model


def test_a_demo_says_why_it_lacks_the_engine_that_was_named(hub, monkeypatch, capsys):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    NaturalVoices("best").get_on_a_terminal([Voice()], english())
    assert not capsys.readouterr().err
    NaturalVoices("kokoro").get_on_a_terminal([Voice()], english())
    assert "narrator fetch" in capsys.readouterr().err


def test_a_voice_that_was_cut_short_is_not_used_and_is_fetched_again(hub):
    room = agree(evening())
    path = kokoro.voice_path(cast(Voice(), english()).kokoro)
    whole = path.read_bytes()
    path.write_bytes(whole[:1000])
    assert speaking(room) == JOHN
    NaturalVoices("best").get_on_a_terminal([Voice()], english())
    assert path.read_bytes() == whole


def test_the_menu_turns_off_an_engine_that_was_named(hub):
    room = downloaded(evening("natural").press("-"))
    room.settings.natural = False  # as another evening saved it
    assert speaking(room) == "kokoro"
    assert not speaking(room.menu(16))


def test_turning_off_an_engine_that_was_named_downloads_nothing(hub):
    downloaded(evening("piper").press("-"))
    hub.asked.clear()
    room = evening("piper", "classic", FRIENDS).settle().stop_game().menu(16).key("\n")
    assert room.live and (speaking(room), hub.asked) == ("", [])
    assert "setup.natural" not in evening().settle().told_of()


def test_turning_the_voice_off_stops_what_has_not_begun_to_download(hub):
    job = Installation(choice := Choice("best"), [Voice()], english())
    job.run(download=True, watch=lambda _: setattr(choice, "wanted", "plain"))
    assert hub.asked and not [path for path in hub.asked if "Kokoro" in path]


def test_a_flag_does_not_overrule_a_no_for_later_evenings(hub):
    evening().key("0\n")
    assert speaking(downloaded(evening("piper").press("-"))) == JOHN
    hub.asked.clear()
    assert (speaking(downloaded(evening().press("-"))), hub.asked) == (JOHN, [])


def test_an_evening_says_once_why_it_lacks_the_engine_that_was_named(hub):
    hub.stop()
    room = evening("kokoro", "classic", FRIENDS)
    assert "natural.not-at-hand" in room.settle().told_of()
    assert "natural.not-at-hand" not in room.key("\n").stop_game().told_of()


@pytest.mark.parametrize(
    ("saved", "flag", "wanted"), [(True, None, "best"), (False, None, "plain"), (False, "piper", "piper")]
)
def test_a_demo_keeps_to_a_natural_voice_that_was_turned_off(monkeypatch, saved, flag, wanted):
    monkeypatch.delenv("NARRATOR_ENGINE", raising=False)
    save_settings(Settings(natural=saved))
    assert usual_engine(Namespace(engine=flag)) == wanted
