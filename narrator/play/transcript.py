"""All that the narrator has said to a table with phones. It is saved with the game, and undo takes none back."""

from narrator.messages import Text
from narrator.play.live import LiveGame
from narrator.ports.phones import Remark
from narrator.telling.hindsight import retell


class Transcript:
    def __init__(self, live: LiveGame) -> None:
        self._live, self._notes = live, live.notes.under("said")
        saved = (note.value for note in self._notes.children())
        self._remarks = tuple((live.words(f"phase.{phase}", count=round_), text) for phase, round_, text in saved)
        self._closed = False

    def add(self, text: Text) -> None:
        live, board = self._live, self._live.board
        if live.journal.ending or self._remarks[-1:] == ((board.title, text),):
            return
        saved = [board.phase, board.round, live.stage.render(text)]
        # A line that a power cut loses is said again, so it is not worth a wait for the disk.
        live.journal.note(self._notes.under(len(self._remarks)).key, saved, sync=False)
        self._remarks += ((board.title, text),)

    @property
    def remarks(self) -> tuple[Remark, ...]:
        """The closing recap comes whole, even if the host skips it."""
        live = self._live
        if live.journal.ending == "finished" and not self._closed:
            title, self._closed = live.words("phone.story.closing"), True
            self._remarks += tuple((title, line) for line in retell(live.words, live.game.hindsight()) if line)
        return self._remarks
