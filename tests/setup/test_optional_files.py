"""A damaged file that was not asked for by name is reported once, before the deal, and left out."""

import json

import pytest

from narrator import folders
from narrator.cli.main import main
from narrator.ports.effects import Say
from narrator.storage import saves
from narrator.storage.journal import Journal
from narrator.storage.roster import load_roster
from narrator.storage.settings import Settings, save_settings
from tests.support.evenings import EveningRoom
from tests.support.wording import Said

DAMAGED = [
    "config/in-jokes.toml",
    "config/story_templates/ours/theme.toml",
    "config/story_templates/noir/theme.toml",
    "config/voices/ours.toml",
    "config/voices/narrator.toml",
    "config/scripts/ours.toml",
    "data/history.json",
]


def damage(name):
    path = folders.config().parent / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text('title = "half')
    return path.name if path.suffix == ".json" else str(path.parent if path.name == "theme.toml" else path)


def reports(room, path):
    return [at for at, caption in room.transcript if path in caption]


@pytest.mark.parametrize("name", DAMAGED)
def test_a_new_game_and_its_rematch_go_ahead(name):
    path = damage(name)
    room = EveningRoom(script="classic", players="5").settle()
    assert room.live.board.phase == "deal"
    first_word = next(at for at, caption in room.transcript if "Tonight's game" in caption)
    room.stop_game().menu(1, 0).menu(10, 0).menu(12, 0).key("\n")
    assert room.setup.games == 1
    assert [at < first_word for at in reports(room, path)] == [True]
    assert not any(str(folders.config()) in line.speech for line in room.effects(Say))


@pytest.mark.parametrize("name", ["scripts/ours.toml, old.toml", "voices/Mum: loud.toml", "story_templates/a, b"])
def test_a_file_that_is_left_out_is_named_aloud_in_full(name):
    damage(f"config/{name}" if name.endswith(".toml") else f"config/{name}/theme.toml")
    room = EveningRoom(script="classic", players="5").settle()
    assert room.words("setup.left-out-aloud", text=name) in [line.speech for line in room.effects(Say)]


@pytest.mark.parametrize("name", DAMAGED)
def test_a_saved_game_resumes(name):
    EveningRoom(script="classic", players="5", theme="noir").settle().live.journal.close()
    path = damage(name)
    room = EveningRoom().key("\n")
    assert room.live.journal.path == saves.latest()
    assert len(reports(room, path)) == 1


def test_a_remembered_voice_and_theme_give_way():
    paths = damage("config/voices/ours.toml"), damage("config/story_templates/ours/theme.toml")
    save_settings(Settings(voice="ours", theme="ours"))
    room = EveningRoom(script="classic", players="5").settle()
    assert [len(reports(room, path)) for path in paths] == [1, 1]
    assert room.live.plan.voice == "narrator"
    assert room.live.plan.theme in ("campus", "noir", "space", "village")


def test_a_demo_reports_each_and_plays_but_a_file_that_is_named_is_refused(capsys):
    paths = [damage(name) for name in (*DAMAGED[:-1], "config/scripts/classic.toml", "config/names.toml")]
    assert main(["demo", "--no-sound", "--players", "5"]) == 0
    err = capsys.readouterr().err
    assert [sum(line.startswith(path) for line in err.splitlines()) for path in paths] == [1] * len(paths)
    for flags in (["ours"], ["--voice", "ours"], ["--theme", "ours"]):
        assert main(["play", "--no-sound", "--players", "5", *flags]) == 2
    assert saves.latest() is None


def test_a_damaged_history_is_kept_aside_and_a_newer_one_is_left_alone():
    damage("data/history.json")
    saves.remember(stories=["a"])
    assert (saves.history_fault(), saves.listed("stories")) == ("", {"a"})
    assert saves.history_path().with_suffix(".damaged").read_text() == 'title = "half'
    saves.history_path().write_text(newer := json.dumps({"version": 2}))
    saves.remember(stories=["a"])
    assert (saves.history_fault(), saves.history_path().read_text()) == ("newer", newer)


def test_a_history_of_the_first_release_opens_whole():
    EveningRoom(script="classic", players="5").settle().live.journal.close()
    latest = saves.latest()
    saves.history_path().write_text(json.dumps({"numbered": 1, "latest": str(latest), "stories": ["x"], "version": 1}))
    assert (saves.history_fault(), saves.listed("stories"), saves.latest()) == ("", {"x"}, latest)
    assert Journal.read(latest).plan.script.id == "classic"


@pytest.mark.parametrize(("encoding", "guessed"), [("cp1252", True), ("utf-8", False), ("utf-16", False)])
def test_a_guess_at_an_encoding_is_never_silent(tmp_path, capsys, encoding, guessed):
    (roster := tmp_path / "names.txt").write_text("Ann\nBob\nHélène\nCy\nEd\n", encoding)
    players = load_roster(str(roster))
    assert Said(each.remark for each in players).has("file.guessed", path="names.txt", text=players[2].name) == guessed
    (voice := folders.own("voices") / "ours.toml").parent.mkdir(parents=True)
    voice.write_text('name = "Hélène"\n[sound]\n', encoding)
    assert EveningRoom(script="classic", players="5").settle().told_of().keys.count("file.guessed") == guessed
    assert main(["check", str(voice)]) == 0
    assert ("guess the encoding of ours.toml" in capsys.readouterr().err) == guessed
