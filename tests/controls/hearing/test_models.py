import io
import json
import zipfile
from pathlib import Path

import pytest

from narrator.controls.hearing import fetch_models, model_folders, models, models_present
from narrator.controls.hearing.loading import load
from narrator.errors import NarratorError
from tests.support.hub import local_hub

VOSK = "/rhasspy/vosk-models/resolve/main/en/vosk-model-small-en-us-0.15.zip"


@pytest.fixture
def hub(monkeypatch, tmp_path):
    monkeypatch.setenv("NARRATOR_MODELS", str(tmp_path / "models"))
    with local_hub(monkeypatch) as hub:
        yield hub


def vosk_archive():
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        zipped.writestr("vosk-model-small-en-us-0.15/am/final.mdl", "not a real model")
    return archive.getvalue()


def test_vosk_comes_first_and_is_fetched_again_only_if_damaged(hub):
    hub.serve(VOSK, vosk_archive())
    assert not models_present()
    model = fetch_models()
    assert (model.recogniser, fetch_models(), models_present(), hub.asked) == ("vosk", model, True, [VOSK])
    with pytest.raises(NarratorError, match="damaged"):
        load(model)
    (model.folder / "am" / "final.mdl").write_text("cut")
    assert not models_present()
    assert (fetch_models().folder / "am" / "final.mdl").read_text() == "not a real model"


def test_whisper_is_tried_next_and_a_damaged_model_leaves_nothing(hub, tmp_path):
    hub.serve(VOSK, b"not a zip")
    for name in ("vocab.json", "model.safetensors"):
        hub.serve(f"/openai/whisper-tiny/resolve/main/{name}", b"rubbish" * 9)
    with pytest.raises(NarratorError, match=r"Whisper model .* is damaged"):
        fetch_models()
    assert hub.asked[0] == VOSK
    assert not list((tmp_path / "models").iterdir())


def test_a_second_start_does_not_wait_for_vosk(hub, tmp_path):
    size = models.whisper_size()
    with model_folders.making(tmp_path / "models" / f"whisper-{size}-int8"):
        pass
    assert (fetch_models().title, hub.asked) == (f"Whisper {size}", [])


def test_a_smaller_whisper_is_used_only_if_the_right_one_cannot_be_had(hub, tmp_path, monkeypatch):
    monkeypatch.setattr(models, "whisper_size", lambda: "base")
    with model_folders.making(tmp_path / "models" / "whisper-tiny-int8"):
        pass
    assert fetch_models("whisper").title == "Whisper tiny"
    assert hub.asked == ["/openai/whisper-base/resolve/main/vocab.json"]


def test_a_model_from_a_newer_narrator_is_refused(tmp_path):
    (tmp_path / "contents.json").write_text(json.dumps({"version": 2}))
    with pytest.raises(NarratorError, match="newer"):
        model_folders.is_whole(tmp_path)


def test_a_raspberry_pi_gets_the_smallest_whisper(monkeypatch):
    monkeypatch.setattr(models.platform, "machine", lambda: "aarch64")
    monkeypatch.setattr(models.sys, "platform", "linux")
    assert models.whisper_size() == "tiny"


@pytest.mark.parametrize(
    ("flags", "gigabytes", "size"), [("sse2 avx avx2", 8, "small"), ("sse2 avx", 8, "base"), ("sse2 avx2", 2, "base")]
)
def test_a_laptop_gets_the_whisper_that_it_can_keep_up_with(monkeypatch, tmp_path, flags, gigabytes, size):
    (tmp_path / "cpuinfo").write_text(f"flags : {flags}\n")
    monkeypatch.setattr(models, "_PROCESSOR", tmp_path / "cpuinfo")
    monkeypatch.setattr(models.platform, "machine", lambda: "x86_64")
    monkeypatch.setattr(models.os, "cpu_count", lambda: 2)
    monkeypatch.setattr(models.os, "sysconf", {"SC_PAGE_SIZE": 10**9, "SC_PHYS_PAGES": gigabytes}.get)
    assert models.whisper_size() == size


def test_a_wrong_folder_or_recogniser_is_named(tmp_path):
    for recogniser, folder, cause in (
        (None, tmp_path / "missing", "no folder"),
        (None, tmp_path, "no whole speech model"),
        ("vosk", Path("tiny"), "for whisper, not vosk"),
        ("wisper", None, 'Did you mean "whisper"'),
    ):
        with pytest.raises(NarratorError, match=cause):
            fetch_models(recogniser, folder)
