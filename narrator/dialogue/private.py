"""The host's private output: the screen while the others cannot see it, an earphone, or nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, Protocol

from narrator.dialogue.prompt import Secret
from narrator.ports.effects import Confide
from narrator.telling.timing import speech_seconds

if TYPE_CHECKING:
    from narrator.dialogue.stage import Stage

Secrets = Literal["screen", "earphone", "cards"]

_ECHO_SECONDS = 0.7
_REPLY_SECONDS = 3.5  # and a name. Nothing waits for a reply, so it can have all the time that it could need


class PrivateOutput(Protocol):
    @property
    def kind(self) -> Secrets: ...

    def tell(self, secret: Secret) -> None: ...

    def echo(self, entry: str, key: str) -> None:
        """Shows what has been typed so far, or says the key."""

    def reply(self, text: str) -> None:
        """A read-back or a refusal."""

    def clear(self) -> None: ...


class NoPrivateOutput:
    kind: Secrets = "cards"

    def tell(self, secret: Secret) -> None:
        pass

    def echo(self, entry: str, key: str) -> None:
        pass

    def reply(self, text: str) -> None:
        pass

    def clear(self) -> None:
        pass


class Screen:
    kind: Secrets = "screen"

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._shown = Confide()

    def tell(self, secret: Secret) -> None:
        self._show(Confide(secret.seats, secret.lines))

    def echo(self, entry: str, key: str) -> None:
        self.reply(entry)

    def reply(self, text: str) -> None:
        self._show(Confide(self._shown.seats, self._shown.lines or ("",), text))

    def clear(self) -> None:
        self._show(Confide())

    def _show(self, confidence: Confide) -> None:
        if confidence != self._shown:
            self._shown = confidence
            self._stage.emit(confidence)


class Earphone:
    kind: Secrets = "earphone"

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._silent = True

    def tell(self, secret: Secret) -> None:
        speech = " ".join(secret.lines) if secret.speech is None else secret.speech
        self._silent = False
        self._stage.whispering = self._stage.whisper(speech, secret.seconds)

    def echo(self, entry: str, key: str) -> None:
        self._interject(key if entry else self._stage.words("entry.cancelled"), _ECHO_SECONDS)

    def reply(self, text: str) -> None:
        self._interject(text, _REPLY_SECONDS + max(map(speech_seconds, self._stage.names), default=0))

    def clear(self) -> None:
        """Cuts off what is being said, before the earphone changes hands."""
        if not self._silent:
            self._interject("", 0)
            self._silent = True

    def _interject(self, text: str, seconds: float) -> None:
        self._silent = False
        self._stage.whispering = None
        self._stage.whisper(text, seconds * 175 / self._stage.rate)


def private_output(kind: Secrets, stage: Stage) -> PrivateOutput:
    return Screen(stage) if kind == "screen" else Earphone(stage) if kind == "earphone" else NoPrivateOutput()
