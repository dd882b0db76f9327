"""The simple game's display in a terminal: an emoji grid, with a status line under it."""

import time

from attrs import frozen

from gol.adapters.rendering.glyphs import Glyphs, largest_side
from gol.adapters.terminal import ansi
from gol.adapters.terminal.emoji import (
    get_diff_for_rendering,
    render_diff,
    render_initial_grid,
    with_damaged_neighbors,
)
from gol.adapters.terminal.screen import Screen
from gol.adapters.terminal.status import simple_status
from gol.application.game_history import History
from gol.application.ports import Frame

_POLL_SECONDS = 0.02  # A key ends a wait at once, but a resize is only noticed this often.


class PlayerArrived(Exception):
    """A key, a click, a paste or a resize has come. It is left unread, for the explorer."""


def check_for_player(screen: Screen, timeout: float = 0) -> None:
    """Raise `PlayerArrived` if the player has done anything, or does within `timeout` seconds."""
    if screen.has_input(timeout) or screen.repaints:
        raise PlayerArrived


@frozen
class KeyboardClock:
    """A `Clock` that watches the keyboard while it sleeps."""

    screen: Screen

    def now(self) -> float:
        return time.monotonic()

    def sleep(self, seconds: float) -> None:
        deadline = self.now() + seconds
        while (time_left := deadline - self.now()) > 0:
            check_for_player(self.screen, min(time_left, _POLL_SECONDS))


class EmojiDisplay:
    """A `Display` that draws the first frame whole, and after that only what changed."""

    def __init__(self, screen: Screen, glyphs: Glyphs, wait: float) -> None:
        self._screen, self._glyphs, self._wait = screen, glyphs, wait
        self._status = ""
        # The explorer needs these three to take over where the simple game stops.
        self.size = screen.size()
        self.history: History | None = None
        self.shown_at = 0.0

    def show(self, frame: Frame) -> None:
        self.shown_at = time.monotonic()
        if self.history is None:
            self.history = History(frame)
            picture = self._first_picture(frame)
        else:
            picture = self._changes(self.history.latest, frame)
            self.history.add(frame)
        status = simple_status(frame, self.history.cycle, self._wait, columns=self.size[0])
        picture += ansi.render_line(frame.grid.height, self._status, status)
        self._status = status
        self._screen.write(ansi.BEGIN_FRAME + picture + ansi.END_FRAME)
        check_for_player(self._screen)  # With -w 0, the clock never gets to look for a key.

    def _first_picture(self, frame: Frame) -> str:
        if frame.grid.width > largest_side(*self.size):
            raise PlayerArrived  # Only the explorer can show a part of a grid.
        return ansi.clear_screen() + render_initial_grid(frame.grid, self._glyphs)

    def _changes(self, before: Frame, after: Frame) -> str:
        changes = get_diff_for_rendering(before.grid, after.grid)
        return render_diff(with_damaged_neighbors(changes, after.grid, self._glyphs), self._glyphs)
