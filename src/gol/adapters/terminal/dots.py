"""Drawing in half blocks or braille, several dots to a character."""

from collections.abc import Iterable

from attrs import frozen

from gol.adapters.support.dot_lines import dot_lines
from gol.adapters.terminal import ansi
from gol.adapters.terminal.ansi import DIM, Palette, render_line
from gol.application.frame import Frame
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
            ansi.styled(DIM, "" if before else self._render_border())
            + ansi.styled(self.colour, text)
            + "".join(ansi.move_to(*place) + mark for place, mark in self.marks.items())
        )

    def _uncover(self, places: Iterable[Place]) -> str:
        return "".join(ansi.move_to(x, y) + self.lines[y][x] for x, y in places)

    def _render_border(self) -> str:
        if (ring := self.border) is None:
            return ""
        seen, parts = ring.overlap(self.window), []
        for y in range(seen.y, seen.bottom):
            left, middle, right = "╭─╮" if y == ring.y else "╰─╯" if y == ring.bottom - 1 else "│ │"
            ends = {ring.x: left, ring.right - 1: right}
            line = "".join(ends.get(x, middle) for x in range(seen.x, seen.right))
            parts.append(render_line(y, "", " " * seen.x + line))
        return "".join(parts)


def dot_picture(frame: Frame, window: Rect, palette: Palette) -> DotPicture:
    """As much of the frame as is in this part of the window."""
    style, (left, top), rows = frame.viewport.style, frame.corner, window.height
    visible = frame.grid.rows[: max(0, rows * style.down - top)]
    marks = [(x, y) for x, y in frame.marks if y < len(visible)]
    above, width = [0] * min(top, rows * style.down), left + frame.grid.width
    lines = over = dot_lines(above + [row << left for row in visible], width, style)
    colour = palette.cursor
    if frame.stamping:  # Only the stamp's own dots, or its neighbours would seem a part of it.
        stamp = Grid.empty(width, len(visible)).with_cells((left + x, y) for x, y in marks)
        over, colour = dot_lines([*above, *stamp.rows], width, style), palette.stamp
    places = {((left + x) // style.across, (top + y) // style.down) for x, y in marks}
    return DotPicture(
        lines,
        border=frame.board and frame.board.divided(style.across, style.down).grown(1, 1),
        window=window,
        marks={(x, y): ansi.styled(colour, over[y][x]) for x, y in places},
        colour=palette.dots,
    )
