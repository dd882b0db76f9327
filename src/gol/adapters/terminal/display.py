"""The `Display` for a terminal."""

from gol.adapters.glyphs import CELL_COLUMNS, Glyphs
from gol.adapters.terminal import ansi, emoji
from gol.adapters.terminal.lines import render_line
from gol.adapters.terminal.screen import Screen
from gol.application.frame import Frame
from gol.domain.grid import Grid, ones


class TerminalDisplay:
    """Draws the first picture whole, and after that only what changed, in one write a frame."""

    def __init__(self, screen: Screen, glyphs: Glyphs) -> None:
        self._screen = screen
        self._glyphs = glyphs
        self._shown: tuple[object, Grid, str] | None = None

    def show(self, frame: Frame) -> None:
        columns, rows = self._screen.size()
        layout = (self._screen.epoch, columns, rows)
        width = min(frame.grid.width, columns // CELL_COLUMNS)
        grid = Grid(width, tuple(row & ones(width) for row in frame.grid.rows[: rows - 1]))
        status = f"gen {frame.generation}  pop {frame.population}  seed {frame.seed}"[:columns]
        if self._shown and self._shown[0] == layout:
            changes = emoji.get_diff_for_rendering(self._shown[1], grid)
            changes = emoji.with_damaged_neighbors(changes, grid, self._glyphs)
            text = emoji.render_diff(changes, self._glyphs)
            text += render_line(grid.height, self._shown[2], status)
        else:
            text = ansi.clear_screen() + emoji.render_initial_grid(grid, self._glyphs)
            text += ansi.move_to(0, grid.height) + status
        self._shown = (layout, grid, status)
        if text:
            self._screen.write(ansi.BEGIN_FRAME + text + ansi.END_FRAME)
