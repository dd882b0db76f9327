"""Plain `gol`: the bytes it writes, and how soon it starts."""

import contextlib
import os
import subprocess
import sys
import termios
from itertools import pairwise

from measure import GOL, medians, once, report

GENERATIONS = ["-g", "30", "-w", "0"]


def frames_in_a_terminal(*arguments: str) -> list[bytes]:
    master, slave = os.openpty()
    termios.tcsetwinsize(master, (24, 80))
    environment = {**os.environ, "TERM": "xterm-256color"}
    output = b""
    with subprocess.Popen([*GOL, *arguments], stdin=slave, stdout=slave, env=environment):
        os.close(slave)
        with contextlib.suppress(OSError):
            while data := os.read(master, 1 << 16):
                output += data
    os.close(master)
    begin, end = b"\x1b[?2026h", b"\x1b[?2026l"
    return [begin + frame.partition(end)[0] + end for frame in output.split(begin)[1:]]


def bytes_per_change(seed: int) -> float:
    game = [*GENERATIONS, "--seed", str(seed)]
    pictures = once([*GOL, *game, "-l", "#", "-d", "."]).output.strip().split("\n\n")
    changes = sum(a != b for pair in pairwise(pictures) for a, b in zip(*pair, strict=False))
    return sum(map(len, frames_in_a_terminal(*game)[1:])) / changes


def main() -> None:
    worst = max(map(bytes_per_change, range(20)))
    report("Written per changed cell, worst of 20 seeds", worst, "bytes", 15)
    still = b"".join(frames_in_a_terminal(*GENERATIONS, "--density", "0")[1:]).decode()
    report("Written by a still board", still.count("⬜") + still.count("🟪"), "cells", 0)
    game, imports = medians(
        [*GOL, "-g", "0", "-w", "0"], [sys.executable, "-c", "import click, attrs"], runs=31
    )
    report("gol -g 0 -w 0", game.seconds * 1000, "ms")
    report("  over importing click and attrs", game.seconds / imports.seconds, "times", 2)


if __name__ == "__main__":
    main()
