"""The signals that ask gol to end, of which each system has only some."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_NAMES = {"SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"}
ENDING_SIGNALS = [number for number in signal.Signals if number.name in _NAMES]


@contextmanager
def signals_held(*others: signal.Signals) -> Iterator[None]:
    """Keep the ending signals and these others waiting until the block ends."""
    if sys.platform != "win32":
        held_before = signal.pthread_sigmask(signal.SIG_BLOCK, [])
        try:
            signal.pthread_sigmask(signal.SIG_BLOCK, [*ENDING_SIGNALS, *others])
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, held_before)
    else:
        raise NotImplementedError("Windows cannot hold a signal back")
