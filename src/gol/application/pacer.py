"""Even spacing of generations in time."""

from gol.application.ports import Clock


class Pacer:
    """A timer that counts each wait from the previous tick, so drawing time is part of it."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.last_tick = clock.now()

    def time_left(self, wait: float) -> float:
        """Return the seconds until the next tick, which are negative if it is overdue."""
        return self.last_tick + wait - self._clock.now()

    def sleep(self, wait: float) -> None:
        """Sleep until the next tick, which is due `wait` seconds after the previous one."""
        while (time_left := self.time_left(wait)) > 0:
            self._clock.sleep(time_left)
        self.last_tick += wait
        # After a stall, count from now. Catching up would rush through the missed generations.
        if (overdue := -time_left) >= wait:
            self.last_tick += overdue
