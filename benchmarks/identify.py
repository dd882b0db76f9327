"""How soon famous patterns are identified, and how many random soups get a census."""

import json
import statistics
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from measure import GOL, medians, once, report

SOUPS = 200


def main() -> None:
    for name, target in (("r-pentomino", 2), ("acorn", 10)):
        (run,) = medians([*GOL, "identify", name])
        report(f"Identifying {name}", run.seconds, "s", target)
    soup = [*GOL, "identify", "--json", "-s", "16", "--edges", "infinite", "--seed"]
    with ThreadPoolExecutor(2) as pool:
        runs = list(pool.map(once, ([*soup, str(seed)] for seed in range(SOUPS))))
    report(f"{SOUPS} 16x16 soups, median", statistics.median(run.seconds for run in runs), "s")
    report("  slowest", max(run.seconds for run in runs), "s")
    print(" ", dict(Counter(json.loads(run.output)["kind"] for run in runs)))


if __name__ == "__main__":
    main()
