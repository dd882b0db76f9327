"""The screensaver's window and controls: no status line, and any key ends it."""

from gol.adapters.terminal.explorer.window import TerminalWindow
from gol.adapters.terminal.screen import Screen
from gol.application.explorer.commands import Action, Command, Resize
from gol.application.explorer.state import Mode
from gol.application.viewport import Style
from gol.domain.geometry import Size


class FullWindow(TerminalWindow):
    """The picture has the last row too."""

    def glyphs(self, style: Style) -> Size:
        return super().glyphs(style)[0], self.rows


class ScreensaverControls:
    def __init__(self, screen: Screen) -> None:
        self._screen, self._repaints, self._pressed = screen, screen.repaints, False

    def poll(self, _mode: Mode | None) -> Command | None:
        if self.wants_to_quit():
            return Action.QUIT
        if self._repaints == self._screen.repaints:
            return None
        self._repaints = self._screen.repaints
        return Resize(self.window())

    def window(self) -> FullWindow:
        return FullWindow(*self._screen.size())

    def has_input(self) -> bool:
        return self.wants_to_quit() or self._repaints != self._screen.repaints

    def take_cancel(self) -> bool:
        return False

    def wants_to_quit(self) -> bool:
        self._pressed = self._pressed or bool(self._screen.read())
        return self._pressed
