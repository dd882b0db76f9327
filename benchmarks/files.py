"""Opening large files. Any paths given as arguments are timed too."""

import random
import sys
import tempfile
from pathlib import Path

from engines import PATTERNS
from measure import GOL, medians, report, soup


def scattered(folder: Path, rows: int) -> Path:
    """The worst case for a reader: lone cells with long gaps between, 17 million cells across."""
    dice, path = random.Random(1), folder / f"scattered-{rows}.rle"
    with path.open("w") as file:
        for _ in range(rows):
            runs = "".join(f"{dice.randrange(3_400_000)}bo" for _ in range(7))
            file.write(f"{runs}{dice.randrange(1, 500)}$\n")
    return path


def scaling(kind: str, small: Path, large: Path) -> None:
    one, ten = medians(*([*GOL, "info", str(path)] for path in (small, large)))
    sizes = [path.stat().st_size / 1e6 for path in (small, large)]
    report(f"{kind} RLE of {sizes[0]:.1f} MB ({one.megabytes:.0f} MB)", one.seconds, "s", 2)
    report(f"  time for {sizes[1]:.1f} MB", ten.seconds / one.seconds, "times", 12)
    report(f"  memory for {sizes[1]:.1f} MB", ten.megabytes / one.megabytes, "times", 12)


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        scaling("Dense", soup(folder, 1620, "infinite"), soup(folder, 5123, "infinite"))
        scaling("Scattered", scattered(folder, 31_000), scattered(folder, 310_000))
    for path in [*PATTERNS.rglob("metapixel-p216-gun.mc.gz"), *map(Path, sys.argv[1:])]:
        (run,) = medians([*GOL, "info", str(path)])
        report(path.name, run.seconds, "s", 1)
        report("  peak memory", run.megabytes, "MB", 200)


if __name__ == "__main__":
    main()
