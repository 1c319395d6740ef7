"""Which voice speaks. The models are stand-ins that are never run; a machine's speed is what the test says it is."""

import json
from contextlib import closing

import pytest

from narrator.audio import kokoro, piper, sound
from narrator.audio.choice import Choice, Record
from narrator.audio.engines import Engine
from narrator.language import SHIPPED, english, language_in
from narrator.telling.line import speech_seconds
from narrator.telling.persona import load_persona
from narrator.telling.voice import Voice, cast, kokoro_voices, voices_of

JOHN = Voice().piper
NARRATOR = cast(Voice(), english())
SPANISH = """espeak = "es"
[male]
piper = "es_ES-davefx-medium"
kokoro = ["em_alex", "em_santa"]
[female]
kokoro = ["ef_dora"]
[seconds]
letter = 0.095
"""


@pytest.fixture(autouse=True)
def models(tmp_path, monkeypatch):
    monkeypatch.setenv("NARRATOR_MODELS", str(tmp_path / "models"))
    john = piper.model_path(JOHN)
    for path in (john, john.with_suffix(".onnx.json"), kokoro.model_path(), kokoro.voice_path(NARRATOR.kokoro)):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(bytes(kokoro.VOICE_BYTES))


def language(tmp_path, code, voices=""):
    (tmp_path / code).mkdir()
    (tmp_path / code / "voices.toml").write_text(voices)
    return language_in(tmp_path / code)


def measured(of_kokoro, of_piper):
    record = Record.load()
    record.download, record.efforts = True, {"kokoro": of_kokoro, JOHN: of_piper}
    record.save()


@pytest.mark.parametrize(
    ("wanted", "efforts", "model"),
    [
        ("best", (0.7, 0.1), "kokoro"),
        ("best", (1.5, 0.2), JOHN),
        ("best", (9, 1.5), ""),
        ("natural", (0.7, 0.1), "kokoro"),
        ("natural", (9, 1.5), JOHN),
        ("kokoro", (9, 1.5), "kokoro"),
        ("piper", (0.7, 0.1), JOHN),
        ("plain", (0.7, 0.1), ""),
    ],
)
def test_the_best_voice_that_keeps_up_speaks(wanted, efforts, model):
    measured(*efforts)
    assert Choice(wanted).model_for(NARRATOR) == model


def test_a_recording_need_not_keep_up():
    measured(9, 1.5)
    assert Choice("best", live=False).model_for(NARRATOR) == "kokoro"


def test_another_piper_voice_stands_in_for_one_that_is_not_here():
    assert Choice("best").model_for(cast(load_persona("news-broadcaster").voice, english())) == JOHN


def test_a_machine_that_falls_behind_steps_down_between_games_and_for_good_the_second_time():
    measured(0.7, 0.1)
    for _ in range(2):
        choice = Choice("best")
        choice.note("kokoro", 39, 30)
        assert choice.model_for(NARRATOR) == "kokoro"
        choice.settle()
        assert choice.model_for(NARRATOR) == JOHN
    assert Choice("best").model_for(NARRATOR) == JOHN


def test_a_good_game_makes_up_for_a_bad_one():
    measured(0.7, 0.1)
    for taken in (39, 21, 39):
        choice = Choice("best")
        choice.note("kokoro", taken, 30)
        choice.settle()
    assert Choice("best").model_for(NARRATOR) == "kokoro"


def test_a_voice_that_would_stall_the_game_is_dropped_at_once_but_not_for_one_slow_phrase():
    measured(0.7, 0.1)
    choice = Choice("best")
    choice.note("kokoro", 9, 3)
    assert choice.model_for(NARRATOR) == "kokoro"
    choice.note("kokoro", 24, 8)
    assert choice.model_for(NARRATOR) == JOHN


def test_another_machine_is_measured_again_but_not_asked_again():
    measured(0.7, 0.1)
    Record.path().write_text(json.dumps(json.loads(Record.path().read_text()) | {"machine": "a Pi"}))
    assert (Record.load().efforts, Record.load().download) == ({}, True)


@pytest.mark.parametrize("damage", ["", "[]", '{"download": 3}', "\0"])
def test_a_damaged_record_is_an_empty_one(damage):
    measured(0.7, 0.1)
    Record.path().write_text(damage)
    assert (Record.load().efforts, Record.load().download) == ({}, None)


def test_each_persona_has_a_voice_of_its_own_in_another_language(tmp_path):
    spanish = language(tmp_path, "es", SPANISH)
    voices = [cast(load_persona(name).voice, spanish) for name in ("narrator", "god", "news-broadcaster")]
    assert [each.kokoro for each in voices] == ["em_alex", "em_santa", "ef_dora"]
    assert [each.espeak for each in voices] == ["es", "es+m3", "es+f5"]
    assert {(each.phonemes, each.pipers) for each in voices} == {("es", ("es_ES-davefx-medium",))}
    assert Choice("natural").model_for(voices[0]) == "", "an English model must not speak Spanish"
    assert speech_seconds("a" * 100, language=spanish) > 1.9 * speech_seconds("a" * 100)


def test_a_guest_shares_the_model_and_is_pitched_only_where_it_shares_a_voice(tmp_path):
    guest = Voice(espeak="en-us+f3", kokoro="bf_emma", pitch=2)
    at_home, abroad = cast(guest, english(), Voice()), cast(guest, language(tmp_path, "es", SPANISH), Voice())
    assert (at_home.kokoro, at_home.phonemes, at_home.kokoro_pitch, at_home.piper_pitch) == ("bf_emma", "en", 0, 2)
    assert at_home.pipers == NARRATOR.pipers
    assert (abroad.kokoro, abroad.kokoro_pitch) == ("ef_dora", 2)


def test_a_language_that_names_no_voices_has_its_plain_one(tmp_path):
    voice = cast(Voice(), language(tmp_path, "it"))
    assert (voice.espeak, voice.pipers, voice.kokoro) == ("it", (), "")


def test_a_persona_s_own_piper_voice_is_kept():
    voice = cast(Voice(piper="en_GB-cori-high"), english())
    assert (voice.pipers[0], voice.kokoro) == ("en_GB-cori-high", "")


@pytest.mark.parametrize("folder", sorted(SHIPPED.glob("*/language.toml")), ids=lambda path: path.parent.name)
def test_a_shipped_language_has_voices_and_knows_how_long_its_plain_one_takes(folder):
    tongue = language_in(folder.parent)
    voice = cast(Voice(), tongue)
    assert voice.pipers[0].startswith(f"{tongue.code}_")
    assert {name[0] for name in kokoro_voices(tongue)} == set(voices_of(tongue)["phonemes"])
    lines = [tongue.source(key).partition("= ")[2] for key in sorted(tongue.lines) if key.startswith("setup")]
    lines = [line for line in lines if len(line) > 30 and "{" not in line][:12]
    with closing(Engine.quick()) as engine:
        taken = sum(len(engine.say(line, voice, 175)) for line in lines) / sound.RATE
    assert sum(speech_seconds(line, language=tongue) for line in lines) == pytest.approx(taken, rel=0.12)
