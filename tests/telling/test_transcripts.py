"""Two whole games, word for word. To accept new wording: `python -m tests.telling.test_transcripts`."""

from pathlib import Path

import pytest

from narrator.ports.effects import Say, Whisper
from tests.support.tables import GameRoom, make_plan

FOLDER = Path(__file__).parent / "transcripts"
GAMES = {
    "mafia": {"secrets": "cards", "night": "called"},
    "werewolf": {"secrets": "earphone", "night": "lap", "theme": "forest"},
}


def transcript(script):
    room = GameRoom(make_plan(script, 6, seed=1, **GAMES[script])).play_out(1)
    assert room.live.game.question is None
    lines = (it.caption if isinstance(it, Say) else f"    (ear) {it.speech}" for it in room.effects(Say | Whisper))
    return "".join(f"{line.rstrip()}\n" for line in lines if line.strip() != "(ear)")


@pytest.mark.parametrize("script", GAMES)
def test_a_seeded_game_is_told_in_the_same_words(script):
    assert transcript(script).splitlines() == (FOLDER / f"{script}.txt").read_text("utf-8").splitlines()


if __name__ == "__main__":
    for name in GAMES:
        (FOLDER / f"{name}.txt").write_text(transcript(name), "utf-8", newline="\n")
