"""The two ways out of a set-up question, besides answering it."""


class Changed(Exception):
    """Something was changed from the menu, so the question that it interrupted is out of date."""


class Leave(Exception):
    """The table has chosen "resume" or "finish"."""

    def __init__(self, item: str) -> None:
        super().__init__(item)
        self.item = item
