"""The time that `gol identify` takes on famous patterns."""

from golly import PATTERNS
from measure import GOL, medians, report


def main() -> None:
    collection = str(PATTERNS / "Life/Oscillators/low-period.rle")
    cases = ("r-pentomino", None), ("acorn", 1), ("puffer-train", 3), (collection, None)
    for name, target in cases:
        (run,) = medians([*GOL, "identify", name])
        report(f"Identifying {name.rpartition('/')[2]}", run.seconds, "s", target)


if __name__ == "__main__":
    main()
