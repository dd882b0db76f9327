"""The simple game: make a random grid, then show, sleep and step, over and over."""

from collections.abc import Callable

from attrs import frozen

from gol.application.pacer import Pacer
from gol.application.plain_board import PlainBoard, Playable
from gol.application.ports import Clock, Display, RandomSource
from gol.domain.grid import Grid
from gol.domain.soup import Soup

DEFAULT_SIDE = 20
MIN_SIDE = 3
DEFAULT_DENSITY = 0.5
DEFAULT_WAIT = 0.4


@frozen(kw_only=True)
class Settings:
    """What to play, how fast, and for how long."""

    side: int = DEFAULT_SIDE
    """Cells along each side of the random grid."""
    density: float = DEFAULT_DENSITY
    """The chance that a cell of the random grid is alive."""
    wait: float = DEFAULT_WAIT
    """Seconds between generations."""
    generations: int | None = None
    """Steps to play, or None to play for ever."""
    make_board: Callable[[Grid, Soup], Playable] = PlainBoard
    """What to play the random grid on. For heavy work, the root passes a faster board."""
    start: Playable | None = None
    """A board to play in place of a random grid, such as a pattern from a file."""


@frozen
class RunGame:
    """The use case that plays Life on three ports."""

    clock: Clock
    random_source: RandomSource
    display: Display

    def run(self, settings: Settings) -> None:
        """Play until the last generation has been shown, or until a port raises an exception."""
        board = settings.start
        if board is None:
            seed = self.random_source.next_seed()
            grid = random_grid(settings.side, self.random_source, settings.density)
            soup = Soup((grid.width, grid.height), seed, settings.density)
            board = settings.make_board(grid, soup)

        pacer = Pacer(self.clock)
        steps = 0
        while True:
            self.display.show(board.frame())
            if steps == settings.generations:
                return
            pacer.sleep(settings.wait)
            board = board.step()
            steps += 1


def random_grid(
    side: int, source: RandomSource, density: float = DEFAULT_DENSITY, *, height: int | None = None
) -> Grid:
    """Make a grid whose cells are alive by chance. It is square, unless it is given a height."""
    return Grid(side, tuple(source.flips(side, density) for _ in range(height or side)))
