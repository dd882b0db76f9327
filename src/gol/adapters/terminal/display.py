"""The `Display` for a terminal."""

from typing import NamedTuple, Protocol

from gol.adapters.support.glyphs import Glyphs
from gol.adapters.support.text import printable, wrapped
from gol.adapters.terminal import ansi
from gol.adapters.terminal.ansi import COLOURED, MONOCHROME, render_line
from gol.adapters.terminal.emoji import emoji_picture
from gol.adapters.terminal.modes import render_panel
from gol.adapters.terminal.screen import Screen
from gol.adapters.terminal.status import status_line
from gol.application.frame import Frame
from gol.application.viewport import BLOCKS, EMOJI
from gol.domain.geometry import Rect

_NOTICE_ROWS = 4


class _Picture(Protocol):
    @property
    def layout(self) -> object:
        """A picture can be drawn as changes from another only if these are equal."""

    def render(self, before: object) -> str:
        """`before` is the picture on the screen; None if that is blank."""


class _Scene(NamedTuple):
    """All that is on the screen."""

    layout: object
    """When this changes, the screen is cleared and drawn whole."""
    picture: _Picture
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
        window, style = frame.viewport.window, frame.viewport.style
        columns, rows = window.glyphs(BLOCKS)  # Those are one character each.
        panel = render_panel(frame.mode, columns, rows) if frame.mode else []
        status = status_line(frame, columns)
        if frame.notice and printable(frame.notice) not in status:  # It is too long for that.
            panel = [*panel, *wrapped(printable(frame.notice), columns)[:_NOTICE_ROWS]][:rows]
        room, status_row = rows - len(panel), rows
        picture: _Picture
        if style == EMOJI:
            picture = emoji_picture(frame, room, self._glyphs, self._palette)
            if not panel:  # The status line goes right under a small board.
                status_row = min(rows, picture.corner[1] + picture.grid.height)
        else:
            from gol.adapters.terminal.dots import dot_picture  # Not for plain `gol`.

            picture = dot_picture(frame, Rect(0, 0, columns, room), self._palette)
        layout = (self._screen.repaints, window, style, len(panel), picture.layout)
        return _Scene(layout, picture, panel, status, status_row)


def _render(scene: _Scene, before: _Scene | None) -> str:
    text = "" if before else ansi.clear_screen()
    if not before or before.picture != scene.picture:
        text += scene.picture.render(before.picture if before else None)
    for index, line in enumerate(scene.panel):
        if not before or before.panel[index] != line:
            text += ansi.whole_line(scene.status_row - len(scene.panel) + index, line)
    if before and before.status.isascii() and scene.status.isascii():
        text += render_line(scene.status_row, before.status, scene.status)
    elif not before or before.status != scene.status:
        text += ansi.whole_line(scene.status_row, scene.status)
    return text
