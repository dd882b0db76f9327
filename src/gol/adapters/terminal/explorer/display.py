"""The explorer's display in a terminal: a picture, a panel and a status line."""

from collections import deque
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gol.adapters.rendering.glyphs import Glyphs
from gol.adapters.rendering.text import printable
from gol.adapters.rendering.themes import CLASSIC, THEMES, Theme
from gol.adapters.terminal import ansi
from gol.adapters.terminal.ansi import render_line
from gol.adapters.terminal.explorer.colours import COLOURED, MONOCHROME
from gol.adapters.terminal.explorer.graph import bar_colour, render_graph
from gol.adapters.terminal.explorer.input import buttons
from gol.adapters.terminal.explorer.input.bindings import DECIDING
from gol.adapters.terminal.explorer.mode_views import panel_lines, view_of
from gol.adapters.terminal.explorer.panels import render_panel, wrapped
from gol.adapters.terminal.explorer.pixel_style import Pixels
from gol.adapters.terminal.explorer.status_line import (
    status_line,
    with_caret,
    with_swatches,
    words_for,
)
from gol.adapters.terminal.explorer.style import Ages, Canvas, Colouring, Picture
from gol.adapters.terminal.explorer.window import terminal_style, text_size
from gol.adapters.terminal.graphics.protocol import Graphics
from gol.adapters.terminal.screen import Screen
from gol.application.explorer.commands import Command
from gol.application.explorer.frame import ExplorerFrame
from gol.application.explorer.state import Mode
from gol.application.game_history import RECENT_FRAMES
from gol.application.ports import Frame
from gol.application.viewing.viewport import Place
from gol.domain.geometry import Rect
from gol.domain.rules.rule import Rule

_NOTICE_ROWS = 4


class _Screenful(NamedTuple):
    layout: object
    """When this changes, the screen is cleared and drawn whole."""
    picture: Picture
    panel: list[str]
    status: str
    status_row: int
    frame: ExplorerFrame


class TerminalDisplay:
    """A display that draws its first frame whole, and then only what changes, in one write each."""

    def __init__(
        self,
        screen: Screen,
        glyphs: Glyphs,
        colour: bool,
        true_colour: bool = False,
        has_status: bool = True,
        themes: Mapping[str, Theme] = THEMES,
    ) -> None:
        self._screen, self._glyphs, self._themes = screen, glyphs, themes
        self._palette = COLOURED if colour else MONOCHROME
        self._true_colour, self._has_status = true_colour, has_status
        self._shown: _Screenful | None = None
        self._graphics: Graphics | None = None
        """What sent the last picture, if that was in pixels."""
        self._colouring: Colouring | None = None
        self._ages = Ages()
        self._history: deque[tuple[int, int]] = deque(maxlen=RECENT_FRAMES)

    def show(self, frame: ExplorerFrame) -> None:
        if self._shown and self._shown.frame.numbering != frame.numbering:
            self._history.clear()
        if not frame.is_preview:
            self._record(frame)
        now = self._screenful(frame)
        before = self._shown
        if before and before.layout != now.layout:
            before = None
        if before and before.picture == now.picture:
            now = now._replace(picture=before.picture)  # It knows how it was sent.
        self._shown = None  # If this frame fails, the next one is drawn whole.
        erasure = self._graphics.erase() if self._graphics and not before else ""
        style = frame.viewport.style
        self._graphics = style.graphics if isinstance(style, Pixels) else None
        if text := erasure + _render(now, before):
            self._screen.write(ansi.BEGIN_FRAME + text + ansi.END_FRAME)
        self._shown = now

    def button_at(self, place: Place, mode: Mode | None) -> Command | None:
        """Return the command that a click on the text at this place gives, if it gives one.

        Text that was drawn for another mode gives none, because the screen is then out of date.
        """
        now = self._shown
        column, row = place
        if not now or type(now.frame.mode) is not type(mode):
            return None
        if row == now.status_row:
            return buttons.in_status(now.status, column, mode)
        lines = panel_lines(mode, *text_size(now.frame.viewport.window))
        index = row - now.status_row + len(now.panel)
        return buttons.in_panel(lines[index], column) if 0 <= index < len(lines) else None

    def remember(self, frames: Iterable[Frame]) -> None:
        """Add frames that another display has shown to the population graph."""
        for frame in frames:
            self._record(frame)

    def _record(self, frame: Frame) -> None:
        # After a rewind, an edit or a new soup, the graph forgets the generations that are gone.
        while self._history and self._history[-1][0] >= frame.generation:
            self._history.pop()
        self._history.append((frame.generation, frame.population))

    def _screenful(self, frame: ExplorerFrame) -> _Screenful:
        window, style = frame.viewport.window, terminal_style(frame.viewport.style)
        columns, rows = text_size(window)
        theme = self._themes[frame.look.theme]
        label = None if theme.is_classic else theme.name
        if self._palette is MONOCHROME:
            theme, label = CLASSIC, label and "no theme: NO_COLOR"
        status = status_line(frame, columns, label) if self._has_status else ""
        panel = self._panel(frame, status, theme) if self._has_status else []
        self._ages.next_frame()
        room = Rect(0, 0, columns, rows - len(panel))
        picture = style.draw(frame, Canvas(room, self._colouring_of(frame.rule, theme), self._ages))
        layout = (
            self._screen.repaints,
            window,
            style.name,
            style.digits,
            len(panel),
            picture.layout,
        )
        if frame.mode:
            status = with_caret(status, frame, columns)
        if frame.rule.states > 2 and self._palette is not MONOCHROME:
            status = with_swatches(status, frame, theme, self._true_colour)
        return _Screenful(layout, picture, panel, status, rows if panel else picture.bottom, frame)

    def _panel(self, frame: ExplorerFrame, status: str, theme: Theme) -> list[str]:
        """Return the lines above the status: a mode's panel or the graph, and a long notice."""
        columns, rows = text_size(frame.viewport.window)
        panel = render_panel(panel_lines(frame.mode, columns, rows), columns) if frame.mode else []
        if frame.look.graph and self._history and not panel:
            colour = bar_colour(theme, self._palette, self._true_colour)
            panel = render_graph(self._history, columns, rows, colour)
        notice = printable(words_for(frame.notice))
        if notice not in status:  # A notice that is too long for the status line goes above it.
            # Before a yes or a no, the player must see all that a yes would lose.
            most = rows if view_of(frame.mode).keys == DECIDING else _NOTICE_ROWS
            panel = [*panel, *wrapped(notice, columns)[:most]][:rows]
        return panel

    def _colouring_of(self, rule: Rule, theme: Theme) -> Colouring:
        last = self._colouring
        if not last or (last.rule, last.theme) != (rule, theme):
            last = Colouring(rule, theme, self._glyphs, self._palette, self._true_colour)
        self._colouring = last
        return last


def _render(now: _Screenful, before: _Screenful | None) -> str:
    """Return the text that turns the screen from `before` into `now`, or draws it afresh."""
    text = "" if before else ansi.clear_screen()
    if not before or before.picture is not now.picture:
        text += now.picture.render(before.picture if before else None)
    for index, line in enumerate(now.panel):
        if not before or before.panel[index] != line:
            text += ansi.whole_line(now.status_row - len(now.panel) + index, line)
    return text + _render_status(now, before)


def _render_status(now: _Screenful, before: _Screenful | None) -> str:
    old = before.status if before else ""
    if old == now.status:
        return ""
    # Only in plain ASCII is each character one column, so that part of the line can be redrawn.
    both = old + now.status
    if before and both.isascii() and both.isprintable():
        return render_line(now.status_row, old, now.status)
    return ansi.whole_line(now.status_row, now.status)
