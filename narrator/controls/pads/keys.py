"""Turns one pad's events into keys. The numbers are the kernel's, from linux/input-event-codes.h."""

from narrator.ports.inputs import BACKSPACE, ENTER

EV_SYN, EV_KEY = 0, 1
SYN_DROPPED = 3
UP, DOWN = 0, 1  # 2 is auto-repeat

# Each in the order 0 to 9.
PAD_DIGITS = (82, 79, 80, 81, 75, 76, 77, 71, 72, 73)
ROW_DIGITS = (11, 2, 3, 4, 5, 6, 7, 8, 9, 10)
LETTERS = (*range(16, 26), *range(30, 39), *range(44, 51))
ENTERS = (96, 28)

# A pad that keeps a NumLock of its own sends Insert, End, Down and so on while that is off.
_CURSOR_DIGITS = {110: "0", 107: "1", 108: "2", 109: "3", 105: "4", 106: "6", 102: "7", 103: "8", 104: "9"}
# Many pads have no Backspace, so Del and its other faces, the point and the comma, clear too.
_CLEARS = (14, 111, 83, 52, 121)
_SIGNS = {55: "*", 98: "/", 53: "/", 78: "+", 74: "-", 12: "-"}

_PLAIN = {
    **{code: str(digit) for codes in (PAD_DIGITS, ROW_DIGITS) for digit, code in enumerate(codes)},
    **_CURSOR_DIGITS,
    **dict.fromkeys(ENTERS, ENTER),
    **dict.fromkeys(_CLEARS, BACKSPACE),
    **_SIGNS,
}
_SHIFTED = {code: key for code, key in _PLAIN.items() if code not in ROW_DIGITS} | {9: "*", 13: "+"}
_SHIFTS = frozenset({42, 54})
# Some pads type their bracket and equals keys as Alt and a character's number, which is no seat.
_CHORDS = frozenset({29, 97, 56, 100})


class Keys:
    def __init__(self) -> None:
        self._held: set[int] = set()

    def read(self, kind: int, code: int, value: int) -> str | None:
        if (kind, code) == (EV_SYN, SYN_DROPPED):
            self._held.clear()  # a release may be among the events that were lost
        if kind != EV_KEY:
            return None
        if code in _SHIFTS | _CHORDS:
            (self._held.discard if value == UP else self._held.add)(code)
        if value != DOWN or self._held & _CHORDS:
            return None
        return (_SHIFTED if self._held else _PLAIN).get(code)
