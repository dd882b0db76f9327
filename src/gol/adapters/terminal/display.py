"""The `Display` for a terminal."""

from typing import NamedTuple

from gol.adapters.glyphs import Glyphs
from gol.adapters.terminal import ansi
from gol.adapters.terminal.lines import render_line
from gol.adapters.terminal.palette import BOLD, COLOURED, DIM, MONOCHROME, REVERSE
from gol.adapters.terminal.panels import Line, panel_for
from gol.adapters.terminal.pictures import EmojiPicture, Picture, picture_of
from gol.adapters.terminal.screen import Screen
from gol.adapters.terminal.status import status_line
from gol.adapters.text import fit_to
from gol.application.frame import Frame


class _Scene(NamedTuple):
    layout: object
    """Two scenes of one layout differ only in their contents."""
    picture: Picture
    panel: list[str]
    status: str
    status_row: int


class TerminalDisplay:
    """Draws the first picture whole, and after that only what changed, in one write a frame."""

    def __init__(self, screen: Screen, glyphs: Glyphs, colour: bool) -> None:
        self._screen, self._glyphs = screen, glyphs
        self._palette = COLOURED if colour else MONOCHROME
        self._shown: _Scene | None = None

    def show(self, frame: Frame) -> None:
        scene, shown = self._scene(frame), self._shown
        self._shown = scene
        if text := _render(scene, shown if shown and shown.layout == scene.layout else None):
            self._screen.write(ansi.BEGIN_FRAME + text + ansi.END_FRAME)

    def _scene(self, frame: Frame) -> _Scene:
        columns, rows = frame.viewport.window
        panel = panel_for(frame.mode, rows - 1)
        picture = picture_of(frame, rows - 1 - len(panel), self._glyphs, self._palette)
        status_row = rows - 1
        if isinstance(picture, EmojiPicture) and not panel:  # Right under a small board.
            status_row = min(status_row, picture.corner[1] + picture.grid.height)
        layout = (
            self._screen.epoch,
            columns,
            rows,
            frame.viewport.style,
            len(panel),
            picture.layout,
        )
        lines = [_panel_line(line, columns, title=not index) for index, line in enumerate(panel)]
        return _Scene(layout, picture, lines, status_line(frame, columns), status_row)


def _render(scene: _Scene, before: _Scene | None) -> str:
    text = "" if before else ansi.clear_screen()
    if not before or before.picture != scene.picture:
        text += scene.picture.render(before.picture if before else None)
    for index, line in enumerate(scene.panel):
        if not before or before.panel[index] != line:
            text += _whole_line(scene.status_row - len(scene.panel) + index, line)
    if before and before.status.isascii() and scene.status.isascii():
        text += render_line(scene.status_row, before.status, scene.status)
    elif not before or before.status != scene.status:
        text += _whole_line(scene.status_row, scene.status)
    return text


def _whole_line(row: int, text: str) -> str:
    return ansi.move_to(0, row) + ansi.ERASE_LINE + text


def _panel_line(line: Line, columns: int, title: bool) -> str:
    lead = fit_to(f" {line.lead} " if title else line.lead, columns)
    room = columns - len(lead)
    if title:
        return f"{BOLD}{lead}{ansi.PLAIN}{DIM}{'─' * room}{ansi.PLAIN}"
    if line.selected:
        return f"{REVERSE}{lead}{fit_to(line.rest, room):<{room}}{ansi.PLAIN}"
    return f"{BOLD}{lead}{ansi.PLAIN}{fit_to(line.rest, room)}"
