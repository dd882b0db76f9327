"""Standard output and standard error, made to behave alike on every system."""

import errno
import io
import os
import stat
import sys
from contextlib import suppress
from typing import Any, TextIO

from gol.adapters.rendering.text import LOOKALIKES, printable


def prepare_streams() -> None:
    """Set up both streams, before anything is written to them."""
    if sys.platform == "win32":
        _prepare_for_windows()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=LOOKALIKES)


def is_terminal(stream: TextIO) -> bool:
    if sys.platform == "win32" and stream.isatty():
        try:
            os.get_terminal_size(stream.fileno())
        except OSError:  # NUL passes `isatty` there, but it has no size.
            return False
    return stream.isatty()


def discard_output() -> None:
    """Keep Python from trying a failed write again at exit, and reporting that."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _prepare_for_windows() -> None:
    """Have redirected text written as `-o` writes it, in UTF-8 and with line feeds."""
    output = sys.__stdout__
    if output and output is sys.stdout and stat.S_ISFIFO(os.fstat(1).st_mode):
        pipe = io.BufferedWriter(_WindowsPipe(1, "w", closefd=False))
        is_unbuffered = isinstance(output.buffer, io.FileIO)
        sys.stdout = io.TextIOWrapper(pipe, output.encoding, line_buffering=is_unbuffered)
    asked_encoding, _, _ = os.environ.get("PYTHONIOENCODING", "").partition(":")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not is_terminal(stream):
            stream.reconfigure(encoding=asked_encoding or "utf-8", newline="\n")


class _WindowsPipe(io.FileIO):
    """A pipe that raises `BrokenPipeError` when its reader has gone. Windows says only EINVAL."""

    # The data is any buffer, for which Python 3.11 has no type.
    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno == errno.EINVAL:
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from error
            raise


def say(message: str) -> None:
    """Tell the user something, unless standard error is closed."""
    if sys.__stderr__ is not None:
        with suppress(OSError):
            print(f"gol: {printable(message)}", file=sys.stderr)


def warn(message: str) -> None:
    say(f"warning: {message}")
