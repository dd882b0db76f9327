"""bgolly and Golly's patterns, from Debian's `golly` package, to measure `gol` against."""

import json
import os
import sys
import time
from pathlib import Path

import gol

from measure import GOL, Run

PATTERNS = Path(os.environ.get("GOLLY_PATTERNS", "/usr/share/golly/Patterns"))
TURING_MACHINE = PATTERNS / "Life/Signal-Circuitry/Turing-Machine-3-state.rle"
PRIMES = PATTERNS / "WireWorld/primes.mc"


def bgolly(path: Path, generations: int, algorithm: str) -> list[str]:
    """Return the command with which bgolly advances a file."""
    rules = f"{PATTERNS.parent}/Rules/"
    return ["bgolly", "-s", rules, "-a", algorithm, "-m", str(generations), str(path)]


def info(path: Path, generations: int, *options: str) -> list[str]:
    """Return the command with which gol advances a file and prints the result as JSON."""
    return [*GOL, "info", str(path), "-g", str(generations), "--json", *options]


def our_advance(path: Path, generations: int) -> tuple[float, int]:
    """Return the CPU seconds of an advance, without start-up or reading, and the population."""
    pattern = gol.load(path)
    start = time.process_time()
    population = pattern.advance(generations).population
    return time.process_time() - start, population


def population_in(run_of_info: Run) -> int:
    return json.loads(run_of_info.output)["population"]


def check_agreement(population: int, run_of_bgolly: Run) -> None:
    """End the benchmark if bgolly reached another population."""
    theirs = int(run_of_bgolly.output.split()[-1].replace(",", ""))
    if population != theirs:
        sys.exit(f"bgolly has {theirs} cells, and gol {population}")
