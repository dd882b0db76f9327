"""The picture on the screen, in each style: drawn whole, or as changes from the one before."""

from collections.abc import Iterable

from attrs import frozen

from gol.adapters.dots import dot_lines
from gol.adapters.glyphs import CELL_COLUMNS, Glyphs
from gol.adapters.terminal import ansi, emoji
from gol.adapters.terminal.lines import render_line
from gol.adapters.terminal.palette import DIM, Palette
from gol.application.frame import Frame
from gol.application.viewport import EMOJI, Place
from gol.domain.geometry import Cell, Rect
from gol.domain.grid import Grid


@frozen
class EmojiPicture:
    grid: Grid
    corner: Cell
    marks: frozenset[Cell]
    glyphs: Glyphs
    palette: Palette

    @property
    def layout(self) -> object:
        return self.corner, self.grid.width, self.grid.height

    def render(self, before: "Picture | None") -> str:
        """`before` is what the screen shows, in the same layout; None if it is blank."""
        grid, unmarked = self.grid, frozenset[Cell]()
        if isinstance(before, EmojiPicture):
            unmarked = before.marks - self.marks
            changes = emoji.get_diff_for_rendering(before.grid, grid)
            changes += [(x, y, grid.is_alive(x, y)) for x, y in unmarked]
            changes = emoji.with_damaged_neighbors(changes, grid, self.glyphs)
            text = emoji.render_diff(changes, self.glyphs, self.corner)
        else:
            text = emoji.render_initial_grid(grid, self.glyphs, self.corner)
        blanks = "".join(self._move_to(*cell) + ansi.erase(CELL_COLUMNS) for cell in unmarked)
        # Padded, so that the highlight shows beside an emoji that hides its own background.
        marks = (self._move_to(*c) + self.glyphs.of(grid.is_alive(*c)).padded for c in self.marks)
        return blanks + text + _styled(self.palette.cursor, "".join(marks))

    def _move_to(self, x: int, y: int) -> str:
        return ansi.move_to((self.corner[0] + x) * CELL_COLUMNS, self.corner[1] + y)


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

    def render(self, before: "Picture | None") -> str:
        if isinstance(before, DotPicture):
            old, text = before.lines, self._uncover(before.marks.keys() - self.marks.keys())
        else:
            old, text = [""] * len(self.lines), ""
        text += "".join(map(render_line, range(len(old)), old, self.lines))
        return (
            _styled(DIM, "" if before else self._render_border())
            + _styled(self.colour, text)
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
            parts.append(
                render_line(
                    y,
                    "",
                    " " * seen.x + "".join(ends.get(x, middle) for x in range(seen.x, seen.right)),
                )
            )
        return "".join(parts)


Picture = EmojiPicture | DotPicture


def picture_of(frame: Frame, rows: int, glyphs: Glyphs, palette: Palette) -> Picture:
    """As much of the frame as is in the top `rows` of the window."""
    style, (left, top) = frame.viewport.style, frame.corner
    visible = frame.grid.rows[: max(0, rows * style.down - top)]
    marks = [(x, y) for x, y in frame.marks if y < len(visible)]
    if style == EMOJI:
        return EmojiPicture(
            Grid(frame.grid.width, visible), (left, top), frozenset(marks), glyphs, palette
        )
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
        window=Rect(0, 0, frame.viewport.window[0], rows),
        marks={(x, y): _styled(colour, over[y][x]) for x, y in places},
        colour=palette.dots,
    )


def _styled(style: str, text: str) -> str:
    return style + text + ansi.PLAIN if style and text else text
