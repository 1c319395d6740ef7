import io
import zipfile

import pytest

from narrator.audio import kokoro, piper
from narrator.audio.renderer import Renderer
from narrator.cli.fetch import every_voice
from narrator.cli.main import main
from narrator.controls.hearing.models import models_present
from narrator.storage.settings import Settings, load_settings, save_settings
from tests.support.hub import local_hub
from tests.support.voices import pretend_voices


def vosk_archive():
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        zipped.writestr("vosk-model-small-en-us-0.15/am/final.mdl", "weights")
    return archive.getvalue()


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    monkeypatch.setenv("NARRATOR_MODELS", str(tmp_path / "models"))
    with local_hub(monkeypatch) as hub:
        pretend_voices(hub, monkeypatch)
        hub.refused.append("whisper")
        hub.serve("/rhasspy/vosk-models/resolve/main/en/vosk-model-small-en-us-0.15.zip", vosk_archive())
        hub.rendered = []
        monkeypatch.setattr(Renderer, "render", lambda _, phrase: hub.rendered.append(phrase.text))
        yield hub


def natural_voices():
    return sorted({voice.piper for voice in every_voice()})


def test_one_recogniser_and_every_voice_make_a_table_ready_and_are_fetched_once(mirror, capsys):
    assert main(["fetch"]) == 0
    assert models_present("vosk") and kokoro.present("am_michael")
    assert [piper.voice_present(name) for name in natural_voices()] == [True, True]
    printed = set(capsys.readouterr().out.splitlines())
    assert {"Voice input will use Vosk.", "Vosk recogniser: here.", "The narrator will speak with kokoro."} <= printed
    assert "Welcome to Mafia." in mirror.rendered
    mirror.asked.clear()
    assert main(["fetch"]) == 0
    assert not mirror.asked


def test_a_refusal_fails_the_command_but_the_rest_is_fetched(mirror, capsys):
    mirror.refused.append("vosk")
    assert main(["fetch"]) == 2
    assert "Ready" not in capsys.readouterr().out
    assert piper.voice_present(natural_voices()[0])
    mirror.refused[:] = ["piper"]
    piper.model_path(natural_voices()[0]).unlink()
    assert main(["fetch", "voices"]) == 2
    assert not models_present()


def test_without_piper_no_voice_is_fetched(mirror, monkeypatch, capsys):
    monkeypatch.setattr(piper, "installed", lambda: False)
    assert (main(["fetch"]), main(["fetch", "voices"])) == (0, 2)
    assert "piper-tts" in capsys.readouterr().err
    assert not any("piper" in path for path in mirror.asked)


def test_a_natural_voice_that_is_turned_off_stays_off_and_is_not_promised(mirror, capsys):
    save_settings(Settings(natural=False))
    assert main(["fetch", "voices"]) == 0
    printed = capsys.readouterr().out
    assert "is turned off" in printed and "will speak" not in printed and not load_settings().natural
