"""The use case: play a game."""

from attrs import frozen

from gol.application.commands import Command
from gol.application.frame import Frame
from gol.application.ports import Clock, Controls, Display, RandomSource
from gol.application.seeding import random_grid
from gol.domain.rules import step

POLL_SECONDS = 0.01


@frozen
class Settings:
    side: int = 20
    density: float = 0.5
    wait: float = 0.4
    generations: int | None = None


@frozen
class RunGame:
    """Show a game, one generation each tick, until it is over."""

    clock: Clock
    random_source: RandomSource
    display: Display
    controls: Controls | None = None

    def run(self, settings: Settings) -> None:
        seed = self.random_source.next_seed()
        frame = Frame(random_grid(settings.side, self.random_source, settings.density), 0, seed)
        due = self.clock.now()
        while True:
            self.display.show(frame)
            # Ticks count from the last deadline, so they do not drift; missed ones are dropped.
            due = max(due + settings.wait, self.clock.now())
            if frame.generation == settings.generations or not self._wait(due, frame):
                return
            frame = Frame(step(frame.grid), frame.generation + 1, seed)

    def _wait(self, due: float, frame: Frame) -> bool:
        """Wait for the tick. False if the player quits first."""
        while True:
            command = self.controls.poll() if self.controls else None
            if command is Command.QUIT:
                return False
            if command is Command.REDRAW:
                self.display.show(frame)
            left = due - self.clock.now()
            if left <= 0:
                return True
            self.clock.sleep(min(left, POLL_SECONDS) if self.controls else left)
