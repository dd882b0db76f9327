"""The time and size of the page that `gol record` makes of a long run."""

import tempfile
from pathlib import Path

from measure import GOL, medians, report


def main(page: Path) -> None:
    board = ["--size", "100x100", "--edges", "wrap", "--seed", "1", "-g", "1000"]
    for rule in ("B3/S23", "B1357/S1357"):  # The second is noise, which compresses worst.
        (run,) = medians([*GOL, "record", *board, "--rule", rule, "-o", str(page)])
        report(f"A page of 1,000 generations of 100x100 in {rule}", run.seconds, "s", 5)
        report("  its size", page.stat().st_size / 1e6, "MB", 2)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder, "page.html"))
