"""Drawing in half blocks or braille, several dots to a character."""

from collections.abc import Iterable

from attrs import frozen

from gol.adapters.rendering.dot_lines import dot_lines
from gol.adapters.terminal import ansi
from gol.adapters.terminal.ansi import DIM, render_line
from gol.adapters.terminal.explorer.palette import Palette
from gol.application.explorer.frame import ExplorerFrame
from gol.application.viewport import Place
from gol.domain.geometry import Rect
from gol.domain.grid import Grid


@frozen
class DotPicture:
    lines: list[str]
    border: Rect | None
    """In glyphs: the ring just outside a bounded board."""
    window: Rect
    marks: dict[Place, str]
    """What is drawn over the lines, with its own colours."""
    colour: str

    @property
    def layout(self) -> object:
        return self.border, len(self.lines)

    def render(self, before: object) -> str:
        if isinstance(before, DotPicture):
            old, text = before.lines, self._uncover(before.marks.keys() - self.marks.keys())
        else:
            old, text = [""] * len(self.lines), ""
        text += "".join(map(render_line, range(len(old)), old, self.lines))
        return (
            ansi.styled(DIM, "" if before else render_border(self.border, self.window))
            + ansi.styled(self.colour, text)
            + "".join(ansi.move_to(*place) + mark for place, mark in self.marks.items())
        )

    def _uncover(self, places: Iterable[Place]) -> str:
        return "".join(ansi.move_to(x, y) + self.lines[y][x] for x, y in places)


def dot_picture(frame: ExplorerFrame, window: Rect, palette: Palette) -> DotPicture:
    """As much of the frame as is in this part of the window."""
    lines = _lines(frame, frame.grid, window.height)
    marks = dot_marks(frame, window.height, palette)
    return DotPicture(lines, ring_of(frame), window, marks, palette.dots)


def dot_marks(frame: ExplorerFrame, rows: int, palette: Palette) -> dict[Place, str]:
    """The characters of the cursor or the stamp that are in the top `rows` of the window."""
    style, (left, top), grid = frame.viewport.style, frame.corner, frame.grid
    places = {((left + x) // style.across, (top + y) // style.down) for x, y in frame.marks}
    if not places:
        return {}
    colour = palette.cursor
    if frame.stamping:  # Only the stamp's own dots, or its neighbours would seem a part of it.
        grid, colour = Grid.empty(grid.width, grid.height).with_cells(frame.marks), palette.stamp
    lines = _lines(frame, grid, rows)
    return {(x, y): ansi.styled(colour, lines[y][x]) for x, y in places if y < rows}


def ring_of(frame: ExplorerFrame) -> Rect | None:
    style = frame.viewport.style
    return frame.board and frame.board.divided(style.across, style.down).grown(1, 1)


def render_border(ring: Rect | None, window: Rect) -> str:
    if ring is None:
        return ""
    seen, parts = ring.overlap(window), []
    for y in range(seen.y, seen.bottom):
        left, middle, right = "╭─╮" if y == ring.y else "╰─╯" if y == ring.bottom - 1 else "│ │"
        ends = {ring.x: left, ring.right - 1: right}
        line = "".join(ends.get(x, middle) for x in range(seen.x, seen.right))
        parts.append(render_line(y, "", " " * seen.x + line))
    return "".join(parts)


def _lines(frame: ExplorerFrame, grid: Grid, rows: int) -> list[str]:
    style, (left, top) = frame.viewport.style, frame.corner
    visible = grid.rows[: max(0, rows * style.down - top)]
    above = [0] * min(top, rows * style.down)
    return dot_lines(above + [row << left for row in visible], left + grid.width, style)
