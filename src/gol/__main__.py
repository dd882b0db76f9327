"""The process: `gol`, or `python -m gol`."""

import gc
import sys

from gol.adapters.signals import Signalled, die_by, raise_on_signals


def main() -> None:
    try:
        raise_on_signals()  # First, so that Ctrl-C during the imports is no traceback either.
        from gol.adapters.cli.main import run_command
        from gol.bootstrap import Wiring

        # Modules live for good, and HashLife makes millions of nodes but no cycles: the collector
        # would only scan them all again and again.
        gc.freeze()
        gc.set_threshold(200_000, 100, 100)
        sys.exit(run_command(sys.argv[1:], Wiring()))
    except Signalled as ending:
        die_by(ending.number)


if __name__ == "__main__":
    main()
