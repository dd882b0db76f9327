"""This module draws the classic theme in half blocks or braille, several dots to a character."""

from collections.abc import Iterable

from attrs import frozen

from gol.adapters.rendering.dot_lines import dot_lines
from gol.adapters.terminal import ansi
from gol.adapters.terminal.ansi import DIM, render_line
from gol.adapters.terminal.explorer.palette import Palette
from gol.application.explorer.frame import ExplorerFrame
from gol.application.viewing.viewport import Place
from gol.domain.geometry import Rect
from gol.domain.grid import Grid


@frozen
class DotPicture:
    """This picture holds the lines of dots, as they should be on the screen."""

    lines: list[str]
    border: Rect | None
    """The border runs through the glyphs just outside a bounded board."""
    window: Rect
    marks: dict[Place, str]
    """The glyphs of the cursor or the stamp are drawn over the lines, in their own colours."""
    colour: str

    @property
    def layout(self) -> object:
        return self.border, len(self.lines)

    def render(self, before: object) -> str:
        """Return the text that turns the picture `before`, or a blank screen, into this one."""
        if isinstance(before, DotPicture):
            border = ""
            old_lines = before.lines
            dots = self._uncover(before.marks.keys() - self.marks.keys())
        else:
            border = render_border(self.border, self.window)
            old_lines = [""] * len(self.lines)
            dots = ""
        dots += "".join(map(render_line, range(len(old_lines)), old_lines, self.lines))
        marks = "".join(ansi.move_to(*place) + mark for place, mark in self.marks.items())
        return ansi.styled(DIM, border) + ansi.styled(self.colour, dots) + marks

    def _uncover(self, places: Iterable[Place]) -> str:
        """Draw the dots again at the places that a mark has left."""
        return "".join(ansi.move_to(x, y) + self.lines[y][x] for x, y in places)


def dot_picture(frame: ExplorerFrame, window: Rect, palette: Palette) -> DotPicture:
    """Return the picture of as much of the frame as fits in this part of the window."""
    lines = _lines(frame, frame.grid, window.height)
    marks = dot_marks(frame, window.height, palette)
    return DotPicture(lines, border_of(frame), window, marks, palette.dots)


def dot_marks(frame: ExplorerFrame, rows: int, palette: Palette) -> dict[Place, str]:
    """Return the glyphs of the cursor or the stamp that are in the top `rows` of the window."""
    places = mark_places(frame)
    if not places:
        return {}
    if frame.stamping:
        # Only the stamp's own dots are drawn, or others in the same glyph would seem a part of it.
        grid = Grid.empty(frame.grid.width, frame.grid.height).with_cells(frame.marks)
        colour = palette.stamp
    else:
        grid = frame.grid
        colour = palette.cursor
    lines = _lines(frame, grid, rows)
    return {(x, y): ansi.styled(colour, lines[y][x]) for x, y in places if y < rows}


def mark_places(frame: ExplorerFrame) -> set[Place]:
    """Return which glyphs hold the dots of the cursor or the stamp."""
    style = frame.viewport.style
    left, top = frame.corner
    return {((left + x) // style.across, (top + y) // style.down) for x, y in frame.marks}


def border_of(frame: ExplorerFrame) -> Rect | None:
    """Return the rectangle of glyphs that just surrounds a bounded board, if there is one."""
    style = frame.viewport.style
    return frame.board and frame.board.divided(style.across, style.down).grown(1, 1)


def render_border(border: Rect | None, window: Rect) -> str:
    """Draw as much of the border as is in the window."""
    if border is None:
        return ""
    seen = border.overlap(window)
    parts = []
    for y in range(seen.y, seen.bottom):
        if y == border.y:
            left, middle, right = "╭─╮"
        elif y == border.bottom - 1:
            left, middle, right = "╰─╯"
        else:
            left, middle, right = "│ │"
        ends = {border.x: left, border.right - 1: right}
        line = "".join(ends.get(x, middle) for x in range(seen.x, seen.right))
        parts.append(render_line(y, "", " " * seen.x + line))
    return "".join(parts)


def _lines(frame: ExplorerFrame, grid: Grid, rows: int) -> list[str]:
    """Return at most `rows` lines of glyphs, which show the grid at the frame's corner."""
    style = frame.viewport.style
    left, top = frame.corner
    visible = grid.rows[: max(0, rows * style.down - top)]
    above = [0] * min(top, rows * style.down)
    return dot_lines(above + [row << left for row in visible], left + grid.width, style)
