"""A display for pipes, files and dumb terminals."""

from typing import TextIO

from attrs import frozen

from gol.adapters.glyphs import Glyphs
from gol.application.frame import Frame


@frozen
class PlainDisplay:
    """Prints each generation as rows of text, then an empty line."""

    stream: TextIO
    glyphs: Glyphs

    def show(self, frame: Frame) -> None:
        grid = frame.grid
        rows = ("".join(self.glyphs.of(a).padded for a in grid.row(y)) for y in range(grid.height))
        self.stream.write("\n".join(rows) + "\n\n")
        self.stream.flush()
