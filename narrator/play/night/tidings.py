"""News that every living seat looks at in private, so that those who have some do not stand out."""

from collections.abc import Callable, Sequence

from narrator.channels.requests import Keyed, Offer, Round, Tapped
from narrator.dialogue.prompt import Option, Secret
from narrator.game.questions import YES
from narrator.messages import Text, sentences
from narrator.play.live import LiveGame
from narrator.play.night import teaching
from narrator.storage.notes import Note

READING_SECONDS = 3  # nobody can hurry a result, or the one who reads theirs would stand out


class Tidings(Round):
    """`longest` is the most that any seat might be told, for all that the table knows."""

    def __init__(
        self, live: LiveGame, note: Note, heading: Text, told: Callable[[int], Sequence[Text]], longest: Text
    ) -> None:
        seats, in_full = live.in_lap_order(live.living), teaching.in_full(live)
        super().__init__(purpose="call", seats=seats, lots=live.lots, pace=live.pace, heading=heading, in_full=in_full)
        self.least_seconds = READING_SECONDS
        self._live, self._note, self._told, self._longest = live, note, told, longest

    def made(self, seat: int, index: int) -> int | None:
        choice: int | None = self._note.under(seat).value
        return choice

    def keep(self, seat: int, index: int, choice: int) -> None:
        self._note.under(seat).keep(choice)

    def tapped(self, seat: int, index: int) -> Tapped:
        return Tapped(sentences(*self._told(seat)), {YES: self._live.words("go-on")})

    def keyed(self, seat: int, index: int) -> Keyed:
        words = self._live.words
        go_on = words("tidings.go-on")
        seconds = self._live.channels.keypad.seconds_for([sentences(self._longest, go_on)], hurry=1)
        secret = Secret((seat,), (sentences(*self._told(seat)), go_on), seconds)
        return Keyed(Offer({YES: Option(words("go-on"))}, {}), secret, YES)
