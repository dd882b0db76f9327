"""This benchmark measures a search's speed and memory, and compares its census to Catagolue's."""

import json
import tempfile
from math import sqrt
from pathlib import Path

from engines import bgolly
from measure import GOL, once, report
from races import cpu_seconds

# These are percentages of all the objects that C1 soups make in B3/S23. They are from Catagolue,
# by Adam P. Goucher and others.
CATAGOLUE = {
    "block": 30.89,
    "blinker": 28.69,
    "beehive": 16.37,
    "glider": 8.791,
    "loaf": 4.829,
    "boat": 4.456,
    "ship": 3.076,
    "tub": 0.9722,
    "pond": 0.9456,
    "long boat": 0.3131,
}


def command(soups: int, workers: int, options: str = "") -> list[str]:
    return [
        *GOL,
        *f"search --soups {soups} --workers {workers} --seed benchmark --json {options}".split(),
    ]


def lidka_seconds() -> float:
    """Return the CPU time that bgolly takes for Lidka to 2^15, which measures the machine."""
    with tempfile.TemporaryDirectory() as folder:
        lidka = Path(folder, "lidka.rle")
        once([*GOL, "run", "lidka", "-o", str(lidka)])
        return sorted(cpu_seconds(bgolly(lidka, 2**15, "QuickLife"))[0] for _ in range(5))[2]


def search(options: str, lidka: float, soups: int = 200_000) -> dict:
    """Report the speed of one worker, by the CPU time of the whole search, and return its JSON."""
    seconds, output = cpu_seconds(command(soups, 1, options))
    report(f"{soups:,} soups, {options}", soups / seconds, "a second")
    report("  in the time that bgolly takes for Lidka", soups / seconds * lidka, "soups")
    return json.loads(output)


def main() -> None:
    lidka = lidka_seconds()
    result = search("--symmetry C1", lidka)
    search("--rule B38/S23", lidka)
    search("--symmetry D2_+1", lidka)
    for workers in (1, 2):
        run = once(command(200_000, workers))
        report(f"200,000 soups by the clock, {workers} workers", 200_000 / run.seconds, "a second")
        report("  largest process", run.megabytes, "MB")
    counts = {find["name"]: find["count"] for find in result["census"]}
    total = sum(find["count"] for find in result["census"])
    print(f"{total / result['soups']:.2f} objects a soup; {len(result['unsettled'])} unsettled")
    for name, theirs in CATAGOLUE.items():
        ours = 100 * counts[name] / total
        # This error assumes that objects come one by one. Blinkers often come in fours, so their
        # share varies more.
        error = sqrt(theirs * (100 - theirs) / total)
        print(f"{name:<10}{ours:8.3f}{theirs:8.3f}{(ours - theirs) / error:+6.1f} standard errors")


if __name__ == "__main__":
    main()
