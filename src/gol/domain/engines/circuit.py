"""A rule as plain data: gates that give the next state of many cells at once, a bit for each.

A rectangle of cells is one integer, a row every `stride` bits, and shifts line each cell up with
its neighbours. The gates work on numbered registers, of which the first hold these inputs:

- 0 to 8: the 3x3 neighbourhood, in reading order, so 4 is the cell itself.
- 9 to 12: its count of live neighbours, as bits worth 1, 2, 4 and 4.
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
    AND = 0
    OR = 1
    XOR = 2
    AND_NOT = 3


class Gate(NamedTuple):
    op: Op
    left: int
    right: int
    result: int


OPERATIONS: tuple[Callable[[int, int], int], ...] = (and_, or_, xor, lambda a, b: (a | b) ^ b)
"""For each `Op`. Not with `~`, which is slow on a large integer."""


@frozen
class Circuit:
    gates: tuple[Gate, ...]
    """The last gives the next state."""

    @cached_property
    def inputs(self) -> frozenset[int]:
        """Those that are read."""
        return frozenset(n for gate in self.gates for n in (gate.left, gate.right) if n < INPUTS)

    @cached_property
    def registers(self) -> int:
        return 1 + max(gate.result for gate in self.gates)

    @cached_property
    def _steps(self) -> list[tuple[Callable[[int, int], int], int, int, int]]:
        return [(OPERATIONS[op], left, right, result) for op, left, right, result in self.gates]

    @cached_property
    def _needs(self) -> tuple[bool, bool, bool]:
        """Whether it reads single neighbours, their count, and the count's last bit."""
        inputs = self.inputs
        return bool(inputs - _COUNT_AND_CELL), bool(inputs & _COUNT), MORE_FOURS in inputs

    def run(self, cells: int, stride: int, mask: int, generations: int) -> int:
        """Advance the cells under `mask`; all others stay dead.

        The last bit of a row is beside the first of the next. Either mask out a column between
        them, or distrust one more column on each side per generation.
        """
        values, steps, last = [0] * self.registers, self._steps, self.gates[-1].result
        needs_cells, needs_count, needs_all = self._needs
        for _ in range(generations):
            west, east, values[ALIVE] = cells << 1, cells >> 1, cells
            if needs_cells:
                values[:4] = west << stride, cells << stride, east << stride, west
                values[5:9] = east, west >> stride, cells >> stride, east >> stride
            if needs_count:
                # Add up each row of three, and then the rows above and below and the two beside.
                one_beside, two_beside = west ^ east, west & east
                ones, twos = one_beside ^ cells, two_beside | (one_beside & cells)
                above, below = ones << stride, ones >> stride
                either = above ^ below
                values[ONES], carry = either ^ one_beside, (above & below) | (either & one_beside)
                above, below = twos << stride, twos >> stride
                either = above ^ below
                twos, values[FOURS] = either ^ two_beside, (above & below) | (either & two_beside)
                values[TWOS] = twos ^ carry
                if needs_all:
                    values[MORE_FOURS] = twos & carry
            for operation, left, right, result in steps:
                values[result] = operation(values[left], values[right])
            cells = values[last] & mask
        return cells


Circuits = tuple[Circuit, ...]
"""The generations take them in turn."""


def run_circuits(circuits: Circuits, cells: int, stride: int, mask: int, generations: range) -> int:
    if len(circuits) == 1:
        return circuits[0].run(cells, stride, mask, len(generations))
    for generation in generations:
        cells = circuits[generation % len(circuits)].run(cells, stride, mask, 1)
    return cells
