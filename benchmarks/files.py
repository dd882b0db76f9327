"""The time to open large files, and any paths given as arguments."""

import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

import gol

from golly import PATTERNS, bgolly, check_agreement
from measure import GOL, medians, once, report, soup
from waits import far_flung_gliders

RUNS = 7


def scattered(folder: Path) -> Path:
    """Write the worst case for a quadtree: 2 MB of lone cells, over 17 million cells a side."""
    dice, path = random.Random(1), folder / "scattered.rle"
    with path.open("w") as file:
        for _ in range(31_000):
            runs = "".join(f"{dice.randrange(3_400_000)}bo" for _ in range(7))
            file.write(f"{runs}{dice.randrange(1, 1000)}$\n")
    return path


def loading(path: Path) -> tuple[float, int]:
    """Return the CPU time from a path to a pattern with its population, and that population."""
    start = time.process_time()
    population = gol.load(path).population
    return time.process_time() - start, population


def race(name: str, path: Path, *algorithms: str) -> None:
    """Report the CPU time of loading a file, over that of bgolly's whole process."""
    rows = []
    for _ in range(RUNS):
        runs = (once(bgolly(path, 0, algorithm)) for algorithm in algorithms)
        theirs = min(runs, key=lambda run: run.cpu_seconds)
        ours, population = loading(path)
        check_agreement(population, theirs)
        whole = once([*GOL, "info", str(path)])
        rows.append((ours / theirs.cpu_seconds, ours, theirs.cpu_seconds, whole.cpu_seconds))
    ratio, ours, theirs, whole = map(statistics.median, zip(*rows, strict=True))
    report(f"Loading {name} ({path.stat().st_size / 1e6:.1f} MB), over bgolly", ratio, "times", 1)
    report("  the loading", 1000 * ours, "ms")
    report("  bgolly's whole process", 1000 * theirs, "ms")
    report("  the whole process of gol info", 1000 * whole, "ms")


def races() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        as_rle, as_macrocell = soup(folder, 1620, "infinite"), folder / "soup.mc"
        gol.save(gol.load(as_rle), as_macrocell)
        race("a soup in RLE", as_rle, "HashLife", "QuickLife")
        race("a soup in Macrocell", as_macrocell, "HashLife")
        race("60,000 far-flung gliders", far_flung_gliders(folder), "HashLife", "QuickLife")
        gol.save(gol.soup(1400, 1400, seed=1, rule="Star Wars").advance(5), as_macrocell)
        race("a Star Wars soup in Macrocell", as_macrocell, "Generations")


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        paths = [soup(folder, side, "infinite") for side in (1620, 5123)]
        one, ten = medians(*([*GOL, "info", str(path)] for path in paths))
        small, large = (f"{path.stat().st_size / 1e6:.1f} MB" for path in paths)
        report(f"A soup in {small} of RLE ({one.megabytes:.0f} MB)", one.seconds, "s", 2)
        report(f"  time for {large}", ten.seconds / one.seconds, "times", 12)
        report(f"  memory for {large}", ten.megabytes / one.megabytes, "times", 12)
        worst = once([*GOL, "info", str(scattered(folder))])
        report(f"Lone cells in 2 MB of RLE ({worst.megabytes:.0f} MB)", worst.seconds, "s")
    for path in [*PATTERNS.rglob("metapixel-p216-gun.mc.gz"), *map(Path, sys.argv[1:])]:
        (run,) = medians([*GOL, "info", str(path)])
        report(path.name, run.seconds, "s", 1)
        report("  peak memory", run.megabytes, "MB", 200)
    races()  # Last, because a child's peak memory starts at that of this process.


if __name__ == "__main__":
    main()
