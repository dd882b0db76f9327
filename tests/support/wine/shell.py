"""Run the game as a shell would, and report the console's modes before and after it.

If the variable PIPED is set, its text is piped into the game.
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

from reports import console_modes, report

signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches every process on the console.
command = [sys.executable, Path(__file__).with_name("recorded_game.py"), *sys.argv[1:]]

report("modes_before", console_modes())
game = subprocess.run(command, input=os.environ.get("PIPED"), encoding="utf-8")
report("modes_after", console_modes())
report("status", game.returncode)
