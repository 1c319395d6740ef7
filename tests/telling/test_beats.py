"""Where a voice that performs a story pauses."""

import pytest

from narrator.language import english
from narrator.telling.announcer import _performed
from narrator.telling.stories.story import finished, stand_in


@pytest.mark.parametrize(
    ("fact", "after_the_beat"),
    [
        ("{0} is dead.", "is dead."),
        ("The town has decided, and {0} is dead.", "is dead."),
        ("The tailor, {0}, is dead.", "is dead."),
        ("{0}, the tailor, is dead.", "is dead."),
        ("{0} is spared, and stays in the game.", "is spared, and stays in the game."),
        ("{0} and {1} are dead.", "are dead."),
        ("The Doctor has been looking after {0}.", "The Doctor has been looking after Zoe."),
        ("{0} got {1}.", "Zoe got Dr. No."),
        ("Nobody was killed.", "Nobody was killed."),
    ],
)
def test_the_last_beat_comes_before_what_happened(fact, after_the_beat):
    plot = f"{stand_in(1)} sat down. A piano fell."
    story = finished(english(), plot, fact.format(stand_in(1), stand_in(2)), ["Zoe", "Dr. No"])
    pieces = _performed(story)
    assert [piece.text for piece in pieces if piece.beat] == ["A piano fell.", after_the_beat]
    assert " ".join(piece.text for piece in pieces) == story.text
