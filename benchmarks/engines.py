"""The time and memory that large boards, other rules and other grids take."""

import statistics
import tempfile
from pathlib import Path

from golly import bgolly, check_agreement, info, our_advance, population_in
from measure import GOL, medians, once, report, soup

ISOTROPIC = ["B3/S2-i34q", "B2-a/S12", "B2cin3aer4eijqr5i6-ak7c8/S01c2cn3k4kqtwy5ajky6ei78"]


def seconds(path: Path) -> float:
    return our_advance(path, 1000)[0]


def ratio(path: Path, base: Path) -> float:
    """Return how many times as long a soup takes as another. They take turns, against drift."""
    return statistics.median(seconds(path) / seconds(base) for _ in range(7))


def bounded(folder: Path) -> None:
    for edges, suffix in (("dead", ":P"), ("wrap", ":T")):
        small, large = (soup(folder, side, edges) for side in (1024, 4096))
        speed = 1000 * 1024**2 / statistics.median(seconds(small) for _ in range(7))
        report(f"1024x1024 on {suffix}, billions of cells a second", speed / 1e9, "")
        report("  cost per cell at 4096x4096", ratio(large, small) / 16, "times", 1.5)


def other_rules(folder: Path) -> None:
    torus, other = soup(folder, 1024, "wrap"), folder / "other.rle"

    def over_torus(rule: str) -> float:
        once([*GOL, "run", "--rule", rule, "--seed", "1", "-o", str(other)])
        return ratio(other, torus)

    for rule in ISOTROPIC:
        report(f"{rule} over Conway's rule", over_torus(f"{rule}:T1024,1024"), "times", 6)
    for grid in ("T1024+5,1024", "K1024*,1024", "K1024,1024*", "C1024,1024", "S1024"):
        report(f":{grid} over a torus", over_torus(f"B3/S23:{grid}"), "times", 2)


def infinite(folder: Path) -> None:
    # This soup fills the memory budget several times over.
    large = soup(folder, 2048, "infinite")
    capped = once(info(large, 2**14, "--max-memory", "64M"))
    check_agreement(population_in(capped), once(bgolly(large, 2**14, "QuickLife")))
    report("2048x2048 soup to 2^14, peak under --max-memory 64M", capped.megabytes, "MB", 120)
    (gun,) = medians([*GOL, "info", "gosper-glider-gun", "-g", "1e12"])
    report("Gosper gun to 10^12", gun.seconds, "s", 1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        bounded(Path(temporary))
        other_rules(Path(temporary))
        infinite(Path(temporary))
