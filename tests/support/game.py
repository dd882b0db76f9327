"""Whole games on fake ports."""

from contextlib import suppress

from gol.application.analysis.examine import examine
from gol.application.explorer.explore import Explore
from gol.application.explorer.start import ExplorerSettings
from gol.application.explorer.state import Look
from gol.domain.geometry import cells_of

from support.fakes import (
    FakeClock,
    FakeControls,
    FakeDisplay,
    FakeRandom,
    FakeStore,
    FakeWindow,
    WalkedAway,
)
from support.pictures import MIDDLE_ROW, famous

THEMES = ("classic", "age", "trails", "ember", "aurora", "ink")
OFFERED = ["gosper-glider-gun", "glider", "block"]


def store_with(*files):
    return FakeStore({name: famous(name) for name in OFFERED}, *files)


def explorer_settings(theme="classic", **settings):
    defaults = {"window": FakeWindow(), "look": Look(THEMES, theme), "paused": True}
    return ExplorerSettings(**defaults | settings)


def _examine(universe, progress):
    return examine(universe, store_with(), progress=progress)


class Game:
    """A whole game on fake ports, played to the end of its script."""

    def __init__(
        self,
        *script,
        clock=None,
        display=None,
        store=None,
        soups=(MIDDLE_ROW,),
        history=None,
        **settings,
    ):
        self.clock = clock or FakeClock()
        self.store = store or store_with()
        self.display = display or FakeDisplay(self.clock)
        controls = FakeControls(self.clock, [*script, 0])
        settings = explorer_settings(**settings)
        self.quit = False
        with suppress(WalkedAway):
            game = Explore(
                self.clock, FakeRandom(*soups), self.display, controls, self.store, _examine
            )
            if history:
                game.resume(settings, history, last_tick=-0.3)
            else:
                game.run(settings)
            self.quit = True

    @property
    def frame(self):
        return self.display.frames[-1]

    @property
    def cells(self):
        """The live cells in view, by their coordinates in the universe."""
        frame, dots = self.frame, self.frame.viewport.dots
        left, top = dots.x + frame.corner[0], dots.y + frame.corner[1]
        return set(cells_of((left, y, row) for y, row in enumerate(frame.grid.rows, top)))
