"""The CPU time of an advance, divided by that of bgolly's better algorithm.

Run it as `races.py [RUNS]`, with GOL_ENGINE=python for the Python engine. If python-lifelib is
installed, that is timed too.
"""

import json
import resource
import statistics
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path

from engines import TURING_MACHINE, bgolly, info, our_advance
from measure import GOL, once, soup

ISOTROPIC = "B3/S2-i34q"
COMPLEX_ISOTROPIC = "B36ce7c/S23-y"


def cpu_seconds(command: list[str]) -> tuple[float, str]:
    """Run a command, and return its user and system time together, and its output."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    output = once(command).output
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, output


def gollys_advance(path: Path, generations: int, algorithm: str) -> tuple[float, float, int]:
    """Return bgolly's seconds for the advance alone and for its whole run, and the population."""
    whole, output = cpu_seconds(bgolly(path, generations, algorithm))
    reading, _ = cpu_seconds(bgolly(path, 0, algorithm))
    return whole - reading, whole, int(output.split()[-1].replace(",", ""))


def lifelibs_advance(path: Path, generations: int) -> float:
    import lifelib

    pattern = lifelib.load_rules("b3s23").lifetree(memory=1000).load(str(path))
    start = time.process_time()
    assert pattern[generations].population
    return time.process_time() - start


def race(name: str, path: Path, generations: int, target: float, runs: int) -> None:
    # The better algorithm is found once, since the other may be a hundred times slower.
    algorithms = ["QuickLife"] if "wrap" in path.name else ["QuickLife", "HashLife"]
    better = min(algorithms, key=lambda algorithm: gollys_advance(path, generations, algorithm))
    rows = []
    for _ in range(runs):
        theirs, their_whole, population = gollys_advance(path, generations, better)
        ours, our_population = our_advance(path, generations)
        our_whole, output = cpu_seconds(info(path, generations))
        assert population == our_population == json.loads(output)["population"]
        rows.append((ours / theirs, ours, theirs, our_whole, their_whole))
    ratios = sorted(row[0] for row in rows)
    ratio, ours, theirs, our_whole, their_whole = map(statistics.median, zip(*rows, strict=True))
    verdict = "ok" if ratio < target else "MISSED"
    print(f"{name}: {ratio:.3f} ({ratios[0]:.3f} to {ratios[-1]:.3f}), {verdict}, target {target}")
    print(f"  advance {ours:.3f} s, and {theirs:.3f} s for {better}")
    print(f"  whole process {our_whole:.2f} s, and {their_whole:.2f} s")
    if find_spec("lifelib") and target == 1:
        print(f"  lifelib {lifelibs_advance(path, generations):.3f} s")


def main(folder: Path, runs: int = 5) -> None:
    lidka, other = folder / "lidka.rle", folder / "other.rle"
    once([*GOL, "run", "lidka", "-o", str(lidka)])
    small = soup(folder, 256, "infinite")
    race("Lidka to 2^15", lidka, 2**15, 1, runs)
    race("256x256 soup to 2^12", small, 2**12, 1, runs)
    race("1024x1024 soup to 2^12", soup(folder, 1024, "infinite"), 2**12, 1, runs)
    race("Turing machine to 2^16", TURING_MACHINE, 2**16, 1, runs)
    race("1024x1024 torus, 1,000 generations", soup(folder, 1024, "wrap"), 1000, 0.05, runs)
    for rule in (ISOTROPIC, COMPLEX_ISOTROPIC):
        once([*GOL, "run", str(small), "--rule", rule, "-o", str(other)])
        race(f"256x256 soup in {rule} to 2^12", other, 2**12, 1.5, runs)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary), *map(int, sys.argv[1:]))
