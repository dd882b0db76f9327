"""This module is the explorer's display in a terminal: a picture, a panel and a status line."""

from collections import deque
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gol.adapters.rendering.glyphs import Glyph, Glyphs
from gol.adapters.rendering.state_glyphs import state_glyphs
from gol.adapters.rendering.text import printable
from gol.adapters.rendering.themes import CLASSIC, THEMES, Theme, rgb
from gol.adapters.terminal import ansi
from gol.adapters.terminal.ansi import render_line
from gol.adapters.terminal.explorer.background import OnBackground, Picture
from gol.adapters.terminal.explorer.counts import counts_picture
from gol.adapters.terminal.explorer.dots import dot_picture
from gol.adapters.terminal.explorer.emoji_picture import EmojiPicture, emoji_picture
from gol.adapters.terminal.explorer.graph import bar_colour, render_graph
from gol.adapters.terminal.explorer.input import buttons
from gol.adapters.terminal.explorer.modes import panel_lines
from gol.adapters.terminal.explorer.palette import COLOURED, MONOCHROME
from gol.adapters.terminal.explorer.panels import render_panel, wrapped
from gol.adapters.terminal.explorer.state_emoji import StateEmojiPicture, state_emoji_picture
from gol.adapters.terminal.explorer.status import status_line, with_caret, with_swatches
from gol.adapters.terminal.explorer.themed.colours import background_code
from gol.adapters.terminal.explorer.themed.picture import Painter
from gol.adapters.terminal.explorer.wording import words_for
from gol.adapters.terminal.screen import Screen
from gol.application.explorer.commands import Command
from gol.application.explorer.frame import ExplorerFrame
from gol.application.explorer.state import Mode
from gol.application.game_history import RECENT_FRAMES
from gol.application.ports import Frame
from gol.application.viewing.fixed_view import shows_states
from gol.application.viewing.viewport import BLOCKS, EMOJI, Place
from gol.domain.geometry import Rect
from gol.domain.rules.rule import Rule

_NOTICE_ROWS = 4


class _Scene(NamedTuple):
    """A scene is all that is on the screen."""

    layout: object
    """When this changes, the screen is cleared and drawn whole."""
    picture: Picture
    panel: list[str]
    status: str
    status_row: int
    frame: ExplorerFrame


class TerminalDisplay:
    """This display draws its first frame whole, and then only what changes, in one write each."""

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
        self._shown: _Scene | None = None
        self._painter: Painter | None = None
        self._state_glyphs: tuple[Rule, list[Glyph]] | None = None
        self._history: deque[tuple[int, int]] = deque(maxlen=RECENT_FRAMES)

    def show(self, frame: ExplorerFrame) -> None:
        if self._shown and self._shown.frame.numbering != frame.numbering:
            self._history.clear()
        if not frame.is_preview:
            self._record(frame)
        scene = self._scene(frame)
        before = self._shown
        if before and before.layout != scene.layout:
            before = None
        self._shown = None  # If this frame fails, the next one is drawn whole.
        if text := _render(scene, before):
            self._screen.write(ansi.BEGIN_FRAME + text + ansi.END_FRAME)
        self._shown = scene

    def button_at(self, place: Place, mode: Mode | None) -> Command | None:
        """Return the command that a click on the text at this place gives, if it gives one.

        Text that was drawn for another mode gives none, because the screen is then out of date.
        """
        scene = self._shown
        column, row = place
        if not scene or type(scene.frame.mode) is not type(mode):
            return None
        if row == scene.status_row:
            return buttons.in_status(scene.status, column, mode)
        lines = panel_lines(mode, *scene.frame.viewport.window.glyphs(BLOCKS))
        index = row - scene.status_row + len(scene.panel)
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

    def _scene(self, frame: ExplorerFrame) -> _Scene:
        window, style = frame.viewport.window, frame.viewport.style
        columns, rows = window.glyphs(BLOCKS)  # A block is one character wide.
        classic = CLASSIC if self._palette is MONOCHROME else self._themes[CLASSIC.name]
        theme = None if frame.look.theme == CLASSIC.name else self._themes[frame.look.theme]
        label = theme.name if theme else None
        if theme and self._palette is MONOCHROME:
            theme, label = None, "no theme: NO_COLOR"
        status = status_line(frame, columns, label) if self._has_status else ""
        panel = self._panel(frame, status, theme or classic) if self._has_status else []
        room, status_row = rows - len(panel), rows
        picture: Picture
        is_painted = bool(theme or (frame.states and style != EMOJI))
        if frame.explanation:
            picture = counts_picture(frame, frame.explanation, room, self._palette)
            is_painted, status_row = False, rows if panel else picture.bottom
        elif is_painted:
            picture = self._themed_picture(frame, Rect(0, 0, columns, room), theme or classic)
        elif style == EMOJI:
            picture = self._emoji_picture(frame, room)
            if not (panel or classic.background):  # The status line goes right under a small board.
                status_row = min(rows, picture.corner[1] + picture.grid.height)
        else:
            picture = dot_picture(frame, Rect(0, 0, columns, room), self._palette)
        if not is_painted:
            self._painter = None  # The painter's ages of the cells would go stale.
            if classic.background and not frame.explanation:
                code = background_code(rgb(classic.background), self._true_colour)
                picture = OnBackground(picture, Rect(0, 0, columns, room), code)
        layout = (self._screen.repaints, window, style, len(panel), picture.layout)
        if frame.mode:
            status = with_caret(status, frame, columns)
        if frame.rule.states > 2 and self._palette is not MONOCHROME:
            status = with_swatches(status, frame, theme or classic, self._true_colour)
        return _Scene(layout, picture, panel, status, status_row, frame)

    def _panel(self, frame: ExplorerFrame, status: str, theme: Theme) -> list[str]:
        """Return the lines above the status: a mode's panel or the graph, and a long notice."""
        columns, rows = frame.viewport.window.glyphs(BLOCKS)
        panel = render_panel(panel_lines(frame.mode, columns, rows), columns) if frame.mode else []
        if frame.look.graph and self._history and not panel:
            colour = bar_colour(theme, self._palette, self._true_colour)
            panel = render_graph(self._history, columns, rows, colour)
        notice = printable(words_for(frame.notice))
        if notice not in status:  # A notice that is too long for the status line goes above it.
            panel = [*panel, *wrapped(notice, columns)[:_NOTICE_ROWS]][:rows]
        return panel

    def _emoji_picture(self, frame: ExplorerFrame, rows: int) -> EmojiPicture | StateEmojiPicture:
        if not (frame.states and shows_states(frame.rule)):
            return emoji_picture(frame, rows, self._glyphs, self._palette)
        if self._state_glyphs is None or self._state_glyphs[0] is not frame.rule:
            self._state_glyphs = frame.rule, state_glyphs(frame.rule, self._glyphs)
        return state_emoji_picture(frame, frame.states, rows, self._state_glyphs[1], self._palette)

    def _themed_picture(self, frame: ExplorerFrame, window: Rect, theme: Theme) -> Picture:
        self._painter = self._painter or Painter(self._palette, self._true_colour)
        return self._painter.picture(frame, window, theme)


def _render(scene: _Scene, before: _Scene | None) -> str:
    """Return the text that turns the screen from `before` into `scene`, or that draws it afresh."""
    text = "" if before else ansi.clear_screen()
    if not before or before.picture != scene.picture:
        text += scene.picture.render(before.picture if before else None)
    for index, line in enumerate(scene.panel):
        if not before or before.panel[index] != line:
            text += ansi.whole_line(scene.status_row - len(scene.panel) + index, line)
    return text + _render_status(scene, before)


def _render_status(scene: _Scene, before: _Scene | None) -> str:
    old = before.status if before else ""
    if old == scene.status:
        return ""
    # Only in plain ASCII is each character one column, so that part of the line can be redrawn.
    both = old + scene.status
    if before and both.isascii() and both.isprintable():
        return render_line(scene.status_row, old, scene.status)
    return ansi.whole_line(scene.status_row, scene.status)
