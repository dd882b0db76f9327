"""Errors and warnings go to standard error, one line each."""

import sys
from contextlib import suppress

import click

from gol.adapters.rendering.text import printable
from gol.application.errors import NeedsBoardError, TooSmallError
from gol.domain.errors import GolError


def say(message: str) -> None:
    """Tell the user something, unless standard error is closed."""
    if sys.__stderr__ is not None:
        with suppress(OSError):
            print(f"gol: {printable(message)}", file=sys.stderr)


def warn(message: str) -> None:
    """Tell the user of a problem that does not stop the command."""
    say(f"warning: {message}")


def explain(error: Exception) -> str:
    """Word an error for the user, with the option that would mend it where there is one."""
    match error:
        case click.ClickException():
            return error.format_message()
        case TooSmallError(args=(size, needed)):
            return f"the pattern does not fit {size}; it needs --size {needed} or more"
        case NeedsBoardError():
            return f"{error}; give it a --size"
        case GolError():
            return str(error)
        case MemoryError():
            return "out of memory; try a smaller pattern, board or --max-memory"
        case OSError():
            return f"input or output failed: {error.strerror or error}"
    if sys.flags.dev_mode:
        raise error
    return f"internal error: {error!r}; PYTHONDEVMODE=1 shows where"
