"""The CPU time of an advance, divided by bgolly's, under rules with more states.

Run it as `states.py [RUNS]`. It needs Debian's `golly` package.
"""

import statistics
import sys
import tempfile
from pathlib import Path

from engines import PATTERNS, bgolly, our_advance
from measure import GOL, once
from races import cpu_seconds

RULES = PATTERNS.parent / "Rules"
PRIMES = PATTERNS / "WireWorld/primes.mc"


def soup_under(rule: str, edges: str, folder: Path) -> Path:
    """Write a seeded 512x512 soup as an RLE file, and return its path."""
    path = folder / "soup.rle"
    options = ["-s", "512", "--seed", "1", "--rule", rule, "--edges", edges]
    once([*GOL, "run", *options, "-o", str(path)])
    return path


def gollys_advance(path: Path, generations: int, algorithm: str) -> tuple[float, int]:
    """Return bgolly's seconds for the advance alone, and the population."""

    def run(count: int) -> tuple[float, str]:
        program, *arguments = bgolly(path, count, algorithm)
        return cpu_seconds([program, "-s", f"{RULES}/", *arguments])

    (whole, output), (reading, _) = run(generations), run(0)
    return whole - reading, int(output.split()[-1].replace(",", ""))


def race(name: str, path: Path, generations: int, algorithm: str, target: float, runs: int) -> None:
    """Print the median ratio of some runs, having checked that both reach the same population."""
    rows = []
    for _ in range(runs):
        theirs, population = gollys_advance(path, generations, algorithm)
        ours, our_population = our_advance(path, generations)
        if population != our_population:
            sys.exit(f"{name}: bgolly has {population} cells, and gol {our_population}")
        rows.append((ours / theirs, ours, theirs))
    ratio, ours, theirs = map(statistics.median, zip(*rows, strict=True))
    print(f"{name}: {ratio:.3f}, {'ok' if ratio < target else 'MISSED'}, target {target}")
    print(f"  advance {ours:.3f} s, and {theirs:.3f} s for {algorithm}", flush=True)


def generations_rules(folder: Path, runs: int) -> None:
    torus = soup_under("/2/3", "wrap", folder)
    race("Brian's Brain on a torus, 1,000 generations", torus, 1000, "Generations", 0.02, runs)
    plane = soup_under("345/2/4", "infinite", folder)
    race("Star Wars on the plane, 256 generations", plane, 256, "Generations", 0.2, runs)


def larger_than_life(folder: Path, runs: int) -> None:
    torus = soup_under("R5,C0,M1,S34..58,B34..45,NM", "wrap", folder)
    race("Bosco's rule on a torus, 1,000 generations", torus, 1000, "Larger than Life", 0.5, runs)


def wireworld(runs: int) -> None:
    race("WireWorld's primes to 2^20", PRIMES, 2**20, "RuleLoader", 1, runs)


def main(folder: Path, runs: int = 3) -> None:
    generations_rules(folder, runs)
    larger_than_life(folder, runs)
    wireworld(runs)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary), *map(int, sys.argv[1:]))
