"""`step` for all cells at once: a rule as a circuit of bitwise operations.

A rectangle of cells is one integer, a row every `stride` bits. Shifts line each cell up with its
neighbours, and adders made of `^ & |` count them: the count is `odd + 2 * (a + b + c + d)`.
Complements are taken with `^ full`, because `~` is slow on a large integer.
"""

from collections.abc import Callable

from gol.domain.rules import Rule, dead_or_alive

_Count = Callable[[int, int, int, int, int], int]
_Gate = Callable[[int, int, int], int]
Circuit = tuple[tuple[_Count, _Gate], ...]

# Where exactly 0, 1, 2, 3 or 4 of a, b, c and d are set.
_EXACTLY: list[_Count] = [
    lambda a, b, c, d, full: (a | b | c | d) ^ full,
    lambda a, b, c, d, _: ((a | b) ^ (c | d)) & (a ^ b ^ c ^ d),
    lambda a, b, c, d, _: ((a ^ b) | (c ^ d) | (a ^ c)) ^ a ^ b ^ c ^ d,
    lambda a, b, c, d, _: ((a & b) ^ (c & d)) & (a ^ b ^ c ^ d),
    lambda a, b, c, d, _: a & b & c & d,
]
# Every function of two bits that is ever true.
_GATES: list[_Gate] = [
    lambda odd, alive, full: (odd | alive) ^ full,
    lambda odd, alive, _: (odd | alive) ^ alive,
    lambda _, alive, full: alive ^ full,
    lambda odd, alive, _: (odd | alive) ^ odd,
    lambda odd, _, full: odd ^ full,
    lambda odd, alive, _: odd ^ alive,
    lambda odd, alive, full: (odd & alive) ^ full,
    lambda odd, alive, _: odd & alive,
    lambda odd, alive, full: odd ^ alive ^ full,
    lambda odd, _, __: odd,
    lambda odd, alive, full: odd | (alive ^ full),
    lambda _, alive, __: alive,
    lambda odd, alive, full: (odd ^ full) | alive,
    lambda odd, alive, _: odd | alive,
    lambda _, __, full: full,
]


def circuit_for(rule: Rule) -> Circuit:
    """For each number of pairs of neighbours, the gate that agrees with `dead_or_alive`."""
    by_truth_table = {gate(0b1010, 0b1100, 0b1111): gate for gate in _GATES}
    cases = [(0, False), (1, False), (0, True), (1, True)]
    terms = []
    for pairs, exactly in enumerate(_EXACTLY):
        outcomes = (dead_or_alive(alive, 2 * pairs + odd, rule) for odd, alive in cases)
        if truth_table := sum(outcome << case for case, outcome in enumerate(outcomes)):
            terms.append((exactly, by_truth_table[truth_table]))
    return tuple(terms)


def run_circuit(cells: int, stride: int, mask: int, circuit: Circuit, generations: int) -> int:
    """Advance the cells under `mask`; all others stay dead.

    The last bit of a row is beside the first of the next. Either mask out a column between them,
    or distrust one more column on each side per generation.
    """
    for _ in range(generations):
        left, right = cells << 1, cells >> 1
        one_beside, two_beside = left ^ right, left & right
        ones = one_beside ^ cells
        twos = two_beside | (one_beside & cells)
        above, below = ones << stride, ones >> stride
        either = above ^ below
        odd = either ^ one_beside
        carry = (above & below) | (either & one_beside)
        above, below = twos << stride, twos >> stride
        following = 0
        for exactly, gate in circuit:
            term = exactly(above, below, two_beside, carry, mask) & gate(odd, cells, mask)
            following = following | term if following else term
        cells = following & mask
    return cells
