"""This adapter gives the game the real time."""

import time


class SleepClock:
    """This `Clock` really waits when it is told to sleep."""

    def now(self) -> float:
        return time.monotonic()

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)
