"""The `Controls` for a terminal."""

from gol.adapters.terminal.screen import Screen
from gol.application.commands import Command


class TerminalControls:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._epoch = screen.epoch

    def poll(self) -> Command | None:
        if b"q" in self._screen.read():
            return Command.QUIT
        if self._epoch != self._screen.epoch:
            self._epoch = self._screen.epoch
            return Command.REDRAW
        return None
