"""The terminal as a device. Each kind of operating system has its own `Screen`."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

_USUAL_SIZE = 80, 24
_LONGEST_WAIT_FOR_SIZE = 1.0


class Screen(Protocol):
    """Output to the terminal, and the input that the player types and clicks."""

    encoding: str

    @property
    def repaints(self) -> int:
        """How often the picture may have been lost, as by a resize or a suspend."""

    def size(self) -> tuple[int, int]:
        """Return the number of columns and rows."""

    def write(self, text: str) -> None:
        """Send text and escape sequences. `BrokenPipeError` means that the terminal has gone."""

    def has_input(self, timeout: float = 0) -> bool:
        """Return whether there is anything to read, after waiting up to `timeout` seconds."""

    def read(self, timeout: float = 0) -> bytes:
        """Return the input that has not been read yet, after waiting up to `timeout` seconds."""


class Device(Screen, Protocol):
    """A system's own screen, with what questions and pictures need besides."""

    has_keyboard: bool
    before_leaving: Callable[[], None]
    """Called at every exit and suspend, while the game's screen still shows."""
    before_echoing: Callable[[], None]
    """Called after that, as the last chance to read input that is not meant for the shell."""

    def character_size(self) -> tuple[int, int] | None:
        """Return the pixels across and down one character, if the system knows them."""

    def send(self, unsent: bytearray, timeout: float = 0) -> None:
        """Write the bytes that the terminal takes within `timeout` seconds, and remove them."""

    def discard_output(self) -> None:
        """Drop what has been written but has not reached the terminal, if the system can."""


def size_of(output: int) -> tuple[int, int]:
    """Return the columns and rows of the terminal that this file descriptor writes to."""
    return _reported_size(output) or _USUAL_SIZE


def wait_for_size(output: int) -> tuple[int, int]:
    """Return the terminal's size, after waiting a moment if it is still 0x0.

    A terminal reports that size while its container is starting.
    """
    deadline = time.monotonic() + _LONGEST_WAIT_FOR_SIZE
    while not _reported_size(output) and time.monotonic() < deadline:
        time.sleep(0.01)
    return size_of(output)


def _reported_size(output: int) -> tuple[int, int] | None:
    """Return the size that the terminal reports, or None if it reports none or 0x0."""
    with suppress(OSError):
        columns, rows = os.get_terminal_size(output)
        if columns and rows:
            return columns, rows
    return None
