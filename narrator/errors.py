"""The one error that users see, and help with wording it."""

import errno
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from narrator.messages import Argument, Message, Text, listed, message


class NarratorError(Exception):
    """Bad input or a missing part. The message names the cause and the cure, and is shown with no traceback."""

    @property
    def text(self) -> Text:
        """For a table, which says it in its own language."""
        text: Text = self.args[0]
        return text

    def __str__(self) -> str:
        return in_english(self.text) if self.args else ""


def refusal(key: str, /, **arguments: Argument) -> NarratorError:
    return NarratorError(message(key, **arguments))


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """A refusal that is raised meanwhile is about this file, unless it is about another that this one reads."""
    try:
        yield
    except NarratorError as error:
        if file_to_blame(error.text) is None:
            error.args = (message("file.mistake", path=str(path), reason=error.text),)
        raise


def file_to_blame(mistake: Text) -> Path | None:
    return Path(str(mistake["path"])) if isinstance(mistake, Message) and mistake.key == "file.mistake" else None


def in_english(text: Text) -> str:
    """For the command line and for reports on a broken file. Never for a table."""
    from narrator.language import english

    return english().render(text)


def reason_for(error: Exception) -> Text:
    """The system's complaint. It words them in English, so the usual ones have lines."""
    from narrator.language import english

    key = f"system.{errno.errorcode.get(getattr(error, 'errno', 0), '').lower()}"
    return message(key) if key in english() else getattr(error, "strerror", None) or str(error)


def nearest(wrong: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    by_folded = {choice.casefold(): choice for choice in known}
    return next((by_folded[close] for close in get_close_matches(wrong.casefold()[:100], by_folded, n=1)), "")


def did_you_mean(wrong: str, known: Iterable[str]) -> Text:
    """Offers the nearest known word, or else lists them all."""
    choices = list(dict.fromkeys(known))
    if close := nearest(wrong, choices):
        return message("suggest.nearest", text=close)
    return message("suggest.any", names=listed(choices, "commas")) if choices else message("suggest.none")


def suggestion(wrong: str, known: Iterable[str]) -> str:
    """The same, for a report."""
    return in_english(did_you_mean(wrong, known))
