"""The entry point of `gol` and `python -m gol`, which ends cleanly on a signal."""

import atexit
import gc
import os
import signal
import sys
from collections.abc import Callable
from typing import NoReturn

from gol.adapters.signals import ENDING_SIGNALS

_STATUS_CONTROL_C_EXIT = 0xC000013A - 2**32  # Python needs the Windows code as a signed number.


def main() -> None:
    """Run the command line, with the composition root as its services."""
    try:
        # First, so that Ctrl-C during the imports gives no traceback either.
        _on_ending_signals(_raise)
        sys.unraisablehook = _raise_again
        # The garbage collector is told to run seldom, and (by `freeze`) to pass over the modules.
        # They live for good, and HashLife makes millions of objects but no cycles.
        gc.set_threshold(200_000, 100, 100)
        import gol.bootstrap
        from gol.adapters.cli.main import run_command

        gc.freeze()
        status = run_command(sys.argv[1:], services=gol.bootstrap)
        gc.freeze()  # Python would look through all that the command has loaded, as it exits.
        _on_ending_signals(signal.SIG_DFL)  # Nothing could catch an exception from here on.
        sys.exit(status)
    except _Signalled as ending:
        _die_by(ending.number)


class _Signalled(BaseException):
    """A signal such as Ctrl-C has asked the process to end."""

    def __init__(self, number: int) -> None:
        self.number = number


def _on_ending_signals(handler: Callable[[int, object], NoReturn] | signal.Handlers) -> None:
    for number in ENDING_SIGNALS:
        under_nohup = number.name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN
        if not under_nohup:
            signal.signal(number, handler)


def _raise(number: int, _frame: object) -> NoReturn:
    """Turn a signal into `_Signalled`, so that `with` blocks get to clean up."""
    for other in ENDING_SIGNALS:  # A second Ctrl-C must not cut the clean-up short.
        signal.signal(other, lambda *_: None)
    raise _Signalled(number)


def _raise_again(dropped: "sys.UnraisableHookArgs") -> None:
    """Raise `_Signalled` again if Python has dropped it, as it does inside a `__del__`.

    It would be dropped here too, so a profile function raises it at the program's next call.
    """
    ending = dropped.exc_value
    if not isinstance(ending, _Signalled):
        sys.__unraisablehook__(dropped)
        return

    def raise_at_call(_frame: object, event: str, _argument: object) -> None:
        if event in {"call", "c_call"}:
            raise ending

    sys.setprofile(raise_at_call)


def _die_by(number: int) -> NoReturn:
    atexit._run_exitfuncs()  # The signal would skip them, and leave temporary files behind.
    if os.name == "nt":  # A raised signal would give the status 3 there.
        os._exit(_STATUS_CONTROL_C_EXIT)
    # A shell stops its loop only if the child was killed by the signal.
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
    sys.exit(128 + number)  # Only process 1, in a container, survives the signal to get here.


if __name__ == "__main__":
    main()
