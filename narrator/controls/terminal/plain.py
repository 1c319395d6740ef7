"""Plain lines, for screen readers, braille displays, pipes and logs. It prints nothing but what the speaker says."""

from narrator.ports.effects import Effect, Say, View
from narrator.text import can_be_shown, printable


class PlainLines:
    def __init__(self, *, echo: bool = False) -> None:
        self._echo = echo
        self._view = View()
        self._typing = ""

    def apply(self, effect: Effect) -> None:
        if isinstance(effect, Say):
            self._print(effect.caption)
        elif isinstance(effect, View):
            if effect.link and effect.link != self._view.link:
                self._print(effect.link)
            if self._echo and effect.entry != self._view.entry:
                self._show_typing(effect.entry)
            self._view = effect

    def close(self) -> None:
        if self._typing:
            print(flush=True)

    def _show_typing(self, entry: str) -> None:
        added = entry[len(self._typing) :] if entry.startswith(self._typing) else f"\n{entry}"
        print(printable(added), end="", flush=True)
        self._typing = entry

    def _print(self, line: str) -> None:
        print("\n" * bool(self._typing) + "".join(filter(can_be_shown, line)), flush=True)
        self._typing = ""
