"""The choice of screen: a console on Windows, and a terminal everywhere else."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from gol.adapters.cli.streams import warn
from gol.adapters.terminal.screen import Screen, wait_for_size

_NO_ESCAPE_CODES = (
    "this console has no escape codes, so each generation is printed until Ctrl-C; "
    "to play in place, use Windows Terminal or switch off the legacy console"
)


def terminal_size() -> tuple[int, int] | None:
    """Return the size of the window, or None if nothing can be drawn in place."""
    if not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
        return None
    if sys.platform == "win32":
        from gol.adapters.terminal.windows.kernel32 import WindowsConsole
        from gol.adapters.terminal.windows.screen import has_escape_codes

        console = WindowsConsole(sys.stdout, keyboard=None)
        if console.output_mode() is None:  # NUL passes for a terminal too.
            return None
        if not has_escape_codes(console):
            warn(_NO_ESCAPE_CODES)
            return None
    return wait_for_size(sys.stdout.fileno())


@contextmanager
def open_screen() -> Iterator[Screen]:
    """Take over the terminal for the length of a `with` block, which always gives it back."""
    if sys.platform == "win32":
        from gol.adapters.terminal.windows import kernel32, screen

        with kernel32.open_console(sys.stdout) as console, screen.open_screen(console) as opened:
            yield opened
    else:
        from gol.adapters.terminal import posix

        with posix.open_screen(sys.stdout) as opened:
            yield opened
