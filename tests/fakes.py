"""Working stand-ins for the ports."""

from contextlib import suppress
from itertools import cycle

from gol.application.commands import Action
from gol.application.run_game import RunGame
from gol.application.settings import Settings
from gol.domain.errors import GolError
from gol.domain.geometry import cells_of

from pictures import MIDDLE_ROW


class FakeClock:
    """With a `drift`, time passes whenever anyone looks, so work seems to take a while."""

    def __init__(self, drift=0):
        self.time = 0.0
        self.drift = drift

    def now(self):
        self.time += self.drift
        return self.time

    def sleep(self, seconds):
        assert seconds > 0
        self.time += seconds


class FakeRandom:
    """Deals the rows of the given grids, over and over."""

    def __init__(self, *grids):
        self.rows = cycle([row for grid in grids for row in grid.rows])
        self.seed = 0

    def next_seed(self):
        self.seed += 1
        return self.seed

    def flips(self, count, _chance):
        return next(self.rows) % 2**count


class FakeDisplay:
    """Keeps each frame and its time. Drawing takes as long as the next of `delays`."""

    def __init__(self, clock, delays=(0,)):
        self.clock = clock
        self.delays = cycle(delays)
        self.frames = []
        self.times = []

    def show(self, frame):
        self.frames.append(frame)
        self.times.append(self.clock.time)
        self.clock.time += next(self.delays)


class FakeControls:
    """Plays a script: commands, and between them numbers of seconds to let pass.

    When the script is over, the player walks away.
    """

    def __init__(self, clock, script):
        self.clock = clock
        self.script = list(script)
        self.ready_at = 0

    def window(self):
        return 80, 24

    def has_input(self):
        while self.script and isinstance(self.script[0], int | float):
            self.ready_at = max(self.ready_at, self.clock.time) + self.script.pop(0)
        return bool(self.script) and self.clock.time >= self.ready_at

    def poll(self, _mode):
        if self.has_input():
            return self.script.pop(0)
        if not self.script and self.clock.time > self.ready_at:
            raise WalkedAway
        return None

    def take_cancel(self):
        return self.has_input() and self.script[0] is Action.CANCEL and bool(self.script.pop(0))


class WalkedAway(Exception):
    pass


class FakeExporter:
    def __init__(self, *names):
        self.files = dict.fromkeys(names)
        self.clipboard = None

    def exists(self, name):
        return name in self.files

    def save(self, pattern, name, _progress):
        if "/" in name:
            raise GolError("no such folder")
        self.files[name] = pattern
        return []

    def copy(self, pattern):
        self.clipboard = pattern


class FakeScreen:
    encoding = "utf-8"
    epoch = 0

    def __init__(self, typed=""):
        self.typed = typed.encode()
        self.writes = []

    def size(self):
        return 80, 24

    def read(self):
        data, self.typed = self.typed, b""
        return data

    def write(self, text):
        self.writes.append(text)


class Game:
    """A whole game on fake ports, played to the end of its script."""

    def __init__(
        self, *script, clock=None, display=None, exporter=None, soups=(MIDDLE_ROW,), **settings
    ):
        self.clock = clock or FakeClock()
        self.exporter = exporter or FakeExporter()
        self.display = display or FakeDisplay(self.clock)
        controls = FakeControls(self.clock, [*script, 0])
        settings = Settings(**{"window": (80, 24), "paused": True, **settings})
        self.quit = False
        with suppress(WalkedAway):
            RunGame(self.clock, FakeRandom(*soups), self.display, controls, self.exporter).run(
                settings
            )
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
