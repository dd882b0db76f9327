"""This benchmark times the opening of large files, and of any paths given as arguments."""

import random
import sys
import tempfile
from pathlib import Path

from engines import PATTERNS
from measure import GOL, medians, once, report, soup


def scattered(folder: Path) -> Path:
    """Write the worst case for a quadtree: 2 MB of lone cells, over 17 million cells a side."""
    dice, path = random.Random(1), folder / "scattered.rle"
    with path.open("w") as file:
        for _ in range(31_000):
            runs = "".join(f"{dice.randrange(3_400_000)}bo" for _ in range(7))
            file.write(f"{runs}{dice.randrange(1, 1000)}$\n")
    return path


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


if __name__ == "__main__":
    main()
