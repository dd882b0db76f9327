"""Run the real command through pipes, and stand in for a terminal, on any system."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

import pyte

GOL = [sys.executable, "-m", "gol"]
TIMEOUT = float(os.environ.get("GOL_TEST_TIMEOUT", 30))
_UNSET = {"NO_COLOR", "STY", "TMUX"}
ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if name not in _UNSET},
    "TERM": "xterm-256color",
    "LC_ALL": "C.UTF-8",
    "GOL_GRAPHICS": "none",
}


def gol_after(statements):
    """Return a command that is `gol`, with some Python run first."""
    return [sys.executable, "-c", f"{statements}\nfrom gol.__main__ import main\nmain()"]


# `gol`, but with its line of progress shown at once and not after a second.
GOL_WITH_PROGRESS = gol_after(
    "from gol.adapters.cli import progress; progress._QUIET_SECONDS = 0.01"
)


def run(*arguments, env=(), **options):
    options = {"encoding": "utf-8", **options}
    if "input" not in options:
        options["stdin"] = subprocess.DEVNULL
    return subprocess.run(
        [*GOL, *map(str, arguments)],
        capture_output=True,
        timeout=2 * TIMEOUT,
        env={**ENVIRONMENT, **dict(env)},
        **options,
    )


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def eventually(look, describe=str, pause=0.01):
    deadline = time.monotonic() + TIMEOUT
    while not (found := look()):
        assert time.monotonic() < deadline, f"still waiting:\n{describe()}"
        time.sleep(pause)
    return found


class Emulator(pyte.Screen):
    """What a terminal would show."""

    def __init__(self, columns, rows):
        super().__init__(columns, rows)
        self.stream = pyte.ByteStream(self)

    def draw(self, data):
        for char in data:  # pyte drops the rest of a run after a joiner or U+FE0F.
            super().draw(char)

    def feed(self, data):
        self.stream.feed(data if isinstance(data, bytes) else data.encode())
        return self

    def text_lines(self):
        rows = (self.buffer[y] for y in range(self.lines))
        return ["".join(row[x].data for x in range(self.columns)).rstrip() for row in rows]

    def text(self):
        return "\n".join(self.text_lines()).rstrip()

    def cells(self):
        return [[self.buffer[y][x] for x in range(self.columns)] for y in range(self.lines)]


class FakeScreen:
    """For testing the terminal's adapters without one."""

    encoding = "utf-8"
    repaints = 0

    def __init__(self, typed=""):
        self.typed = typed.encode()
        self.writes = []

    def size(self):
        return 80, 24

    def has_input(self, _timeout=0):
        return bool(self.typed)

    def read(self, _timeout=0):
        data, self.typed = self.typed, b""
        return data

    def write(self, text):
        self.writes.append(text)
