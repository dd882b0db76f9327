"""What users wait for besides one long advance."""

import random
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import gol

from golly import TURING_MACHINE, bgolly, check_agreement, info, population_in
from measure import GOL, medians, once, report, soup


def single_steps() -> None:
    (run,) = medians([*GOL, "info", "lidka", "-g", "29055", "--every", "1"])
    report(f"Lidka's 29,055 generations, one at a time ({run.megabytes:.0f} MB)", run.seconds, "s")


def far_flung_gliders(folder: Path) -> Path:
    """Write gliders spread along a diagonal, as in a self-constructing pattern's synthesis."""
    dice, path, glider = random.Random(1), folder / "gliders.rle", gol.load("glider")
    places = ((200 * n + dice.randrange(150), 200 * n) for n in range(60_000))
    cells = [(left + x, top + y) for left, top in places for x, y in glider.cells()]
    gol.save(gol.Pattern.from_cells(cells), path)
    return path


def far_flung(folder: Path) -> None:
    path = far_flung_gliders(folder)
    ours, *gollys = medians(
        info(path, 100), bgolly(path, 100, "QuickLife"), bgolly(path, 100, "HashLife")
    )
    theirs = min(gollys)
    check_agreement(population_in(ours), theirs)
    report(f"60,000 gliders, 100 generations ({ours.megabytes:.0f} MB)", ours.seconds, "s")
    report("  bgolly's better algorithm", theirs.seconds, "s")


def small_budgets() -> None:
    for budget in ("1G", "16M"):
        run = once(info(TURING_MACHINE, 2**16, "--max-memory", budget))
        report(f"Turing machine to 2^16 in {budget} ({run.megabytes:.0f} MB)", run.seconds, "s")


def longest_silence(folder: Path, power: int) -> None:
    """Report the longest gap between reports of progress, which is how long a key may wait.

    An advance of 2^13 generations goes by tiles, and one of 2^14 fills the memory budget.
    """
    universe, times = gol.load(soup(folder, 8192, "infinite")).universe, []
    universe.advance(2**power, lambda _generation: times.append(time.perf_counter()))
    longest = max(later - earlier for earlier, later in pairwise(times))
    report(f"8192x8192 soup to 2^{power}, longest time between reports", 1000 * longest, "ms", 100)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        single_steps()
        small_budgets()
        far_flung(Path(temporary))
        longest_silence(Path(temporary), 13)
        longest_silence(Path(temporary), 14)
