"""This benchmark measures a search's speed and memory, and compares its census to Catagolue's."""

import json
from math import sqrt

from measure import GOL, once, report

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


def search(soups: int, workers: int) -> dict:
    options = f"--soups {soups} --workers {workers} --seed benchmark --json"
    run = once([*GOL, "search", *options.split()])
    report(f"{soups:,} soups, {workers} workers", soups / run.seconds, "a second")
    report("  largest process", run.megabytes, "MB")
    return json.loads(run.output)


def main() -> None:
    search(20_000, 1)
    search(20_000, 2)
    result = search(100_000, 2)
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
