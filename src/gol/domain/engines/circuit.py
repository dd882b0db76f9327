"""A rule as a list of logic gates, which step many cells at once, a bit for each.

A rectangle of cells is one integer, with a row every `stride` bits. Shifting that integer by one
bit, or by one row, lines every cell up with one of its neighbours. One `&`, `|` or `^` on such
integers is then a gate for all the cells together.

The gates read and write numbered registers. The first thirteen hold the inputs:

    the neighbourhood      the count of live neighbours
       0   1   2            9  ONES, worth 1      11  FOURS, worth 4
       3   4   5           10  TWOS, worth 2      12  MORE_FOURS, also worth 4
       6   7   8

Register 4, ALIVE, is the cell itself. The two fours are never added together, because that would
cost gates that most rules do not need. Conway's Life, for example, takes three gates:

    next = (ALIVE or ONES) and TWOS and not FOURS

`synthesis.py` finds the gates for any rule. `Circuit.run` runs them, as does `kernel.c`.
"""

from collections.abc import Callable
from enum import IntEnum
from functools import cached_property
from operator import and_, or_, xor
from typing import NamedTuple

from attrs import frozen

ALIVE, ONES, TWOS, FOURS, MORE_FOURS = 4, 9, 10, 11, 12
INPUTS = 13
_COUNT = {ONES, TWOS, FOURS, MORE_FOURS}
_COUNT_AND_CELL = {ALIVE, *_COUNT}


class Op(IntEnum):
    """What a gate does. `AND_NOT` gives its left operand and not its right."""

    AND = 0
    OR = 1
    XOR = 2
    AND_NOT = 3


class Gate(NamedTuple):
    """`result = left op right`, where all three are numbers of registers."""

    op: Op
    left: int
    right: int
    result: int


OPERATIONS: tuple[Callable[[int, int], int], ...] = (and_, or_, xor, lambda a, b: (a | b) ^ b)
"""The function of each `Op`. They avoid `~`, which is slow on a large integer."""


@frozen
class Circuit:
    """Gates that run in order. The last gives the cells' next state."""

    gates: tuple[Gate, ...]

    @cached_property
    def inputs(self) -> frozenset[int]:
        """The input registers that some gate reads."""
        return frozenset(n for gate in self.gates for n in (gate.left, gate.right) if n < INPUTS)

    @cached_property
    def registers(self) -> int:
        return 1 + max(gate.result for gate in self.gates)

    @cached_property
    def _steps(self) -> list[tuple[Callable[[int, int], int], int, int, int]]:
        return [(OPERATIONS[op], left, right, result) for op, left, right, result in self.gates]

    @cached_property
    def _needs(self) -> tuple[bool, bool, bool]:
        """Whether the gates read single neighbours, their count, and `MORE_FOURS`."""
        inputs = self.inputs
        return bool(inputs - _COUNT_AND_CELL), bool(inputs & _COUNT), MORE_FOURS in inputs

    def run(self, cells: int, stride: int, mask: int, generations: int) -> int:
        """Advance the cells that are under `mask`, and keep all others dead.

        The last bit of a row lies beside the first bit of the next. The caller must either mask out
        a column between them, or distrust one more column on each side for each generation.
        """
        values = [0] * self.registers
        steps = self._steps
        last = self.gates[-1].result
        needs_cells, needs_count, needs_more_fours = self._needs
        for _ in range(generations):
            values[ALIVE] = cells
            west, east = cells << 1, cells >> 1
            if needs_cells:
                values[:4] = west << stride, cells << stride, east << stride, west
                values[5:9] = east, west >> stride, cells >> stride, east >> stride
            if needs_count:
                # Add the two cells beside each cell, and then all three of its row.
                one_beside, two_beside = west ^ east, west & east
                ones = one_beside ^ cells
                twos = two_beside | (one_beside & cells)
                # Add the ones of the row above, the row below and the two cells beside.
                above, below = ones << stride, ones >> stride
                either = above ^ below
                values[ONES] = either ^ one_beside
                carry = (above & below) | (either & one_beside)
                # Add their twos in the same way, and then the carry from the ones.
                above, below = twos << stride, twos >> stride
                either = above ^ below
                twos = either ^ two_beside
                values[FOURS] = (above & below) | (either & two_beside)
                values[TWOS] = twos ^ carry
                if needs_more_fours:
                    values[MORE_FOURS] = twos & carry
            for operation, left, right, result in steps:
                values[result] = operation(values[left], values[right])
            cells = values[last] & mask
        return cells


Circuits = tuple[Circuit, ...]
"""A circuit for each of a rule's tables. The generations take them in turn."""


def run_circuits(circuits: Circuits, cells: int, stride: int, mask: int, generations: range) -> int:
    """Advance the cells as `Circuit.run` does, with the right circuit for each generation."""
    if len(circuits) == 1:
        return circuits[0].run(cells, stride, mask, len(generations))
    for generation in generations:
        cells = circuits[generation % len(circuits)].run(cells, stride, mask, 1)
    return cells
