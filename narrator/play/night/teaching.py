"""When the night's questions are put in full."""

from narrator.play.live import LiveGame


def in_full(live: LiveGame) -> bool:
    """A new table's first night. After that, asking again or waiting brings the whole question."""
    return live.plan.familiarity == "new" and live.board.round == 1
