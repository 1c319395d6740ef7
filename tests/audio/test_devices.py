import pytest

from narrator.audio import devices, portaudio
from narrator.audio.pulse import Layout, Sink
from narrator.errors import NarratorError

JACK, FIRST, SECOND = "bcm2835 Headphones: - (hw:0,0)", "USB Audio: - (hw:1,0)", "USB Audio: - (hw:2,0)"
PI = [JACK, FIRST, SECOND, "sysdefault", "dmix", "default"]


def usable(outputs):
    return [output.name for output in outputs if not output.fault]


@pytest.mark.parametrize(("speaker", "left"), [(None, [FIRST, SECOND]), (FIRST, [JACK, SECOND])])
def test_without_a_server_only_another_card_can_be_the_earphone(monkeypatch, speaker, left):
    real = portaudio.alsa_card
    monkeypatch.setattr(portaudio, "alsa_card", lambda name: 0 if name == "default" else real(name))
    assert usable(devices.direct_outputs(PI, "default", speaker, {})) == left


def test_a_card_is_known_under_a_new_number_unless_it_has_a_twin():
    assert devices.match(FIRST, [JACK, SECOND], "") == SECOND
    assert devices.match(FIRST, PI, "") == FIRST
    with pytest.raises(NarratorError, match="more than one"):
        devices.match("USB Audio: - (hw:3,0)", PI, "")


def test_the_sink_behind_an_equaliser_is_the_speaker_and_twins_get_their_own_names():
    sinks = [Sink("eq", "Equaliser", "a", False), Sink("a", "Built in"), Sink("b", "USB"), Sink("c", "USB")]
    assert usable(devices.served_outputs(Layout({sink.name: sink for sink in sinks}, "eq"), None)) == ["b", "c"]
