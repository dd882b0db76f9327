"""Whole games of the explorer on fake ports."""

from contextlib import suppress

from gol.application.explorer.explore import Explore
from gol.application.explorer.recovery import Recovery
from gol.application.explorer.start import ExplorerSettings
from gol.application.explorer.state import Look
from gol.domain.geometry import cells_of

from support.fakes import (
    FakeClipboard,
    FakeClock,
    FakeControls,
    FakeDisplay,
    FakeFiles,
    FakePatterns,
    FakePorts,
    FakeRandom,
    FakeWindow,
    WalkedAway,
)
from support.pictures import MIDDLE_ROW, famous

THEMES = ("classic", "age", "trails", "ember", "aurora", "ink")
OFFERED = ["gosper-glider-gun", "glider", "block"]


def ports_with(*file_names):
    """Return fake ports that offer a few famous patterns, and have broken files of these names."""
    files = FakeFiles(file_names)
    patterns = FakePatterns({name: famous(name) for name in OFFERED}, files)
    return FakePorts(patterns, files, FakeClipboard(patterns))


def explorer_settings(theme="classic", **settings):
    defaults = {"window": FakeWindow(), "look": Look(THEMES, theme), "paused": True}
    return ExplorerSettings(**defaults | settings)


class Game:
    """A game that plays its script to the end as soon as it is made, and keeps what was shown."""

    def __init__(
        self,
        *script,
        clock=None,
        display=None,
        ports=None,
        soups=(MIDDLE_ROW,),
        history=None,
        **settings,
    ):
        self.clock = clock or FakeClock()
        self.ports = ports or ports_with()
        self.display = display or FakeDisplay(self.clock)
        controls = FakeControls(self.clock, [*script, 0])
        settings = explorer_settings(**settings)
        self.quit = False
        with suppress(WalkedAway):
            recovery, source = Recovery(self.clock, self.ports), FakeRandom(*soups)
            game = Explore(self.clock, source, self.display, controls, self.ports, recovery)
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
