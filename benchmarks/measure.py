"""What the benchmarks share: timing a whole process, and reporting against a target."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

GOL = [str(Path(sys.executable).with_name("gol"))]


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def once(command: list[str]) -> Run:
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            sys.exit(f"{' '.join(command)} failed")
        output.seek(0)
        return Run(seconds, usage.ru_maxrss / 1024, output.read())


def medians(*commands: list[str], runs: int = 3) -> list[Run]:
    """The median run of each command. They take turns, so that noise falls on all alike."""
    rounds = [[once(command) for command in commands] for _ in range(runs)]
    return [sorted(results)[runs // 2] for results in zip(*rounds, strict=True)]


def soup(folder: Path, side: int, edges: str) -> Path:
    """An RLE file of a seeded soup, half alive."""
    path = folder / f"soup-{side}-{edges}.rle"
    once([*GOL, "run", "-s", str(side), "--seed", "1", "--edges", edges, "-o", str(path)])
    return path


def report(what: str, figure: float, unit: str, at_most: float | None = None) -> None:
    verdict = ""
    if at_most is not None:
        verdict = f"{'ok' if figure <= at_most else 'MISSED'}, target {at_most:g}"
    print(f"{what:<62}{figure:>10.2f} {unit:<6}{verdict}", flush=True)
