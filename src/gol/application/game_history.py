"""What is remembered of a simple game, for its status line and for the explorer."""

from collections import deque
from typing import NamedTuple

from gol.application.ports import Frame

RECENT_FRAMES = 1024


class Cycle(NamedTuple):
    """A repetition of the cells every `period` generations, from generation `since` on."""

    since: int
    period: int


class History:
    """The first frame, the latest ones, and the cycle that they have shown, if any."""

    def __init__(self, first: Frame) -> None:
        self.first = first
        self.recent = deque([first], maxlen=RECENT_FRAMES)
        self.cycle: Cycle | None = None

    @property
    def latest(self) -> Frame:
        return self.recent[-1]

    def add(self, frame: Frame) -> None:
        """Remember the frame that follows the latest one."""
        self.cycle = self.cycle or self._cycle_closed_by(frame)
        self.recent.append(frame)

    def _cycle_closed_by(self, frame: Frame) -> Cycle | None:
        for earlier in self.recent:
            if earlier.population == frame.population and earlier.grid == frame.grid:
                return Cycle(earlier.generation, frame.generation - earlier.generation)
        return None
