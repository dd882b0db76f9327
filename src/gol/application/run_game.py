"""The simple game makes a random grid, and then shows it, sleeps and steps, over and over."""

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
    """The settings say what to play, how fast, and for how long."""

    side: int = DEFAULT_SIDE
    """The random grid is a square of this many cells a side."""
    density: float = DEFAULT_DENSITY
    """The density is the chance that a cell of the random grid is alive."""
    wait: float = DEFAULT_WAIT
    """The game waits this many seconds between generations."""
    generations: int | None = None
    """The game ends after this many steps. With None, it never ends by itself."""
    make_board: Callable[[Grid, Soup], Playable] = PlainBoard
    """This puts the random grid on a board. For heavy work, the root passes a faster kind."""
    start: Playable | None = None
    """If there is a start, such as a pattern from a file, it is played and no grid is made."""


@frozen
class RunGame:
    """This use case plays Life on three ports."""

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
