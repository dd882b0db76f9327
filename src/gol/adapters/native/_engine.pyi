from collections.abc import Callable

from gol.domain.engines.quadtree import Node

# There is one circuit for even generations and one for odd ones.
# Each gate is four bytes: op, left, right and result.
_Circuits = tuple[bytes, bytes]

def step_board(
    circuits: _Circuits, rows: bytes, width: int, border: bytes, is_odd: bool, generations: int, /
) -> bytes: ...
def step_bit_planes(
    circuits: _Circuits, states: int, rows: bytes, width: int, generations: int, /
) -> bytes: ...
def step_by_sums(
    plan: tuple[bytes, bytes, bytes],  # These are the distances, and the even and the odd terms.
    # These are the size of a sum, the states, the count in empty space, and the states' weights,
    # births and survivals.
    rule: tuple[int, int, int, bytes, bytes, bytes],
    rows: bytes,
    width: int,
    stride: int,
    halo: int,
    generations: int,
    /,
) -> bytes: ...
def step_by_tree(
    branches: bytes, questions: int, rows: bytes, width: int, generations: int, /
) -> bytes: ...

class _AnyPool:
    def join(self, nw: Node, ne: Node, sw: Node, se: Node, /) -> Node: ...
    def empty(self, level: int, /) -> Node: ...
    def future(
        self, node: Node, exponent: int, report: Callable[[], None], by_tiles: bool, /
    ) -> Node: ...
    def collect(self, share: float, report: Callable[[], None], /) -> None: ...
    def size(self) -> int: ...

class Pool(_AnyPool):
    def __new__(cls, circuits: _Circuits, /) -> Pool: ...
    def leaf(self, bits: int, /) -> Node: ...

class StatePool(_AnyPool):
    def set_tree(self, branches: bytes, questions: int, /) -> None: ...
    def state_leaf(self, states: bytes, /) -> Node: ...
    def states_of(self, leaf: Node, /) -> bytes: ...
