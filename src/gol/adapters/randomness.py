"""Random bits that the same seed always repeats."""

import random

_PRECISION = 32  # A chance is rounded to this many binary digits.
_SHORT_SEEDS = 1_000_000  # A random seed is below this, so that it is easy to type again.


class SeededRandom:
    """A `RandomSource` whose seeds count up from `seed`, or from a random one."""

    def __init__(self, seed: int | None = None) -> None:
        self._upcoming = random.randrange(_SHORT_SEEDS) if seed is None else seed
        self._random = random.Random(self._upcoming)

    def next_seed(self) -> int:
        seed = self._upcoming
        self._upcoming += 1
        self._random.seed(seed)
        return seed

    def flips(self, count: int, chance: float) -> int:
        """Return `count` random bits, each of which is 1 with the given chance.

        All the bits are made at once, out of fair flips. If a bit is 1 with the chance p, then OR
        with a fair flip makes that (1 + p) / 2, and AND makes it p / 2. In binary, these put a 1
        or a 0 in front of the digits of p. So the chance is built from its last digit to its first:

            0  --OR-->  0.1  --OR-->  0.11  --AND-->  0.011, which is 3/8
        """
        scaled = round(chance * 2**_PRECISION)
        if scaled >> _PRECISION:  # The chance is 1.
            return (1 << count) - 1
        bits = 0
        for digit in reversed(f"{scaled:0{_PRECISION}b}".rstrip("0")):
            fair = self._random.getrandbits(count)
            bits = bits | fair if digit == "1" else bits & fair
        return bits
