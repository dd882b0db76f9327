"""Dots as pixels: squares, or hexagons under a hexagonal rule.

A hexagonal rule leaves out the north-east and south-west neighbours. With each row drawn half a
dot to the left of the row above, the other six surround the cell, and the picture is a
parallelogram:

    NW N  .          NW  N   .
    W  C  E        W   C   E
    .  S  SE     .   S   SE
"""

from collections.abc import Iterator
from functools import cache
from math import sqrt

from attrs import frozen

from gol.domain.geometry import Cell, Rect, Size
from gol.domain.state_grid import StateGrid

SMALLEST_CELL_WITH_LINES = 6


@frozen
class Lattice:
    """Where each dot of a picture lies, in pixels from the picture's top left."""

    dots: Size
    cell: int
    """The width of a dot."""
    is_hexagonal: bool = False
    """Whether the rule is. Dots that are too small for lines are squares all the same."""

    @property
    def has_lines(self) -> bool:
        """Whether the dots are large enough to spare a pixel for grid lines."""
        return self.cell >= SMALLEST_CELL_WITH_LINES

    @property
    def has_hexagons(self) -> bool:
        return self.is_hexagonal and self.has_lines

    @property
    def row_height(self) -> int:
        """The distance from one row to the next."""
        return round(self.cell * sqrt(3) / 2) if self.has_hexagons else self.cell

    @property
    def tip(self) -> int:
        """How far a dot reaches into the next row, which is 0 for a square."""
        return self._roof(0) + 1 if self.has_hexagons else 0

    @property
    def size(self) -> Size:
        columns, rows = self.dots
        right = self.corner((columns, 0))[0] + self.has_hexagons  # For the last hexagon's side.
        return right, rows * self.row_height + self.tip

    def corner(self, dot: Cell) -> Cell:
        """Return the top left of the box around a dot, which may lie outside the picture."""
        x, y = dot
        indent = max(0, self.dots[1] - 1) * self.cell // 2 - y * self.cell // 2
        return x * self.cell + (indent if self.has_hexagons else 0), y * self.row_height

    def box(self, dot: Cell) -> Rect:
        return Rect(*self.corner(dot), self.cell, self.row_height + self.tip)

    def dot_at(self, pixel: Cell) -> Cell:
        """Return the dot that holds a pixel. Either may lie outside the picture."""
        row, down = divmod(pixel[1], self.row_height)
        across = pixel[0] - self.corner((0, row))[0]
        if self.has_hexagons and down < self._roof(across % self.cell):
            row -= 1
        return (pixel[0] - self.corner((0, row))[0]) // self.cell, row

    def dots_in(self, area: Rect) -> Rect:
        """Return the dots that it takes to fill an area of pixels, even outside the picture."""
        top, bottom = (area.y - self.tip) // self.row_height, (area.bottom - 1) // self.row_height
        left = (area.x - self.corner((0, top))[0]) // self.cell
        right = (area.right - 1 - self.corner((0, bottom))[0]) // self.cell
        return Rect(left, top, right + 1 - left, bottom + 1 - top)

    def pixels(self, dots: StateGrid, line: int, area: Rect | None = None) -> StateGrid:
        """Return an area of the picture, or all of it. Whatever lies outside the dots is 0.

        Dots and pixels are indices of colours, and `line` is that of the grid lines.
        """
        area = area or Rect(0, 0, *self.size)
        if self.cell == 1:
            return dots.cropped(area)
        seen = self.dots_in(area).overlap(Rect(0, 0, *self.dots))
        if not (seen.width and seen.height):
            return StateGrid.empty(*area.size)
        draw = self._hexagons if self.has_hexagons else self._squares
        lines = b"".join(draw(self._widened(dots.cropped(seen), line), seen, line, area))
        top = self.corner((0, seen.y))[1]
        drawn = StateGrid(area.width, seen.height * self.row_height + self.tip, lines)
        return drawn.cropped(Rect(0, area.y - top, *area.size))

    def _widened(self, dots: StateGrid, line: int) -> list[bytes]:
        """Return the line of pixels that runs through the middle of each row."""
        wide = bytearray([line]) * (len(dots.data) * self.cell)
        # A hexagon has its line on the left, and a square on the right.
        start = int(self.has_hexagons)
        for column in range(start, start + self.cell - self.has_lines):
            wide[column :: self.cell] = dots.data
        return StateGrid(dots.width * self.cell, dots.height, bytes(wide)).rows()

    def _squares(self, rows: list[bytes], seen: Rect, line: int, area: Rect) -> Iterator[bytes]:
        left = seen.x * self.cell
        under = _placed(bytes([line]) * len(rows[0]), left, area) if self.has_lines else b""
        for row in rows:
            yield _placed(row, left, area) * (self.cell - self.has_lines)
            yield under

    def _hexagons(self, rows: list[bytes], seen: Rect, line: int, area: Rect) -> Iterator[bytes]:
        """Yield lines of pixels. Where two rows interlock, masks choose between them."""
        roofs = [self._roof(column) for column in range(self.cell)]
        side, tip, body = bytes([line]), self.tip, self.row_height - self.tip
        all_line = side * (len(rows[0]) + 1)

        @cache
        def masks(phase: int, down: int) -> list[int]:
            """Return masks for the row above, the line between the rows, and the row below."""
            turned = roofs[phase:] + roofs[:phase]
            tiles = (
                bytes(255 * ((down >= roof) + (down > roof) == part) for roof in turned)
                for part in range(3)
            )
            repeats = area.width // self.cell + 1
            return [int.from_bytes((tile * repeats)[: area.width]) for tile in tiles]

        upper = upper_line = 0
        for y, row in enumerate([*rows, b""], seen.y):
            left = self.corner((seen.x, y))[0]
            middle = _placed(row and row + side, left, area)
            lower = int.from_bytes(middle)
            lower_line = int.from_bytes(_placed(all_line, left, area)) if row else 0
            for down in range(tip):
                above, between, below = masks((area.x - left) % self.cell, down)
                pixels = upper & above | (upper_line | lower_line) & between | lower & below
                yield pixels.to_bytes(area.width)
            yield middle * body if row else b""
            upper, upper_line = lower, lower_line

    def _roof(self, column: int) -> int:
        """Return how far below its tip a hexagon's outline is, in one of its columns."""
        return int(abs(column - self.cell / 2) / sqrt(3))


def _placed(pixels: bytes, left: int, area: Rect) -> bytes:
    """Return the part of a line of pixels that the area's columns hold, padded with 0."""
    shown = bytes(max(0, left - area.x)) + pixels[max(0, area.x - left) :]
    return shown[: area.width].ljust(area.width, b"\0")
