"""Run gol, and keep a copy of all that it draws in the file `written`.

The variable FAULT may be `crash`, for an error in the game, or `legacy`, for a console that refuses
escape codes. Wine's own console accepts every mode.
"""

import os
from pathlib import Path

from reports import console_modes, report

from gol.__main__ import main
from gol.adapters.terminal import ansi
from gol.adapters.terminal.windows.console import OutputMode
from gol.adapters.terminal.windows.kernel32 import WindowsConsole
from gol.application.pacer import Pacer

real_write = WindowsConsole.write
real_set_output_mode = WindowsConsole.set_output_mode


def write_and_record(console, text):
    if ansi.ENTER in text:
        report("modes_in_game", console_modes())
    real_write(console, text)
    with Path("written").open("ab") as recording:
        recording.write(text.encode())


def refuse_escape_codes(console, mode):
    return not mode & OutputMode.VIRTUAL_TERMINAL_PROCESSING and real_set_output_mode(console, mode)


WindowsConsole.write = write_and_record
match os.environ.get("FAULT"):
    case "crash":
        Pacer.sleep = lambda *_: 1 / 0
    case "legacy":
        WindowsConsole.set_output_mode = refuse_escape_codes
main()
