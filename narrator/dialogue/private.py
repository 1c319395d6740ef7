"""What the key grammar needs of the keypad's private output. This one has none: the channels add theirs."""

from narrator.dialogue.prompt import Secret
from narrator.messages import Text
from narrator.ports.inputs import Part


class PrivateOutput:
    carries_words = False
    is_spoken = False  # so it waits for the speaker to finish, and says each key that is pressed
    needs: tuple[Part, ...] = ()  # the game waits while one of these is lost

    def tell(self, secret: Secret) -> None:
        pass

    def echo(self, entry: str, key: str) -> None:
        """Shows what has been typed so far, or says the key."""

    def reply(self, text: Text) -> None:
        """A read-back or a refusal."""

    def clear(self) -> None:
        pass
