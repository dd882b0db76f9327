"""How a game is to be played."""

from math import inf

from attrs import frozen

from gol.application.viewport import Style, Viewport
from gol.application.world import World
from gol.domain.errors import GolError
from gol.domain.geometry import Size
from gol.domain.pattern import Pattern


@frozen(kw_only=True)
class Settings:
    pattern: Pattern | None = None
    """Where to start. None is a random soup."""
    generations: int | None = None
    """How many to play. None is until the player quits."""
    wait: float = 0.4
    """Seconds from one step to the next."""
    density: float = 0.5
    world: World = World()
    """Where a soup lives."""
    window: Size | None = None
    """Columns and rows. None for a display that shows as much as it is given."""
    style: Style | None = None
    """None is the closest that shows everything."""
    viewport: Viewport | None = None
    """Exactly what to show, instead of `window` and `style`."""
    paused: bool = False
    restart: bool = False
    """Whether a new soup follows one that has settled."""

    def __attrs_post_init__(self) -> None:
        if not 0 <= self.density <= 1:
            raise GolError(f"{self.density} is no density; give a number from 0 to 1")
        if not 0 <= self.wait < inf:
            raise GolError(f"{self.wait} is no time to wait; give 0 seconds or more")
