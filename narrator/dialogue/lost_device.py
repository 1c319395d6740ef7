"""Keeps the keys alive while the game waits for a device that has been lost."""

from collections.abc import Mapping

from narrator.dialogue.asking import ask
from narrator.dialogue.menus import confirm, pick
from narrator.dialogue.prompt import Prompt
from narrator.dialogue.stage import Routine, Stage, Surroundings
from narrator.messages import Text, sentences
from narrator.ports.inputs import Command

STOP = 99  # as in the game's own menu


class WaitingRoom(Stage):
    """A stage of its own, so that the game's stands exactly as it was left."""

    def __init__(self, game: Stage, notice: Text, *, audible: bool) -> None:
        super().__init__(game.words, game.pronounce, listening=game.listening and audible, language=game.language)
        self._game, self._notice, self._audible = game, notice, audible
        self.levels, self.stop_wanted = game.levels, False
        self.enter(Surroundings(game.words, who_is_in=game.surroundings.who_is_in))

    def serial(self) -> int:
        return self._game.serial()

    def new_stamp(self) -> int:
        self.stamp = self._game.new_stamp()
        return self.stamp

    def say(self, *texts: Text) -> None:
        if self._audible:
            super().say(*texts)

    def wait(self) -> Routine[None]:
        """Ends only if the table stops the game."""
        in_a_game = self._game.surroundings.in_a_game
        question = sentences(self._notice, self.words("device.may-stop")) if in_a_game else self._notice
        prompt = Prompt("lost", question, {}, until=lambda: self.stop_wanted, discussion=True)
        with self.offering(self if in_a_game else None):
            yield from ask(self, prompt)

    def send_back_to_sleep(self) -> Routine[None]:
        """Once the device is back, for a table that lost it with its eyes shut."""
        yield from self.speak(self._notice, steady=True)
        yield from self.shut_eyes()

    def commands(self) -> Mapping[Command, tuple[Text, ...]]:
        return {Command(name): self.words.ways(f"say.{name}") for name in ("menu", "stop")}

    def run(self, command: Command, interrupted: Prompt | None, *, confirmed: bool = False) -> Routine[None]:
        words = self.words
        if command.name == "stop" or (
            yield from pick(self, words("menu.title"), {STOP: words("menu.stop")}, same_stamp=True)
        ):
            self.stop_wanted = yield from confirm(self, words("menu.confirm-stop"))
