"""Adds one line at a time to the ambience, which ducks under it. Everything here is ready to be copied."""

from collections import deque
from dataclasses import dataclass, field

import numpy as np

from narrator.audio.sound import Samples

DUCKED = 0.3
_DUCK_SECONDS = 0.08
_SWELL_SECONDS = 0.7
_HOLD_SECONDS = 0.35  # so that the ambience does not pump between two lines
_FADE_SECONDS = 0.008  # a line that stopped dead would click


@dataclass
class QueuedSound:
    """A line or a sting. One thread adds its parts while the mixer takes them."""

    line: int
    parts: deque[Samples] = field(default_factory=deque)
    complete: bool = False  # no more parts will come
    started: bool = False
    ended: bool = False
    starved: int = 0  # frames for which it has waited for a part, having started


class Mixer:
    def __init__(self, rate: int) -> None:
        self.rate = rate
        self.turn: QueuedSound | None = None
        self.chime: Samples | None = None  # played once, over whatever else there is
        self.loop: Samples | None = None
        self.ambience_gain = 0.0
        self.playing: QueuedSound | None = None  # the turn as the last block found it
        self._place = 0
        self._gain = 0.0
        self._duck = 1.0
        self._hold = 0

    def mix(self, frames: int) -> Samples:
        block = np.zeros(frames, np.float32)
        turn, before = self.turn, self.playing
        self.playing = turn
        if before and before is not turn and before.started and before.parts:
            last = before.parts[0][: min(frames, round(_FADE_SECONDS * self.rate))]
            block[: len(last)] = last * np.linspace(1, 0, len(last))
        if turn and not turn.ended:
            self._add_turn(turn, block)
        if (chime := self.chime) is not None:
            block[: len(chime)] += chime[:frames]
            self.chime = chime[frames:] if len(chime) > frames else None
        self._add_ambience(block)
        return block

    def _add_turn(self, turn: QueuedSound, block: Samples) -> None:
        complete, filled = turn.complete, 0
        while turn.parts and filled < len(block):
            part = turn.parts.popleft()
            taken = min(len(part), len(block) - filled)
            block[filled : filled + taken] += part[:taken]
            filled += taken
            if taken < len(part):
                turn.parts.appendleft(part[taken:])
            turn.started = True
        if turn.started:
            self._hold = round(_HOLD_SECONDS * self.rate)
        if complete and not turn.parts:
            turn.ended = True
        elif turn.started:
            turn.starved += len(block) - filled

    def _add_ambience(self, block: Samples) -> None:
        frames, loop = len(block), self.loop
        seconds, before = frames / self.rate, self._gain * self._duck
        if self._hold > 0:
            self._duck = max(DUCKED, self._duck - seconds / _DUCK_SECONDS)
        else:
            self._duck = min(1.0, self._duck + seconds / _SWELL_SECONDS)
        self._hold = max(0, self._hold - frames)
        if loop is None:
            return
        step = seconds / _SWELL_SECONDS / 2
        self._gain = min(self._gain + step, max(self._gain - step, self.ambience_gain))
        after = self._gain * self._duck
        if before or after:
            part = loop[self._place : self._place + frames]
            if len(part) < frames:
                part = np.concatenate([part, loop[: frames - len(part)]])
            block += part * (after if before == after else np.linspace(before, after, frames, dtype=np.float32))
            self._place = (self._place + frames) % len(loop)
