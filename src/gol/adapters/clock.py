"""The real time."""

import time


class SleepClock:
    """A `Clock` that really waits."""

    def now(self) -> float:
        return time.monotonic()

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)
