"""How many bytes plain `gol` writes, and how soon commands start."""

import sys
import tempfile
from itertools import pairwise
from pathlib import Path

from measure import BEGIN_FRAME, END_FRAME, GOL, InTerminal, medians, once, report

GENERATIONS = ["-g", "30", "-w", "0"]


def frames_in_a_terminal(*arguments: str) -> list[bytes]:
    game = InTerminal(*arguments)
    frames = b"".join(iter(game.read, b"")).split(BEGIN_FRAME)[1:]
    game.close()
    return [BEGIN_FRAME + frame.partition(END_FRAME)[0] + END_FRAME for frame in frames]


def bytes_per_change(seed: int) -> float:
    """Return how many bytes a game writes to a terminal for each cell that changes."""
    game = [*GENERATIONS, "--seed", str(seed)]
    pictures = once([*GOL, *game, "-l", "#", "-d", "."]).output.strip().split("\n\n")
    changes = sum(a != b for pair in pairwise(pictures) for a, b in zip(*pair, strict=False))
    return sum(map(len, frames_in_a_terminal(*game)[1:])) / changes


def main() -> None:
    worst = max(map(bytes_per_change, range(20)))
    report("Written per changed cell, worst of 20 seeds", worst, "bytes", 15)
    still = b"".join(frames_in_a_terminal(*GENERATIONS, "--density", "0")[1:]).decode()
    report("Written by a still board", still.count("⬜") + still.count("🟪"), "cells", 0)
    with tempfile.TemporaryDirectory() as folder:
        glider = Path(folder, "glider.rle")
        once([*GOL, "run", "glider", "-o", str(glider)])
        game, info, imports = medians(
            [*GOL, "-g", "0", "-w", "0"],
            [*GOL, "info", str(glider)],
            [sys.executable, "-c", "import click, attrs"],
            runs=31,
        )
    report("gol -g 0 -w 0", game.seconds * 1000, "ms")
    report("  over importing click and attrs", game.seconds / imports.seconds, "times", 1.25)
    report("gol info on a small file", info.seconds * 1000, "ms")
    report("  over importing click and attrs", info.seconds / imports.seconds, "times", 1.8)


if __name__ == "__main__":
    main()
