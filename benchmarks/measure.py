"""Timing a whole process, in a pipe or a terminal, and reporting against a target."""

import os
import resource
import subprocess
import sys
import tempfile
import termios
import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

GOL = [str(Path(sys.executable).with_name("gol"))]
BEGIN_FRAME, END_FRAME = b"\x1b[?2026h", b"\x1b[?2026l"


class Run(NamedTuple):
    """The wall-clock time, the CPU time with its children's, and the peak memory of a process."""

    seconds: float
    cpu_seconds: float
    megabytes: float
    output: str


def once(command: list[str], status: int = 0, capped: bool = False) -> Run:
    """Run a command, which must end with this status. If `capped`, it gets 1 GiB of memory."""
    cap = partial(resource.setrlimit, resource.RLIMIT_AS, (2**30, 2**30)) if capped else None
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, preexec_fn=cap)
        _, ended, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(ended)
        if process.returncode != status:
            sys.exit(f"{' '.join(command)} failed")
        output.seek(0)
        return Run(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output.read())


def medians(*commands: list[str], runs: int = 3) -> list[Run]:
    """Return each command's median run. The commands take turns, so noise falls on all alike."""
    rounds = [[once(command) for command in commands] for _ in range(runs)]
    return [sorted(results)[runs // 2] for results in zip(*rounds, strict=True)]


class InTerminal:
    """`gol` running in a pseudo-terminal that has true colour."""

    def __init__(
        self, *arguments: str, size: tuple[int, int] = (80, 24), graphics: str = "none"
    ) -> None:
        self._master, slave = os.openpty()
        termios.tcsetwinsize(self._master, size[::-1])
        environment = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        environment["GOL_GRAPHICS"] = graphics
        # The user's own preferences would change the game, so their folder is moved to nowhere.
        environment |= dict.fromkeys(["XDG_CONFIG_HOME", "HOME"], os.devnull)
        self.process = subprocess.Popen(
            [*GOL, *arguments], stdin=slave, stdout=slave, env=environment
        )
        os.close(slave)

    def fileno(self) -> int:
        return self._master

    def is_echoing(self) -> bool:
        return bool(termios.tcgetattr(self._master)[3] & termios.ECHO)

    def read(self) -> bytes:
        """Return the game's next output, which is empty once the game has ended."""
        try:
            return os.read(self._master, 1 << 16)
        except OSError:
            return b""

    def press(self, keys: bytes, until: bytes = END_FRAME) -> None:
        """Type the keys, and wait for the game to write `until`, by default the end of a frame."""
        os.write(self._master, keys)
        seen = b""
        while until not in seen:
            output = self.read()
            if not output:
                sys.exit("the game ended early")
            seen += output

    def close(self) -> None:
        os.close(self._master)
        self.process.terminate()
        self.process.wait()


def soup(folder: Path, side: int | str, edges: str, rule: str = "B3/S23") -> Path:
    """Write an RLE file of a seeded soup in which half the cells are alive, and return its path."""
    path = folder / f"soup-{side}-{edges}-{rule.replace('/', '_')}.rle"
    size = ["-s", str(side)] if isinstance(side, int) else ["--size", side]
    once([*GOL, "run", *size, "--seed", "1", "--edges", edges, "--rule", rule, "-o", str(path)])
    return path


def report(what: str, figure: float, unit: str, at_most: float | None = None) -> None:
    """Print a figure and, if it has a target, whether it meets that."""
    result = ""
    if at_most is not None:
        result = f"{'ok' if figure <= at_most else 'MISSED'}, target {at_most:g}"
    print(f"{what:<62}{figure:>11.3f} {unit:<6}{result}", flush=True)
