"""The CPU time of patterns to and from numpy, beside a plain loop over `numpy.roll`.

Each job runs in a fresh process, so that it pays for its memory and for any first use.
"""

import statistics
import sys
import time

import numpy as np

import gol

from measure import once, report

GENERATIONS = 500
RUNS = 7


def rolled(cells):
    frames = np.empty((GENERATIONS + 1, *cells.shape), bool)
    frames[0] = cells
    shifts = [(y, x) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]
    for generation in range(GENERATIONS):
        cells = frames[generation].view(np.uint8)
        neighbors = sum(np.roll(cells, shift, (0, 1)) for shift in shifts)
        frames[generation + 1] = (neighbors == 3) | frames[generation] & (neighbors == 2)
    return frames


def run_job(name: str) -> None:
    """Print the CPU seconds of one job, and the live cells of its result."""
    side = 2048 if name in ("from_rows", "array") else 256
    cells = np.random.default_rng(1).integers(2, size=(side, side), dtype=np.uint8)
    torus = gol.Pattern.from_rows(cells, edges="wrap")
    job = {
        "nothing": lambda: cells,
        "roll": lambda: rolled(cells),
        "trajectory": lambda: np.asarray(torus.trajectory(GENERATIONS)),
        "from_rows": lambda: gol.Pattern.from_rows(cells, edges="wrap"),
        "array": lambda: np.array(torus),
    }[name]
    start = time.process_time()
    result = job()
    print(time.process_time() - start, np.count_nonzero(np.asarray(result)))


def main() -> None:
    names = ["nothing", "roll", "trajectory", "from_rows", "array"]
    rounds = [{name: once([sys.executable, __file__, name]) for name in names} for _ in range(RUNS)]
    if len({rounds[0][name].output.split()[1] for name in ("roll", "trajectory")}) > 1:
        sys.exit("the trajectory differs from the loop's frames")
    ms = {
        name: statistics.median(1000 * float(runs[name].output.split()[0]) for runs in rounds)
        for name in names
    }
    report(f"{GENERATIONS} generations of a 256x256 torus by numpy.roll", ms["roll"], "ms")
    report("The same by trajectory", ms["trajectory"], "ms", round(ms["roll"]))
    added = rounds[0]["trajectory"].megabytes - rounds[0]["nothing"].megabytes
    report("Its memory, over the array's", added * 2**20 / (GENERATIONS + 1) / 256**2, "times", 1.1)
    report("from_rows of a 2048x2048 array", ms["from_rows"], "ms")
    report("numpy.array of that pattern", ms["array"], "ms")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        run_job(sys.argv[1])
    else:
        main()
