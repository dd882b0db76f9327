"""The wording of errors."""

import sys

import click

from gol.domain.errors import GolError, NeedsBoardError, TooSmallError


def message_for(error: Exception) -> str:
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
