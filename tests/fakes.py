"""Working stand-ins for the ports."""

from itertools import cycle


class FakeClock:
    def __init__(self):
        self.time = 0.0

    def now(self):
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
    """Gives each `(time, command)` once its time has come."""

    def __init__(self, clock, script):
        self.clock = clock
        self.script = list(script)

    def poll(self):
        if self.script and self.script[0][0] <= self.clock.time:
            return self.script.pop(0)[1]
        return None
