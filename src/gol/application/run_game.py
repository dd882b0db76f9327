"""The use case: play a game."""

from attrs import frozen

from gol.application.commands import Command
from gol.application.frame import Frame
from gol.application.ports import Clock, Controls, Display, RandomSource
from gol.application.seeding import new_soup
from gol.application.settings import Settings
from gol.application.world import blank, roomy, soup_area
from gol.domain.geometry import Rect

POLL_SECONDS = 0.01


@frozen
class RunGame:
    """Show a game, one generation each tick, until it is over."""

    clock: Clock
    random_source: RandomSource
    display: Display
    controls: Controls | None = None

    def run(self, settings: Settings) -> None:
        universe, seed = (
            (settings.pattern.universe, None)
            if settings.pattern
            else new_soup(
                blank(settings.world),
                soup_area(settings.world),
                self.random_source,
                settings.density,
            )
        )
        view = universe.extent or roomy(universe.bounds or Rect(0, 0, 0, 0))
        if settings.window and not universe.extent:
            view = view.resized(settings.window[0] // 3, settings.window[1] - 1)
        first, due = universe.generation, self.clock.now()
        while True:
            frame = Frame(universe.window(view), universe.generation, universe.population, seed)
            self.display.show(frame)
            # Ticks count from the last deadline, so they do not drift; missed ones are dropped.
            due = max(due + settings.wait, self.clock.now())
            last = universe.generation - first == settings.generations
            if (last and not self.controls) or not self._wait(due, frame) or last:
                return
            universe = universe.advance(1)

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
