"""The real `Console`, which calls Windows through `ctypes`."""

import ctypes
import msvcrt
import os
import struct
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes.wintypes import DWORD, HANDLE
from typing import TextIO

from gol.adapters.terminal.screen import size_of
from gol.adapters.terminal.windows.console import KeyRecord, MouseRecord, Record

assert sys.platform == "win32"  # So mypy checks the module only for Windows.

# An INPUT_RECORD is the type of an event and then 16 bytes, whose layout depends on that type.
_INPUT_RECORD = struct.Struct("<H2x16s")
_KEY_EVENT, _MOUSE_EVENT = 1, 2
_KEY = struct.Struct("<?3xHH2xHI")
_MOUSE = struct.Struct("<hhi4xI")
_RECORDS_PER_READ = 4096
_WAIT_TIMEOUT = 0x102


class WindowsConsole:
    """A `Console` that writes to a stream, and reads the console's own input if it has one."""

    def __init__(self, output: TextIO, keyboard: int | None) -> None:
        self._kernel32 = ctypes.WinDLL("kernel32")
        self._stream = output
        self._output = HANDLE(msvcrt.get_osfhandle(output.fileno()))
        self._input = None if keyboard is None else HANDLE(msvcrt.get_osfhandle(keyboard))

    def size(self) -> tuple[int, int]:
        return size_of(self._stream.fileno())

    def write(self, text: str) -> None:
        # The stream sends UTF-16 to a console. `os.write` would go through the legacy code page.
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError as error:
            raise BrokenPipeError from error

    def output_mode(self) -> int | None:
        return self._mode(self._output)

    def set_output_mode(self, mode: int) -> bool:
        return bool(self._kernel32.SetConsoleMode(self._output, DWORD(mode)))

    def input_mode(self) -> int | None:
        return self._mode(self._input)

    def set_input_mode(self, mode: int) -> bool:
        return bool(self._kernel32.SetConsoleMode(self._input, DWORD(mode)))

    def read_records(self, timeout: float) -> list[Record]:
        if self._input is None:
            time.sleep(timeout)
            return []
        milliseconds = DWORD(round(timeout * 1000))
        if self._kernel32.WaitForSingleObject(self._input, milliseconds) == _WAIT_TIMEOUT:
            return []
        # Reading would block if another process on this console had taken the records first.
        count = DWORD()
        if not self._kernel32.GetNumberOfConsoleInputEvents(self._input, ctypes.byref(count)):
            raise BrokenPipeError
        wanted = min(count.value, _RECORDS_PER_READ)
        return self._read(wanted) if wanted else []

    def discard_input(self) -> None:
        self._kernel32.FlushConsoleInputBuffer(self._input)

    def _mode(self, handle: HANDLE | None) -> int | None:
        mode = DWORD()
        return mode.value if self._kernel32.GetConsoleMode(handle, ctypes.byref(mode)) else None

    def _read(self, wanted: int) -> list[Record]:
        buffer = ctypes.create_string_buffer(wanted * _INPUT_RECORD.size)
        count = DWORD()
        if not self._kernel32.ReadConsoleInputW(self._input, buffer, wanted, ctypes.byref(count)):
            raise BrokenPipeError
        return list(_records_in(buffer.raw[: count.value * _INPUT_RECORD.size]))


def _records_in(data: bytes) -> Iterator[Record]:
    """Yield the key and mouse records in an array of INPUT_RECORDs."""
    for kind, event in _INPUT_RECORD.iter_unpack(data):
        if kind == _KEY_EVENT:
            yield KeyRecord(*_KEY.unpack(event))
        elif kind == _MOUSE_EVENT:
            yield MouseRecord(*_MOUSE.unpack(event))


@contextmanager
def open_console(output: TextIO) -> Iterator[WindowsConsole]:
    """Open the console with its own keyboard, since a pattern may be on standard input."""
    try:
        keyboard = os.open("CONIN$", os.O_RDWR)
    except OSError:
        keyboard = None
    try:
        yield WindowsConsole(output, keyboard)
    finally:
        if keyboard is not None:
            os.close(keyboard)
