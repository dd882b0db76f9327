"""Ending by a signal: clean up first, then die as the sender expects."""

import signal
import sys
from typing import NoReturn

ENDING = [
    number for number in signal.Signals if number.name in {"SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"}
]


class Signalled(BaseException):
    def __init__(self, number: int) -> None:
        self.number = number


def raise_on_signals() -> None:
    """Turn each ending signal into `Signalled`, so that `with` blocks get to clean up."""
    for number in ENDING:
        under_nohup = number.name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN
        if not under_nohup:
            signal.signal(number, _raise)


def die_by(number: int) -> NoReturn:
    # A shell stops its loop only if the child was killed by the signal.
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
    sys.exit(128 + number)  # Process 1, in a container, survives that.


def _raise(number: int, _frame: object) -> NoReturn:
    for other in ENDING:  # A second Ctrl-C must not cut the clean-up short.
        signal.signal(other, lambda *_: None)
    raise Signalled(number)
