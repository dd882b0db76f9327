"""The calls and records of a console, by the names in Microsoft's manual."""

from enum import IntFlag
from typing import NamedTuple, Protocol


class InputMode(IntFlag):
    """The flags of `SetConsoleMode` for the input, without their `ENABLE_`."""

    PROCESSED_INPUT = 0x1
    MOUSE_INPUT = 0x10
    INSERT_MODE = 0x20
    QUICK_EDIT_MODE = 0x40
    EXTENDED_FLAGS = 0x80
    VIRTUAL_TERMINAL_INPUT = 0x200


class OutputMode(IntFlag):
    """The flags of `SetConsoleMode` for the output, without their `ENABLE_`."""

    PROCESSED_OUTPUT = 0x1
    VIRTUAL_TERMINAL_PROCESSING = 0x4


class KeyRecord(NamedTuple):
    """A key going down or coming up."""

    is_down: bool
    repeats: int
    virtual_key: int
    code_unit: int
    """The key's character in UTF-16, or half of one, or 0 for a key like an arrow."""
    control_keys: int = 0


class MouseRecord(NamedTuple):
    """The pointer's place, counted from 0, and the buttons that are down."""

    column: int
    row: int
    buttons: int
    flags: int = 0


Record = KeyRecord | MouseRecord


class Console(Protocol):
    """The window that standard output leads to, with its keyboard and mouse."""

    def size(self) -> tuple[int, int]:
        """Return the number of columns and rows of the window."""

    def write(self, text: str) -> None: ...

    def output_mode(self) -> int | None:
        """Return the mode of the output, or None if standard output is no console."""

    def set_output_mode(self, mode: int) -> bool:
        """Set the mode of the output, and return whether the console accepted it."""

    def input_mode(self) -> int | None:
        """Return the mode of the input, or None if there is no keyboard."""

    def set_input_mode(self, mode: int) -> bool:
        """Set the mode of the input, and return whether the console accepted it."""

    def read_records(self, timeout: float) -> list[Record]:
        """Return the records that are waiting, after waiting up to `timeout` seconds for one."""

    def discard_input(self) -> None: ...
