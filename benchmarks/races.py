"""The CPU time of an advance, divided by that of bgolly's better algorithm.

Run it as `races.py [RUNS]`, with GOL_ENGINE=python for the Python engine.
"""

import statistics
import sys
import tempfile
from pathlib import Path

from golly import PRIMES, TURING_MACHINE, bgolly, check_agreement, info, our_advance, population_in
from measure import GOL, once, report, soup

EITHER = ("QuickLife", "HashLife")
BOSCO = "R5,C0,M1,S34..58,B34..45,NM"


def races(folder: Path) -> list[tuple[str, Path, int, tuple[str, ...], float]]:
    """Return each race's name, file, generations, algorithms of bgolly's, and target."""
    lidka = folder / "lidka.rle"
    once([*GOL, "run", "lidka", "-o", str(lidka)])
    brain, wars = soup(folder, 512, "wrap", "/2/3"), soup(folder, 512, "infinite", "345/2/4")
    return [
        ("Lidka", lidka, 2**15, EITHER, 1),
        ("256x256 soup", soup(folder, 256, "infinite"), 2**12, EITHER, 1),
        ("1024x1024 soup", soup(folder, 1024, "infinite"), 2**12, EITHER, 1),
        ("Turing machine", TURING_MACHINE, 2**16, EITHER, 1),
        ("1024x1024 torus", soup(folder, 1024, "wrap"), 1000, ("QuickLife",), 0.05),
        *(
            (f"256x256 soup in {rule}", soup(folder, 256, "infinite", rule), 2**12, EITHER, 1.5)
            for rule in ("B3/S2-i34q", "B36ce7c/S23-y")
        ),
        ("Brian's Brain on a torus", brain, 1000, ("Generations",), 0.02),
        ("Star Wars on the plane", wars, 256, ("Generations",), 0.2),
        ("Bosco on a torus", soup(folder, 512, "wrap", BOSCO), 1000, ("Larger than Life",), 0.5),
        ("WireWorld's primes", PRIMES, 2**20, ("RuleLoader",), 1),
    ]


def race(
    name: str, path: Path, generations: int, algorithms: tuple[str, ...], target: float, runs: int
) -> None:
    # The better algorithm is found once, since the other may be a hundred times slower.
    better = min(algorithms, key=lambda each: once(bgolly(path, generations, each)).cpu_seconds)
    rows = []
    for _ in range(runs):
        their_whole = once(bgolly(path, generations, better))
        theirs = their_whole.cpu_seconds - once(bgolly(path, 0, better)).cpu_seconds
        ours, population = our_advance(path, generations)
        our_whole = once(info(path, generations))
        check_agreement(population, their_whole)
        check_agreement(population_in(our_whole), their_whole)
        rows.append((ours / theirs, ours, theirs, our_whole.cpu_seconds, their_whole.cpu_seconds))
    ratio, ours, theirs, our_whole, their_whole = map(statistics.median, zip(*rows, strict=True))
    report(f"{name}, {generations:,} generations", ratio, "times", target)
    print(f"  from {min(rows)[0]:.3f} to {max(rows)[0]:.3f}")
    print(f"  advance {ours:.3f} s, and {theirs:.3f} s for {better}")
    print(f"  whole process {our_whole:.2f} s, and {their_whole:.2f} s")


def main(folder: Path, runs: int = 5) -> None:
    for each in races(folder):
        race(*each, runs)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary), *map(int, sys.argv[1:]))
