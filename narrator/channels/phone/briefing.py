"""What a game tells a channel that is with its seat all the way through."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from narrator.messages import Text
from narrator.ports.inputs import Command
from narrator.ports.phones import Book, Button, Remark
from narrator.storage.journal import Note


class Briefing(Protocol):
    notes: Note

    def card_and_results(self, seat: int) -> tuple[tuple[Text, ...], tuple[Text, ...]]: ...

    def interruptions(self, seat: int) -> tuple[Button, ...]: ...

    def private_refusals(self, seat: int) -> Mapping[int, Text]:
        """Secret: which answers to the open public question this seat's card does not allow, and why."""

    def private_question(self, seat: int) -> Text:
        """Secret: what the open public question means for this seat's card, if the table may not know."""

    def question(self) -> Text:
        """The open one, with no word of keys."""

    def is_day(self) -> bool: ...

    def is_night(self) -> bool: ...

    def is_silenced(self, seat: int) -> bool: ...

    def leavers(self) -> Sequence[int]: ...

    def host_commands(self) -> Sequence[Command]: ...

    def book(self) -> Book: ...

    def transcribe(self, text: Text) -> None: ...

    def transcript(self) -> tuple[Remark, ...]: ...

    def stand(self) -> tuple[int, ...]:
        """Who is being judged."""

    def publish_votes(self, voters: Mapping[int, Sequence[int]]) -> None:
        """Who voted against each candidate, once the table has been told."""
