"""The Windows programs tell the tests what they saw through files in the current folder."""

import ctypes
import json
import msvcrt
import os
from ctypes.wintypes import DWORD, HANDLE
from pathlib import Path


def report(name, value):
    Path(f"{name}.json").write_text(json.dumps(value))


def console_modes():
    """Return the modes of the console's input and output, without using any of gol's code."""
    return {"input": _mode_of("CONIN$"), "output": _mode_of("CONOUT$")}


def _mode_of(device):
    mode = DWORD()
    if not ctypes.windll.kernel32.GetConsoleMode(handle_of(device), ctypes.byref(mode)):
        raise ctypes.WinError()
    return mode.value


def handle_of(device):
    """Open CONIN$ or CONOUT$ for the rest of the program."""
    return HANDLE(msvcrt.get_osfhandle(os.open(device, os.O_RDWR)))
