"""The host's screen, hidden by shut eyes or by being passed round."""

from typing import ClassVar

from narrator.channels.passed_round import PassedRound
from narrator.channels.requests import Confidence
from narrator.dialogue.prompt import Option, Prompt, Secret
from narrator.dialogue.stage import Routine
from narrator.game.forms import YES
from narrator.messages import Text
from narrator.ports.effects import Confide


class ScreenChannel(PassedRound):
    lines: ClassVar = {
        **PassedRound.lines,
        "deal": "deal.screen",
        "lap": "lap.explain-screen",
        "opening": "lap.explain-opening-screen",
        "place": "deal.place-screen",
        "waking": "night.explain-screen",
    }
    needs = ("screen",)
    _shown = Confide()

    def give(self, message: Confidence) -> Routine[bool]:
        words, seat = self.stage.words, message.seat
        secret = Secret((seat,), (*message.lines, words("deal.hide")), 0)
        keys, nudge = {YES: Option(words("go-on"))}, words("deal.hide-nudge", name=words.name(seat))
        prompt = Prompt(
            "hide", words("deal.hide"), keys, (), default=YES, seat=seat, nudge=nudge, hushed=True, secret=secret
        )
        return (yield from self.ask_while_held(prompt)) is not None

    def tell(self, secret: Secret) -> None:
        self._draw(Confide(secret.seats, tuple(map(self.stage.render, secret.lines))))

    def echo(self, entry: str, key: str) -> None:
        self.reply(entry)

    def reply(self, text: Text) -> None:
        self._draw(Confide(self._shown.seats, self._shown.lines or ("",), self.stage.render(text)))

    def clear(self) -> None:
        self._draw(Confide())

    def _draw(self, confidence: Confide) -> None:
        if confidence != self._shown:
            self._shown = confidence
            self.stage.emit(confidence)
