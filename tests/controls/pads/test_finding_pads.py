import pytest
from evdev import ecodes

from narrator.controls.pads import finding
from tests.support.pads import CODES

PAD = set(CODES.values())
ROW = {*range(ecodes.KEY_1, ecodes.KEY_0 + 1), ecodes.KEY_ENTER}
EVERY_KEY = set(range(1, 128))
USB, BLUETOOTH, BUILT_IN, HDMI = "0003", "0005", "0011", "001e"


def entry(name, keys, bus=USB, number=3):
    bits = sum(1 << key for key in keys)
    words = " ".join(f"{bits >> shift & (2**64 - 1):x}" for shift in reversed(range(0, max(keys) + 1, 64)))
    return (
        f'I: Bus={bus} Vendor=0001 Product=0002 Version=0110\nN: Name="{name}"\nP: Phys=usb-1.2/input0\n'
        f"H: Handlers=sysrq kbd leds event{number} \nB: PROP=0\nB: EV=120013\nB: KEY={words}\nB: MSC=10\n\n"
    )


@pytest.fixture
def listing(tmp_path, monkeypatch):
    monkeypatch.setattr(finding, "LISTING", tmp_path / "devices")
    monkeypatch.setattr(finding, "NODES", tmp_path)
    return tmp_path / "devices"


@pytest.mark.parametrize(
    ("name", "keys", "bus", "verdict"),
    [
        ("HID 1234:5678", PAD, USB, [True]),
        ("HID 1234:5678", ROW, BLUETOOTH, [True]),
        ("Keypad USB Keypad     ", EVERY_KEY, USB, [True]),
        ("Wireless Number Pad Keyboard", EVERY_KEY, BLUETOOTH, [True]),
        ("USB TenKey", EVERY_KEY, USB, [True]),
        ("SEM USB Keyboard", EVERY_KEY, USB, [False]),
        ("Apple Inc. Magic Keyboard with Numeric Keypad", EVERY_KEY, USB, [False]),
        ("Tenkeyless Keyboard", EVERY_KEY, USB, [False]),
        ("AT Translated Set 2 keyboard", EVERY_KEY, BUILT_IN, [False]),
        ("vc4-hdmi-0", ROW, HDMI, []),
        ("Keypad Consumer Control", {ecodes.KEY_ENTER, ecodes.KEY_CALC}, USB, []),
        ("Optical Mouse", {ecodes.BTN_LEFT}, USB, []),
    ],
)
def test_pads_are_told_from_keyboards(listing, name, keys, bus, verdict):
    listing.write_text(entry(name, keys, bus))
    assert [keypad.is_pad for keypad in finding.find_keypads()] == verdict


def test_a_pad_is_found_whatever_the_encoding_of_its_name(listing, tmp_path):
    assert not list(finding.find_keypads())
    listing.write_bytes((entry("Keyboard", EVERY_KEY, number=0) + entry("Pad é", PAD, number=12)).encode("latin-1"))
    assert [keypad.path for keypad in finding.find_keypads() if keypad.is_pad] == [tmp_path / "event12"]


def test_the_lasting_path_is_the_link_by_id(listing, tmp_path):
    (tmp_path / "by-id").mkdir()
    (tmp_path / "by-id/usb-pad-event-kbd").symlink_to("../event3")
    assert finding.lasting_path(tmp_path / "event3") == tmp_path / "by-id/usb-pad-event-kbd"
    assert finding.lasting_path(tmp_path / "event4") == tmp_path / "event4"
