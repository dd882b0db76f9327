"""Running a command, and turning however it ends into a message and an exit status."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

import click

from gol.adapters.cli.play import play
from gol.adapters.cli.services import Services
from gol.adapters.text import LOOKALIKES, printable
from gol.domain.errors import GolError

FAILURE = 1


def run_command(arguments: Sequence[str], services: Services) -> int:
    """Return the exit status. A failure is one line on standard error."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=LOOKALIKES)
    try:
        _invoke(arguments, services)
    except BrokenPipeError:
        _discard_output()
    except click.ClickException as error:
        return _complain(error.format_message(), error.exit_code)
    except GolError as error:
        return _complain(str(error))
    except MemoryError:
        return _complain("out of memory")
    except OSError as error:
        _discard_output()
        return _complain(f"input or output failed: {error.strerror or error}")
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        return _complain(f"internal error: {error!r}; PYTHONDEVMODE=1 shows where")
    return 0


def _invoke(arguments: Sequence[str], services: Services) -> None:
    # Not Click's own main(), which would make a closed pipe a failure.
    with (
        suppress(click.exceptions.Exit),
        play.make_context(
            "gol", list(arguments), obj=services, help_option_names=["-h", "--help"]
        ) as context,
    ):
        play.invoke(context)
    sys.stdout.flush()


def _complain(message: str, status: int = FAILURE) -> int:
    with suppress(OSError):
        print(f"gol: {printable(message)}", file=sys.stderr)
    return status


def _discard_output() -> None:
    """Keep Python from trying the same write again at exit, and reporting that."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
