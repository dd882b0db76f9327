"""Errors and warnings on standard error, one line each."""

import sys
from contextlib import suppress

from gol.adapters.rendering.text import printable


def say(message: str) -> None:
    """Tell the user something, unless standard error is closed."""
    if sys.__stderr__ is not None:
        with suppress(OSError):
            print(f"gol: {printable(message)}", file=sys.stderr)


def warn(message: str) -> None:
    say(f"warning: {message}")
