"""Blends: a byte for a dot of many cells, which tells how full it is and which states it holds.

A blend is a level of fullness and a mix. A mix is a few equal parts, which are shared out among the
kinds of cell in the dot as seats are among parties. Each live state is a kind of its own, unless
there are too many. The fewer kinds a rule has, the more parts a mix can have:

    kinds    1    2    3    4    5-7    8-64
    parts    1    8    6    3    2      1

Blend 0 is an empty dot. The others count from 1, through the mixes of each level in turn.
"""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import combinations_with_replacement
from math import comb

from attrs import frozen

MOST_BLENDS = 192
_MOST_KINDS, _MOST_KINDS_WITH_DYING = 64, 4
_MOST_PARTS, _MOST_MIXES, _MOST_LEVELS = 8, 32, 32


@frozen
class Blending:
    """The blends of one rule."""

    kind_of: bytes
    """The kind of each state, from 1 up, or 0 for state 0. It has 256 entries."""

    @cached_property
    def kinds(self) -> int:
        return max(self.kind_of)

    @cached_property
    def parts(self) -> int:
        choices = range(1, _MOST_PARTS + 1 if self.kinds > 1 else 1)
        return max((n for n in choices if comb(self.kinds + n - 1, n) <= _MOST_MIXES), default=1)

    @cached_property
    def mixes(self) -> list[tuple[int, ...]]:
        """The kind of each part of each mix. `dots.c` numbers the mixes in the same order."""
        return list(combinations_with_replacement(range(1, self.kinds + 1), self.parts))

    @cached_property
    def levels(self) -> int:
        return min(_MOST_LEVELS, MOST_BLENDS // len(self.mixes))

    @property
    def count(self) -> int:
        """The number of blends, with that of an empty dot."""
        return 1 + self.levels * len(self.mixes)

    @cached_property
    def when_full(self) -> bytes:
        """A table from a state to the blend of a dot that is full of it."""
        first = self.count - len(self.mixes)
        return bytes(
            kind and first + self.mixes.index((kind,) * self.parts) for kind in self.kind_of
        )

    def thresholds(self, scale: int) -> list[float]:
        """Return the fewest live cells that a dot has at each level but the lowest.

        Most patterns are nearly all empty space, so each level is a multiple of the one before.
        """
        halvings = min(2 * scale + 2, 2 + self.levels // 4 + (self.kinds > 1))
        steps = self.levels - 1
        return [4.0**scale / 2 ** (halvings * (n - 0.5) / steps) for n in range(steps, 0, -1)]

    def blend(self, counts: Sequence[int], thresholds: Sequence[float]) -> int:
        """Return the blend of a dot that has this many cells of each kind, from 1 up."""
        if not (total := sum(counts)):
            return 0
        shares = [0] * self.kinds
        for _ in range(self.parts):  # By Sainte-Laguë's method.
            claims = [count / (2 * share + 1) for count, share in zip(counts, shares, strict=True)]
            shares[claims.index(max(claims))] += 1
        mix = tuple(kind for kind, share in enumerate(shares, 1) for _ in range(share))
        return 1 + bisect_right(thresholds, total) * len(self.mixes) + self.mixes.index(mix)


@cache
def blending_of(states: int, has_dying_states: bool) -> Blending:
    """Give state 1 a kind of its own, and the other kinds to equal runs of the other states."""
    most_kinds = _MOST_KINDS_WITH_DYING if has_dying_states else _MOST_KINDS
    others = min(states - 1, most_kinds) - 1
    kinds = [0, 1, *(2 + index * others // (states - 2) for index in range(states - 2))]
    return Blending(bytes(kinds).ljust(256, b"\0"))


ANY_STATE = Blending(b"\0" + b"\1" * 255)
"""Blends that tell only how full a dot is."""
