"""The display for pipes, files and dumb terminals, where nothing can be drawn in place."""

from collections.abc import Callable, Iterable
from typing import TextIO

from attrs import frozen

from gol.adapters.rendering.glyphs import Glyphs
from gol.adapters.rendering.notes import soup_note
from gol.adapters.terminal.emoji import get_row_for_rendering
from gol.application.ports import Frame


@frozen
class RowsDisplay:
    """A `Display` that prints each generation as rows of text, and then an empty line."""

    stream: TextIO
    draw: Callable[[Frame], Iterable[str]]
    log: TextIO | None = None
    """Where to tell the seed of each soup, if anywhere."""

    def show(self, frame: Frame) -> None:
        if self.log and frame.soup and frame.generation == 0:
            print(soup_note(frame.soup), file=self.log)
        self.stream.writelines(f"{line}\n" for line in self.draw(frame))
        self.stream.write("\n")
        self.stream.flush()


def emoji_rows(glyphs: Glyphs, frame: Frame) -> Iterable[str]:
    return (get_row_for_rendering(frame.grid, y, glyphs) for y in range(frame.grid.height))
