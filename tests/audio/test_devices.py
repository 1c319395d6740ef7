import pytest

from narrator.audio import devices, portaudio, pulse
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


def layout(*sinks):
    return Layout({sink.name: sink for sink in sinks}, sinks[0].name)


BOARD = Sink("board", "Built-in Audio", card=0, card_name="bcm2835 Headphones")
ADAPTER = Sink("usb", "CM108 Analog Stereo", card=1, card_name="USB Audio")


@pytest.mark.parametrize("listed", [[JACK, FIRST, "pipewire"], ["pipewire"]], ids=["idle", "in-use"])
@pytest.mark.parametrize("given", ["USB", "cm108", FIRST, "usb"])
def test_a_card_that_a_server_looks_after_is_one_output_under_any_name(listed, given):
    speaker = devices.find_speaker(given, listed, layout(BOARD, ADAPTER))
    assert speaker == "usb"
    assert usable(devices.served_outputs(layout(BOARD, ADAPTER), speaker)) == [BOARD.description]


def test_a_card_that_is_opened_past_the_server_is_still_the_speaker():
    speaker = devices.find_speaker("USB", [JACK, FIRST], layout(BOARD, ADAPTER))
    assert speaker == FIRST
    assert usable(devices.served_outputs(layout(BOARD, ADAPTER), speaker)) == [BOARD.description]


def test_a_tv_and_a_laptops_loudspeakers_are_never_offered():
    sinks = [
        Sink("buds", "Earbuds", kind=pulse._kind("headset-output", "bluetooth", "headset")),
        Sink("own", "Speaker", kind=pulse._kind("[out] speaker", "pci", "")),
        Sink("tv", "TV", kind=pulse._kind("hdmi-output-0", "pci", "")),
        Sink("usb", "USB", kind=pulse._kind("analog-output-speaker", "usb", "")),
    ]
    assert usable(devices.served_outputs(layout(*sinks), None)) == ["USB"]
    assert usable(devices.direct_outputs([JACK, "vc4-hdmi-0: MAI PCM (hw:3,0)"], None, FIRST, {})) == [JACK]


def test_a_pairing_outlives_new_card_numbers_but_not_twins_changing_places(monkeypatch, tmp_path):
    def pairing(speaker, earphone):
        monkeypatch.setattr(devices, "in_use", {"speaker": speaker, "earphone": earphone})
        return devices.pairing()

    monkeypatch.setattr(pulse, "layout", lambda: None)
    monkeypatch.setattr(devices, "CARDS", tmp_path)
    for card in (1, 2):
        (tmp_path / f"card{card}").mkdir()
        (tmp_path / f"card{card}/device").symlink_to(f"../socket{card}")
    assert pairing(FIRST, JACK) == pairing(SECOND, JACK) != pairing(JACK, FIRST)
    assert pairing(FIRST, SECOND) != pairing(SECOND, FIRST)
    proved = pairing(JACK, FIRST)
    (tmp_path / "card1/device").unlink()
    (tmp_path / "card2/device").rename(tmp_path / "card1/device")
    (tmp_path / "card2/device").symlink_to("../socket1")
    assert pairing(JACK, SECOND) == proved, "the same adapter, under a new number"
    assert pairing(JACK, FIRST) != proved, "its twin, under its old name"
