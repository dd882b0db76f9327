"""The screensaver: the explorer with no status line, and controls that quit at any key."""

from collections.abc import Callable

from gol.adapters.terminal.explorer.window import TerminalWindow, terminal_style
from gol.adapters.terminal.graphics.protocol import Graphics
from gol.adapters.terminal.screen import Screen
from gol.application.explorer.commands import Action, Command, Resize
from gol.application.explorer.state import Mode
from gol.application.viewing.viewport import Style
from gol.domain.geometry import Size


class FullWindow(TerminalWindow):
    """A window that gives its last row to the picture too."""

    def glyphs(self, style: Style) -> Size:
        return terminal_style(style).glyphs(self.columns, self.rows)


class ScreensaverControls:
    """`Controls` that follow a resize, and take any input as a command to quit."""

    def __init__(self, screen: Screen, graphics: Callable[[], Graphics | None]) -> None:
        self._screen, self._graphics = screen, graphics
        self._repaints = screen.repaints
        self._pressed = False

    def poll(self, _mode: Mode | None) -> Command | None:
        if self.wants_to_quit():
            return Action.QUIT
        if self._repaints == self._screen.repaints:
            return None
        self._repaints = self._screen.repaints
        return Resize(self.window())

    def window(self) -> FullWindow:
        return FullWindow(*self._screen.size(), self._graphics())

    def has_input(self) -> bool:
        return self.wants_to_quit() or self._repaints != self._screen.repaints

    def take_cancel(self) -> bool:
        return False

    def wants_to_quit(self) -> bool:
        self._pressed = self._pressed or bool(self._screen.read())
        return self._pressed
