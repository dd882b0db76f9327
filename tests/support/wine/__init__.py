"""Run the game on a real Windows Python, in Wine's console, from a pseudo-terminal on Linux.

Wine's console passes keys on, but it garbles escape codes. So the game records what it writes, and
that is replayed here. The other modules of this package are programs for the Windows Python.
"""

import json
from pathlib import Path

from support.terminals import Emulator, eventually


def program(name):
    """Return the path of one of this package's programs, as Wine sees it."""
    return f"Z:{Path(__file__).with_name(name)}"


class WindowsGame:
    """This is a running `shell.py`. It has the methods of a `Pty` that tests of the game need."""

    def __init__(self, terminal, folder):
        self.terminal = terminal
        self.folder = folder
        self.screen = Emulator(terminal.screen.columns, terminal.screen.lines)
        self.output = b""

    def type(self, keys):
        self.terminal.type(keys)

    def until(self, condition):
        eventually(lambda: (self._read(), condition())[1], self._describe)

    def see(self, text):
        self.until(lambda: text in self.screen.text())

    def finish(self):
        """Wait for the end, and return the game's exit status."""
        assert self.terminal.finish() == 0, self._describe()
        self._read()
        return self.report("status")

    def report(self, name):
        """Return a value that one of the Windows programs has saved."""
        return json.loads((self.folder / f"{name}.json").read_text())

    def _read(self):
        self.terminal.read()  # Wine would block if nothing took its output.
        recording = self.folder / "written"
        if recording.exists():
            news = recording.read_bytes()[len(self.output) :]
            self.output += news
            self.screen.feed(news)

    def _describe(self):
        return f"{self.screen.text()}\nWine's console shows:\n{self.terminal.screen.text()}"
