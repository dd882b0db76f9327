"""A search's speed and memory."""

import tempfile
from pathlib import Path

from golly import bgolly
from measure import GOL, once, report

SOUPS = 200_000
# Day & Night, tlife, HighLife, a hexagonal rule, and Frogs, which has three states.
OTHER_RULES = ("B3678/S34678", "B3/S2-i34q", "B36/S23", "B2/S34H", "12/34/3")


def command(workers: int, options: str = "") -> list[str]:
    return [
        *GOL,
        *f"search --soups {SOUPS} --workers {workers} --seed benchmark --json {options}".split(),
    ]


def lidka_seconds() -> float:
    """Return the CPU time that bgolly takes for Lidka to 2^15, which measures the machine."""
    with tempfile.TemporaryDirectory() as folder:
        lidka = Path(folder, "lidka.rle")
        once([*GOL, "run", "lidka", "-o", str(lidka)])
        return sorted(once(bgolly(lidka, 2**15, "QuickLife")).cpu_seconds for _ in range(5))[2]


def search(options: str) -> None:
    """Report the speed of one worker, by the CPU time of the whole search."""
    # The machine's speed drifts, so it is measured on both sides of the search.
    before = lidka_seconds()
    seconds = once(command(1, options)).cpu_seconds
    lidka = (before + lidka_seconds()) / 2
    report(f"{SOUPS:,} soups, {options}", SOUPS / seconds, "a second")
    report("  in the time that bgolly takes for Lidka", SOUPS / seconds * lidka, "soups")


def main() -> None:
    for options in ("--symmetry C1", "--rule B38/S23", "--symmetry D2_+1"):
        search(options)
    for rule in OTHER_RULES:
        search(f"--rule {rule}")
    for workers in (1, 2):
        run = once(command(workers))
        report(f"{SOUPS:,} soups by the clock, {workers} workers", SOUPS / run.seconds, "a second")
        report("  largest process", run.megabytes, "MB")


if __name__ == "__main__":
    main()
