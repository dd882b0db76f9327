"""The kernel of Generations rules, which steps all the cells at once as bit planes.

Plane i is one large integer that has bit i of every cell's state:

    states    0 1 2 3        The cells in state 1 go through the two-state rule's circuit.
    plane 0   0 1 0 1        Every other cell that is not in state 0 has 1 added to it, by the
    plane 1   0 0 1 1        carries of a binary sum.
"""

from functools import reduce
from operator import and_, or_

from gol.domain.bits import BIT_TO_DIGIT, DIGIT_TO_BIT
from gol.domain.engines.circuit import Circuit
from gol.domain.engines.states.kernel import Kernel
from gol.domain.geometry import Rect
from gol.domain.grid import digits_of
from gol.domain.state_grid import StateGrid


def bit_plane_kernel(circuit: Circuit, states: int) -> Kernel:

    def step(grid: StateGrid, generations: int) -> StateGrid:
        stride = grid.width + 1  # A dead column keeps each row apart from the next.
        backwards = grid.cropped(Rect(0, 0, stride, grid.height)).data[::-1]
        tables = BIT_TO_DIGIT[: (states - 1).bit_length()]
        planes = [int(backwards.translate(table), 2) for table in tables]
        mask = int(("0" + "1" * grid.width) * grid.height, 2)
        for _ in range(generations):
            planes = _next_planes(planes, circuit, states, stride, mask)
        stepped = StateGrid(stride, grid.height, _states_of(planes, len(backwards)))
        return stepped.cropped(Rect(0, 0, grid.width, grid.height))

    return Kernel(step, cells_per_batch=2**26)


def _next_planes(
    planes: list[int], circuit: Circuit, states: int, stride: int, mask: int
) -> list[int]:
    dying = reduce(or_, planes[1:], 0)
    occupied = dying | planes[0]
    alive = occupied ^ dying
    next_alive = circuit.run(alive, stride, mask ^ dying, 1)
    # Add 1 to the state of each cell that is dying or does not survive.
    carry = occupied ^ (alive & next_alive)
    added = []
    for plane in planes:
        added.append(plane ^ carry)
        carry &= plane
    # A state that has passed the last goes back to 0. With a power of two, the sum has done that.
    if states.bit_count() > 1:
        expired = reduce(and_, (plane for bit, plane in enumerate(added) if states >> bit & 1))
        added = [plane ^ expired if states >> bit & 1 else plane for bit, plane in enumerate(added)]
    added[0] |= next_alive
    return added


def _states_of(planes: list[int], count: int) -> bytes:
    """Put the planes together again, as a byte for each of `count` cells."""
    values = (
        int.from_bytes(digits_of(plane, count).encode().translate(table))
        for plane, table in zip(planes, DIGIT_TO_BIT, strict=False)
    )
    return reduce(or_, values).to_bytes(count)
