"""The choice of screen: a console on Windows, and a terminal everywhere else."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from gol.adapters.cli.streams import warn
from gol.adapters.terminal.screen import Device, wait_for_size
from gol.domain.errors import GolError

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


def forced_graphics() -> str | None:
    name = os.environ.get("GOL_GRAPHICS") or None
    if name not in (None, "kitty", "sixel", "none"):
        raise GolError(f"GOL_GRAPHICS is {name!r}; set it to kitty, sixel or none, or unset it")
    return name


@contextmanager
def open_screen() -> Iterator[Device]:
    """Take over the terminal for the length of a `with` block, which always gives it back."""
    forced_graphics()  # A bad value is refused now, and not at the first key of a simple game.
    if sys.platform == "win32":
        from gol.adapters.terminal.windows import kernel32, screen

        with kernel32.open_console(sys.stdout) as console, screen.open_screen(console) as opened:
            yield opened
    else:
        from gol.adapters.terminal import posix

        with posix.open_screen(sys.stdout) as opened:
            yield opened
