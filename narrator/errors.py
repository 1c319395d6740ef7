"""The one error that users see, and help with wording it."""

from collections.abc import Iterable

from narrator.messages import Text


class NarratorError(Exception):
    """Bad input or a missing part. The message names the cause and the cure, and is shown with no traceback."""

    @property
    def text(self) -> Text:
        """For a table, which says it in its own language."""
        text: Text = self.args[0]
        return text

    def __str__(self) -> str:
        from narrator.language import english

        return english().render(self.text) if self.args else ""


def suggestion(wrong: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or else lists them all."""
    from difflib import get_close_matches

    choices = list(dict.fromkeys(known))
    by_folded = {choice.casefold(): choice for choice in choices}
    if close := get_close_matches(wrong.casefold()[:100], by_folded, n=1):
        return f'Did you mean "{by_folded[close[0]]}"?'
    return f"Choose from: {', '.join(choices)}." if choices else "There is nothing to choose from."
