"""Small pictures of objects, in plain text, to stand beside their names."""

import math
from collections.abc import Collection

from attrs import frozen

from gol.adapters.rendering.dot_lines import dot_lines
from gol.adapters.rendering.text import HALF_BLOCKS, can_encode
from gol.application.viewing.viewport import BLOCKS
from gol.domain.geometry import Cell

_LONGEST_SIDE = 24  # A thumbnail has at most this many dots each way.


@frozen
class Thumbnail:
    """Lines of equal length."""

    lines: tuple[str, ...]
    scale: int
    """The side of the square of cells that a dot stands for. It is drawn if any of them lives."""

    @property
    def width(self) -> int:
        return len(self.lines[0])


def thumbnail(cells: Collection[Cell], encoding: str) -> Thumbnail:
    """Draw one or more cells in half blocks, or as `O` and `.` if the encoding lacks those."""
    xs, ys = zip(*cells, strict=True)
    left, top = min(xs), min(ys)
    width, height = max(xs) - left + 1, max(ys) - top + 1
    scale = math.ceil(max(width, height) / _LONGEST_SIDE)
    across, down = math.ceil(width / scale), math.ceil(height / scale)
    rows = [0] * down
    for x, y in cells:
        rows[(y - top) // scale] |= 1 << ((x - left) // scale)
    if can_encode(HALF_BLOCKS, encoding):
        lines = dot_lines(rows, across, BLOCKS)
    else:
        lines = ["".join(".O"[row >> x & 1] for x in range(across)) for row in rows]
    return Thumbnail(tuple(lines), scale)
