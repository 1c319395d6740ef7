import io
import zipfile

import pytest

from narrator.audio import piper
from narrator.cli.fetch import natural_voices
from narrator.cli.main import main
from narrator.controls.hearing.models import models_present
from tests.support.hub import local_hub


def vosk_archive():
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        zipped.writestr("vosk-model-small-en-us-0.15/am/final.mdl", "weights")
    return archive.getvalue()


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    def reply(path):
        if any(word in path for word in hub.refused):
            return 403, {}, b""
        if path not in hub.replies:
            hub.serve(path, vosk_archive() if path.endswith(".zip") else b"{}")
        return hub.replies[path]

    monkeypatch.setenv("NARRATOR_MODELS", str(tmp_path / "models"))
    with local_hub(monkeypatch) as hub:
        hub.refused, hub.reply = ["whisper"], reply
        yield hub


def test_one_recogniser_and_every_voice_make_a_table_ready_and_are_fetched_once(mirror, capsys):
    assert main(["fetch"]) == 0
    assert models_present("vosk")
    assert [piper.voice_present(name) for name in natural_voices()] == [True] * max(1, len(natural_voices()))
    assert {"Voice input will use Vosk.", "Vosk recogniser: here."} <= set(capsys.readouterr().out.splitlines())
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
    assert "./run add-piper" in capsys.readouterr().err
    assert not any("piper" in path for path in mirror.asked)
