"""Repeatable randomness."""

import random

_PRECISION = 32
_SHORT_SEEDS = 1_000_000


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
        # All the bits at once. Each binary digit of the chance, from the last to the first,
        # mixes in fair flips: OR takes the chance p to (1 + p) / 2, and AND to p / 2.
        scaled = round(chance * 2**_PRECISION)
        if scaled >> _PRECISION:
            return (1 << count) - 1
        bits = 0
        for digit in reversed(f"{scaled:0{_PRECISION}b}".rstrip("0")):
            fair = self._random.getrandbits(count)
            bits = bits | fair if digit == "1" else bits & fair
        return bits
