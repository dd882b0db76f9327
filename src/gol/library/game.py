"""The simple game's `Settings`, extended to play a `Pattern`."""

from collections.abc import Callable
from math import inf

from attrs import Factory, field, frozen

from gol.application import run_game
from gol.application.plain_board import Playable
from gol.application.ports import Frame
from gol.application.viewing.fixed_view import whole_view
from gol.bootstrap.engines import board_for
from gol.domain.errors import GolError
from gol.domain.generation_count import check_generations
from gol.domain.grid import Grid
from gol.domain.soup import Soup
from gol.library.pattern import Pattern


@frozen
class _PatternStart:
    """A `Playable` that views a pattern, and so may refuse it, only when the game runs."""

    pattern: Pattern

    def frame(self) -> Frame:
        return whole_view(self.pattern).frame()

    def step(self) -> Playable:
        return whole_view(self.pattern).step()


def _start_of(settings: "Settings") -> Playable | None:
    """Return the board that shows the settings' pattern, or None if a soup is to be made."""
    return _PatternStart(settings.pattern) if settings.pattern else None


@frozen(kw_only=True)
class Settings(run_game.Settings):
    """What `RunGame` plays, how fast, and for how long."""

    pattern: Pattern | None = None
    """None for a random soup."""
    # A caller does not give the last two fields. They are worked out from the others.
    make_board: Callable[[Grid, Soup], Playable] = field(
        default=Factory(board_for, takes_self=True), init=False, repr=False, eq=False
    )
    start: Playable | None = field(
        default=Factory(_start_of, takes_self=True), init=False, repr=False, eq=False
    )

    def __attrs_post_init__(self) -> None:
        if not 0 <= self.density <= 1:
            raise GolError(f"{self.density} is no density; give a number from 0 to 1")
        if not 0 <= self.wait < inf:
            raise GolError(f"{self.wait} is no time to wait; give 0 seconds or more")
        if (self.generations or 0) % 1:
            raise GolError(f"{self.generations} is no number of generations; give a whole number")
        check_generations(self.generations or 0, self.pattern.generation if self.pattern else 0)
