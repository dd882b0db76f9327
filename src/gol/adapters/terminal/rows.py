"""A display for pipes, files and dumb terminals."""

from collections.abc import Iterable
from typing import TextIO

from attrs import frozen

from gol.adapters.rendering.descriptions import soup_options
from gol.adapters.rendering.dot_lines import dot_lines
from gol.adapters.rendering.glyphs import Glyphs
from gol.application.explorer.frame import Frame
from gol.application.viewport import EMOJI
from gol.domain.grid import digits_of


@frozen
class PlainDisplay:
    """Prints each generation as rows of text, then an empty line."""

    stream: TextIO
    glyphs: Glyphs
    log: TextIO | None = None
    """Where to give the seed of each soup."""

    def show(self, frame: Frame) -> None:
        if self.log and frame.soup and not frame.generation:
            print(f"A soup: {soup_options(frame.soup)}", file=self.log)
        grid, style = frame.grid, frame.viewport.style
        lines: Iterable[str]
        if style == EMOJI:
            cells = str.maketrans({"1": self.glyphs.live.padded, "0": self.glyphs.dead.padded})
            lines = (digits_of(row, grid.width).translate(cells) for row in grid.rows)
        else:
            lines = dot_lines(grid.rows, grid.width, style)
        self.stream.writelines(f"{line}\n" for line in lines)
        self.stream.write("\n")
        self.stream.flush()
