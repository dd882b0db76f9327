"""How the ports of the simple game, which knows nothing of keys, stop it for a player."""

import time

from attrs import frozen

from gol.adapters.terminal.screen import Screen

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
